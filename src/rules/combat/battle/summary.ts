import { sum } from '../../lists.ts';
import { isRunEvent } from '../../runs/engine.ts';
import { type RunSummary, summarise } from '../../runs/summary.ts';
import type { Winner } from '../fight.ts';
import { ATTACK_TYPES } from '../monster.ts';
import type { ByAttack } from './items.ts';
import { type SpellId } from './spells.ts';
import { spellOfItem, type BattleEvent, type BattleRun } from './state.ts';

export interface BattleResult {
  /** Leaving and running out of time are defeats. The summary's `ending` tells them apart. */
  readonly winner: Winner;
  /** Left at the end. A first monster that gives up still has some. */
  readonly heroHp: number;
  readonly monsterHp: number;
  readonly manaSpent: number;
  readonly cast: readonly SpellId[];
  readonly extraGoldPercent: number;
  readonly strikes: ByAttack<number>;
  readonly criticals: number;
  /** The monster's blows that hurt. */
  readonly blowsTaken: number;
}

export interface BattleSummary extends RunSummary {
  readonly battle: BattleResult;
}

export function isBattleSummary(summary: RunSummary): summary is BattleSummary {
  return 'battle' in summary;
}

export function summariseBattle(run: BattleRun, events: readonly BattleEvent[]): BattleSummary {
  const summary = summarise(run, events.filter(isRunEvent));
  const { heroHp, monsterHp, mana, cast, extraGoldPercent, anger } = run.battle;
  const strikes = events.filter((event) => event.type === 'strike');
  const counts = ATTACK_TYPES.map((type) => [type, strikes.filter(({ attack }) => attack === type).length]);
  // A spell's name would otherwise pay mana, like any syllable that is cleared.
  const results = summary.results.filter(({ item }) => !spellOfItem(run.plan, item));
  return {
    ...summary,
    results,
    score: sum(results.map(({ points }) => points)),
    battle: {
      winner: run.ending === 'complete' ? 'player' : 'monster',
      heroHp,
      monsterHp,
      manaSpent: run.plan.battle.hero.mana - mana,
      cast,
      extraGoldPercent,
      strikes: Object.fromEntries(counts) as ByAttack<number>,
      criticals: sum(strikes.map(({ critical }) => Number(critical))),
      blowsTaken: anger,
    },
  };
}
