import { createHash } from 'node:crypto';
import type { Zoo } from '../../api/zoo.ts';
import type { Exhibit } from '../../rules/zoo/appeal.ts';
import { botZoo } from '../../rules/zoo/bots.ts';
import { isDozing } from '../../rules/zoo/liveliness.ts';
import { BOTS_KEPT } from './tuning.ts';

type BotZoo = Pick<Zoo, 'level' | 'fixtures' | 'animals'> & { readonly exhibit: Exhibit };

/** A UUID of version 8, which leaves its bits to the application. */
function idOf(siteId: string, part: 'fixture' | 'animal', index: number): string {
  const hex = createHash('sha256').update(`${siteId}:${part}:${index}`).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

function layOut(siteId: string): BotZoo {
  const exhibit = botZoo(siteId);
  return {
    exhibit,
    level: exhibit.level,
    fixtures: exhibit.fixtures.map(({ kind, x, y }, index) => ({
      id: idOf(siteId, 'fixture', index),
      kind,
      position: { x, y },
    })),
    animals: exhibit.animals.map(({ species, coat, liveliness, enclosure }, index) => ({
      id: idOf(siteId, 'animal', index),
      species,
      coat,
      awake: !isDozing(liveliness),
      enclosureId: idOf(siteId, 'fixture', enclosure),
    })),
  };
}

const kept = new Map<string, BotZoo>();

/** It derives from the site's id. Every map request asks for several, so the latest are kept. */
export function botZooOf(siteId: string): BotZoo {
  const zoo = kept.get(siteId) ?? layOut(siteId);
  kept.delete(siteId);
  kept.set(siteId, zoo);
  const [oldest] = kept.keys();
  if (kept.size > BOTS_KEPT && oldest !== undefined) kept.delete(oldest);
  return zoo;
}
