import type { ReactElement } from 'react';
import type { Site } from '../../../api/world.ts';
import { SITE_ICONS } from './assets.ts';

export function SiteIcon({ site, size }: { site: Site; size: number }): ReactElement {
  const { id, src } = SITE_ICONS[site.interactive ? site.type : 'scenery'];
  return <img src={src} alt="" width={size} height={size} draggable={false} data-asset={id} />;
}
