import swords from 'emoji:crossed-swords';
import teapot from 'emoji:teapot';
import type { ReactElement } from 'react';
import type { Site } from '../../../api/world.ts';
import { HeroLayout } from '../../character/hero-layout.tsx';
import { Inn } from '../../character/inn.tsx';
import { Bestiary } from '../../combat/bestiary.tsx';
import { defineText } from '../../i18n/text.ts';
import { useSetting } from '../../state/settings.ts';
import { SiteHeading } from './site-heading.tsx';

const useText = defineText('hero-visit', {
  city: { en: 'In town', fr: 'En ville' },
});

/** A lair's own monsters, or a city's inn, beside the hero's sheet. */
export default function HeroVisit({ site }: { site: Site }): ReactElement {
  const text = useText();
  const language = useSetting('language');
  const isLair = site.type === 'lair';
  return (
    <HeroLayout>
      <SiteHeading
        site={site}
        title={site.den?.names[language] ?? text('city')}
        icon={isLair ? swords : teapot}
      />
      {isLair ? <Bestiary among={site.monsters} /> : <Inn />}
    </HeroLayout>
  );
}
