import type { EntityManager } from 'typeorm';
import { unique } from '../../rules/lists.ts';
import {
  spellAt,
  takingsOf,
  type Market,
  type Spell,
  type Takings,
  type Timeline,
} from '../../rules/zoo/till.ts';
import { HOUR_MS, TILL_HOURS } from '../../rules/zoo/tuning.ts';
import type { Genesis } from '../world/atlas.ts';
import { Catchment } from './catchment.ts';
import type { SpellRow } from './entities/spell.entity.ts';
import type { ZooRow } from './entities/zoo.entity.ts';
import { NO_DRAW, spellsDuring, startOfHour } from './spells.ts';

/** A zoo on its plot, during an hour. */
interface Standing {
  readonly manager: EntityManager;
  readonly genesis: Genesis;
  readonly row: ZooRow;
  readonly plotId: string;
  readonly hour: number;
}

export interface Books {
  readonly till: Takings;
  /** The part of the till that came in from an hour on. */
  since(hour: number): Takings;
  /** False when the zoo had no animal as the present hour began. */
  readonly isEarning: boolean;
  /** Of the zoo's plot, and of any other that it stood on during those hours. */
  readonly catchment: Catchment;
}

/** Reads only the hours that the till holds, so it costs the same however long ago they were. */
export async function readBooks({ manager, genesis, row, plotId, hour }: Standing): Promise<Books> {
  const end = Math.min(hour, row.tillFrom + TILL_HOURS);
  const period = { from: startOfHour(genesis, row.tillFrom), to: startOfHour(genesis, end) };
  const ownSpells = await spellsDuring(manager, 'zoo_id', [row.siteId], period);
  const catchment = await Catchment.of(
    manager,
    row.playerId,
    unique([plotId, ...ownSpells.map((own) => own.plotId)]),
  );

  const firstHourFrom = (instant: number): number => Math.ceil((instant - genesis.startedAt) / HOUR_MS);
  const toSpell = (spell: SpellRow): Spell => {
    const { region, roads } = catchment.plot(spell.plotId);
    return {
      ...spell.draw,
      fromHour: firstHourFrom(spell.startsAt.getTime()),
      region,
      roads: roads.map(({ cityId, distance, openedAt }) => ({
        cityId,
        distance,
        fromHour: firstHourFrom(openedAt),
      })),
    };
  };

  const rivals = new Map<string, Spell[]>();
  // Rivals only matter to hours that are over.
  const around = end > row.tillFrom ? await spellsDuring(manager, 'plot_id', catchment.plotIds, period) : [];
  for (const spell of around) {
    const timeline = rivals.get(spell.plotId) ?? [];
    timeline.push(toSpell(spell.zooId === row.siteId ? { ...spell, draw: NO_DRAW } : spell));
    rivals.set(spell.plotId, timeline);
  }
  const own: Timeline = ownSpells.map(toSpell);
  const market: Market = { seed: genesis.seed, cities: catchment.cities, rivals: [...rivals.values()] };
  const till = takingsOf({ fromHour: row.tillFrom, carry: row.carry }, own, market, hour);
  const since = (fromHour: number): Takings =>
    fromHour <= row.tillFrom ? till : takingsOf({ fromHour, carry: 0 }, own, market, end);
  return { till, since, isEarning: (spellAt(own, hour)?.attractiveness ?? 0) > 0, catchment };
}
