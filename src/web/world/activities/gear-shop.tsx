import shield from 'emoji:shield';
import type { ReactElement } from 'react';
import type { Site } from '../../../api/world.ts';
import { HeroLayout } from '../../character/hero-layout.tsx';
import { useHeroText } from '../../character/text.ts';
import { Shop } from '../../gear/shop.tsx';
import { SiteHeading } from './site-heading.tsx';

/** A city's gear shop, beside the hero's sheet. */
export default function GearShop({ city }: { city: Site }): ReactElement {
  const text = useHeroText();
  return (
    <HeroLayout>
      <SiteHeading site={city} title={text('shop')} icon={shield} />
      <Shop />
    </HeroLayout>
  );
}
