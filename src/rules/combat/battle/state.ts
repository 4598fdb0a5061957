import type { Run, RunEvent, Step } from '../../runs/run-state.ts';
import type { AttackType } from '../monster.ts';
import type { BattlePlan, Stance } from './plan.ts';
import type { ByAttack } from './items.ts';
import { SPELL_IDS, type SpellId, SPELLS } from './spells.ts';
import type { TrickId } from './tricks/index.ts';

/** What is in the air. The monster throws again only once all of it is gone, so its blocks share one mode. */
export interface Throw {
  /** The monster's words, the hero's reply to a boss, or the names of the spells on offer. */
  readonly kind: 'words' | 'counter' | 'spells';
  readonly attack: AttackType;
  readonly trick: TrickId | null;
  /** Items that have yet to enter the field, and those that will if the rest are cleared. */
  readonly waiting: readonly number[];
  readonly pieces: readonly number[];
  readonly cleared: number;
  /** The next throw comes no sooner. */
  readonly lastsUntil: number;
}

/** A text that a block shows for a while in place of its prompt. */
export interface Disguise {
  readonly id: number;
  readonly text: string;
  readonly from: number;
  readonly until: number;
}

export interface Battle {
  readonly heroHp: number;
  readonly monsterHp: number;
  readonly mana: number;
  /** In hand: the next throw uses it. */
  readonly attack: AttackType;
  /** The next throw offers the spells. */
  readonly wantsSpell: boolean;
  /** Null during a wind-up, which ends at the run's `nextDropAt`. */
  readonly thrown: Throw | null;
  /** What the wind-up announces, or the throw plays. */
  readonly trick: TrickId | null;
  readonly disguises: readonly Disguise[];
  /** 0 at first. Phase n is the foe's `phases[n - 1]`. */
  readonly phase: number;
  /** The item of a counter that is about to fall. */
  readonly counter: number | null;
  readonly guard: AttackType | null;
  /** How often the guard has moved, and the damage of each attack since. */
  readonly guardsRaised: number;
  readonly dealt: ByAttack<number>;
  /** The least wind-up that the events of this throw call for. */
  readonly pauseMs: number;
  /** Throws of words so far. */
  readonly throws: number;
  /** The monster's blows, dodged or not, and those that feed its fury. */
  readonly blows: number;
  readonly anger: number;
  /** The items that landed or took a hint. */
  readonly missed: readonly number[];
  /** False once a sound has failed: no more words are asked by ear. */
  readonly hears: boolean;
  readonly cast: readonly SpellId[];
  /** Blows that will be stopped. */
  readonly wards: number;
  /** Added to the gold of a victory. */
  readonly extraGoldPercent: number;
}

export interface BattleRun extends Run {
  readonly plan: BattlePlan;
  readonly battle: Battle;
}

/** A riposte answers a melee strike on the monster's guard. */
export type BlowCause = 'landed' | 'hint' | 'riposte';

export type CombatEvent = { readonly at: number } & (
  | { readonly type: 'windUp'; readonly until: number }
  /** Comes with the wind-up of the throw that plays it. */
  | { readonly type: 'trick'; readonly trick: TrickId }
  | { readonly type: 'throw'; readonly thrown: Throw }
  /** A block's text has changed: see `shownPromptOf`. */
  | { readonly type: 'disguise'; readonly id: number }
  /** The hero strikes. A `blocked` strike deals nothing. */
  | {
      readonly type: 'strike';
      readonly attack: AttackType;
      readonly damage: number;
      readonly critical: boolean;
      readonly effect: 'plain' | 'weakness' | 'guarded' | 'blocked' | 'counter';
    }
  /** The monster strikes. */
  | { readonly type: 'blow'; readonly cause: BlowCause; readonly damage: number }
  | { readonly type: 'dodge' | 'warded'; readonly cause: BlowCause }
  | { readonly type: 'monsterHeals'; readonly amount: number }
  | { readonly type: 'guard'; readonly attack: AttackType }
  /** The boss speaks until the end of the wind-up. */
  | { readonly type: 'phase'; readonly phase: number }
  | { readonly type: 'switch'; readonly attack: AttackType }
  | { readonly type: 'spellbook'; readonly open: boolean }
  | { readonly type: 'spell'; readonly spell: SpellId; readonly damage: number; readonly healed: number }
);

export type BattleEvent = RunEvent | CombatEvent;

export type BattleStep = Step<BattleRun, BattleEvent>;

export function amend(run: BattleRun, change: Partial<Battle>, ...events: BattleEvent[]): BattleStep {
  return { run: { ...run, battle: { ...run.battle, ...change } }, events };
}

/** A step of the plain run's rules, applied to a battle. */
export function within({ plan, battle }: BattleRun, { run, events }: Step): BattleStep {
  return { run: { ...run, plan, battle }, events };
}

export function stanceOf({ plan, battle }: BattleRun): Stance {
  const { monster } = plan.battle;
  return monster.phases[battle.phase - 1] ?? monster;
}

/** Those that the hero can pay for, has not used up, and would gain from. */
export function spellsOnOffer({ plan, battle }: BattleRun): SpellId[] {
  const isHurt = battle.heroHp < plan.battle.hero.powers.hpMax;
  return SPELL_IDS.filter((id) => {
    const { mana, uses, healPercent } = SPELLS[id];
    const casts = battle.cast.filter((cast) => cast === id).length;
    return mana <= battle.mana && casts < uses && (isHurt || !healPercent);
  });
}

export function spellOfItem({ battle }: BattleRun['plan'], item: number): SpellId | undefined {
  return SPELL_IDS.find((id) => battle.spells[id] === item);
}
