import { at, minBy } from '../../lists.ts';
import { hidesAnswer } from '../../modes/modes.ts';
import { createRandom } from '../../random.ts';
import { type Block, landingOf, nextToLand } from '../../runs/field.ts';
import type { RunInput, RunLog } from '../../runs/log.ts';
import { readingMsOf } from '../../runs/pacing.ts';
import type { Item } from '../../runs/plan.ts';
import { answerItem, type Typist } from '../../runs/typist/typist.ts';
import { ATTACK_TYPES, type AttackType } from '../monster.ts';
import { BATTLE_ENGINE } from './battle.ts';
import type { BattlePlan } from './plan.ts';
import { SPELLS, type SpellId } from './spells.ts';
import { spellOfItem, spellsOnOffer, type BattleEvent, type BattleRun, type BattleStep } from './state.ts';
import { expectedDamageOf, nextBlowOf } from './strikes.ts';
import type { BattleSummary } from './summary.ts';

/** A model of a person in a battle, for simulations and tests. */
export interface Fighter {
  readonly typist: Typist;
  /** The chance of recalling a word, per mille, or a memory that is asked once for each block. */
  readonly recall: number | ((item: Item) => boolean);
  /** Asked between throws. By default, `hardestHitting`. */
  readonly tactic?: (run: BattleRun) => AttackType;
  /** Asked between throws. By default, no spell is cast. */
  readonly spell?: (run: BattleRun) => SpellId | undefined;
}

export interface PlayedBattle {
  readonly log: RunLog;
  readonly summary: BattleSummary;
}

const REACTION_MS = 300;
/** How long a word is searched for before its answer is asked for. */
const GIVE_UP_MS = 3000;

/** Follows the damage that the page shows for each attack, and never walks into a riposte. */
export function hardestHitting(run: BattleRun): AttackType {
  const safe = ATTACK_TYPES.filter((attack) => attack !== 'melee' || run.battle.guard !== attack);
  return minBy(safe, (attack) => -expectedDamageOf(run, attack)) ?? run.battle.attack;
}

/** Heals or shields when the next blows would be the last, burns through a guard, and gilds a battle nearly won. */
export function usefulSpell(run: BattleRun): SpellId | undefined {
  const { heroHp, monsterHp, guard, wards } = run.battle;
  const isInDanger = heroHp <= nextBlowOf(run) * 2;
  const isNearlyWon = monsterHp * 3 <= run.plan.battle.monster.hp && !isInDanger;
  return spellsOnOffer(run).find((id) => {
    const spell = SPELLS[id];
    if (spell.damagePercent) return isInDanger || (guard !== null && !isNearlyWon);
    if (spell.extraGoldPercent) return isNearlyWon;
    return isInDanger && (spell.healPercent !== undefined || wards === 0);
  });
}

/** Plays a battle to its end. To be quick, it logs only the first and the last edit of each answer. */
export function playBattle(plan: BattlePlan, fighter: Fighter, seed: number): PlayedBattle {
  const { typist, recall, tactic = hardestHitting, spell } = fighter;
  const random = createRandom(seed);
  const inputs: RunInput[] = [];
  const events: BattleEvent[] = [];
  let run = BATTLE_ENGINE.start(plan);
  let wanted: SpellId | undefined;
  const take = (step: BattleStep): void => {
    run = step.run;
    events.push(...step.events);
  };
  const send = (input: RunInput): void => {
    take(BATTLE_ENGINE.advance(run, input.at));
    if (run.ending) return;
    inputs.push(input);
    take(BATTLE_ENGINE.applyInput(run, input));
  };

  const chooseMove = (): void => {
    const [attack, now] = [tactic(run), run.now + REACTION_MS];
    wanted = spell?.(run);
    if (attack !== run.battle.attack) send({ type: 'attack', at: now, attack });
    if (wanted && !run.battle.wantsSpell) send({ type: 'spellbook', at: now });
  };
  const answer = ({ id, item }: Block): void => {
    const asked = at(plan.items, item);
    const isKnown = (): boolean => (typeof recall === 'number' ? random.chance(recall) : recall(asked));
    let from = Math.max(run.now + readingMsOf(asked), run.notes[id]?.legibleAt ?? 0);
    if (hidesAnswer(run.mode) && !isKnown()) {
      from += GIVE_UP_MS;
      send({ type: 'hint', at: from });
    }
    const typed = answerItem(typist, plan, item, from, random);
    for (const input of typed.filter((_, index) => index === 0 || index >= typed.length - 2)) {
      take(BATTLE_ENGINE.advance(run, Math.min(input.at, landsAt(id))));
      if (!(id in run.notes)) return send({ type: 'text', at: run.now, text: '' });
      send(input);
    }
  };
  const landsAt = (id: number): number => {
    const block = run.field.blocks.find((falling) => falling.id === id);
    return block ? landingOf(run.field, block) : run.now;
  };

  while (!run.ending) {
    if (!run.battle.thrown) chooseMove();
    if (run.field.blocks.length === 0) take(BATTLE_ENGINE.advance(run, Math.max(run.now, run.nextDropAt)));
    const named = run.field.blocks.find(({ item }) => wanted && spellOfItem(plan, item) === wanted);
    const block = named ?? nextToLand(run.field);
    if (block && !run.ending) answer(block);
  }
  return {
    log: { version: plan.version, inputs, endedAt: run.now },
    summary: BATTLE_ENGINE.summarise(run, events),
  };
}
