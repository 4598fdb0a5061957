import type { Site } from '../../../api/world.ts';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import { modesFor } from '../../../rules/modes/modes.ts';
import { useSetting } from '../../state/settings.ts';
import { nameOfGoods } from '../../character/goods-names.ts';
import { formatWait } from '../../ui/duration.ts';
import { shortAmount } from './format.ts';
import { useSiteText } from './text.ts';

export interface SiteDescription {
  /** Its type, or what a decorative site is. */
  readonly kind: string;
  readonly keyFigure: string;
}

export function useSiteDescription(site: Site, now: number): SiteDescription {
  const text = useSiteText();
  const language = useSetting('language');
  const until = (instant: string): { time: string } => ({ time: formatWait(Date.parse(instant) - now) });

  function keyFigure(): string {
    const { unavailable, owner, offer, event, theme, population = 0, monsters = [] } = site;
    if (!site.interactive) return text('scenery');
    if (unavailable) return text('opensIn', until(unavailable.until));
    switch (site.type) {
      case 'city':
        return text('inhabitants', { amount: shortAmount(population, language) });
      case 'zoo': {
        const keeper = text(owner?.kind ?? 'bot', { name: owner?.name ?? '' });
        if (!offer) return keeper;
        return text('offer', { goods: nameOfGoods(offer.goods, language), price: offer.price, keeper });
      }
      case 'laboratory':
        return text('danger', { value: site.danger });
      case 'dojo':
        return text('dojoMode');
      case 'quiz':
        return theme?.name[language] ?? '';
      case 'duel':
        return text('modes', { count: modesFor('duel').length });
      case 'lair': {
        const levels = monsters.flatMap((key) => [
          MONSTERS_BY_KEY[key].minLevel,
          MONSTERS_BY_KEY[key].maxLevel,
        ]);
        return text('levels', { min: Math.min(...levels), max: Math.max(...levels) });
      }
      case 'event':
        return event ? text('endsIn', until(event.endsAt)) : '';
    }
  }

  return { kind: site.den?.names[language] ?? text(site.landmark ?? site.type), keyFigure: keyFigure() };
}
