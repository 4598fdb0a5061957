import type { ReactElement } from 'react';
import type { SiteType } from '../../../rules/world/site.ts';
import { SITE_ICONS } from './assets.ts';

export function SiteIcon({ type, size }: { type: SiteType; size: number }): ReactElement {
  const { id, src } = SITE_ICONS[type];
  return <img src={src} alt="" width={size} height={size} draggable={false} data-asset={id} />;
}
