// Who deals what to whom.
import { at, minBy } from '../../lists.ts';
import { hidesAnswer } from '../../modes/modes.ts';
import { createRandom } from '../../random.ts';
import { type BlockResult, chain } from '../../runs/run-state.ts';
import { ATTACK_TYPES, type AttackType } from '../monster.ts';
import { damageOf, damageTaken, percentOf } from '../powers.ts';
import { SPELLS, type SpellId } from './spells.ts';
import { amend, type BattleRun, type BattleStep, type BlowCause, stanceOf, type Throw } from './state.ts';
import { TRICKS } from './tricks/index.ts';
import { BLOW, COUNTER_PERCENT, FROM_LEVEL, GUARD_SHARES, STRIKE } from './tuning.ts';

const STREAM = { critical: 11, dodge: 12 };

function scaled(damage: number, percents: readonly number[]): number {
  if (percents.includes(0)) return 0;
  const factor = percents.reduce((product, percent) => percentOf(product, percent), 10_000);
  return Math.max(1, Math.floor((damage * factor + 5000) / 10_000));
}

function plainDamageOf({ plan }: BattleRun, attack: AttackType, isCritical = false): number {
  const { hero, monster } = plan.battle;
  return damageOf(hero.powers[attack], monster.defense, isCritical);
}

function percentsOf(run: BattleRun, attack: AttackType): number[] {
  return [
    STRIKE.skill[attack],
    stanceOf(run).weakness === attack ? STRIKE.weakness : 100,
    run.battle.guard === attack ? STRIKE.guarded : 100,
  ];
}

/** What an ordinary word would deal just now, for the player to choose by. */
export function expectedDamageOf(run: BattleRun, attack: AttackType): number {
  const { items, battle } = run.plan;
  const hasWords = battle.hands[attack].some((item) => at(items, item).unit === 'word');
  const stale = !hasWords && battle.monster.minLevel >= FROM_LEVEL.seasoned ? STRIKE.stale : 100;
  return scaled(plainDamageOf(run, attack), [...percentsOf(run, attack), stale]);
}

function ofBestStrike(run: BattleRun, percent: number): number {
  return scaled(Math.max(...ATTACK_TYPES.map((attack) => plainDamageOf(run, attack))), [percent]);
}

/** How many of so many equal shares of the monster's hit points are gone. */
function sharesLost({ plan, battle }: BattleRun, shares: number): number {
  const { hp } = plan.battle.monster;
  return Math.floor(((hp - battle.monsterHp) * shares) / hp);
}

function changePhase(run: BattleRun): BattleStep {
  const { phases } = run.plan.battle.monster;
  const phase = sharesLost(run, phases.length + 1);
  if (phase <= run.battle.phase) return amend(run, {});
  const counter = at(phases, phase - 1).counterItem ?? null;
  return amend(run, { phase, counter }, { type: 'phase', at: run.now, phase });
}

/** The monster guards against whatever has hurt it most since its guard last moved. */
function moveGuard(run: BattleRun): BattleStep {
  const { battle, plan, now } = run;
  const guardsRaised = sharesLost(run, GUARD_SHARES);
  const guard = minBy(ATTACK_TYPES, (attack) => -battle.dealt[attack]);
  if (plan.battle.monster.minLevel < FROM_LEVEL.guards || guardsRaised <= battle.guardsRaised)
    return amend(run, {});
  if (!guard || battle.dealt[guard] === 0) return amend(run, {});
  const change = { guard, guardsRaised, dealt: { melee: 0, ranged: 0, magic: 0 } };
  return guard === battle.guard
    ? amend(run, change)
    : amend(run, change, { type: 'guard', at: now, attack: guard });
}

function wound(run: BattleRun, damage: number): BattleStep {
  const wounded = amend(run, { monsterHp: Math.max(0, run.battle.monsterHp - damage) });
  return wounded.run.battle.monsterHp === 0 ? wounded : chain(changePhase(wounded.run), moveGuard);
}

/** What the monster's next blow deals, before any trick. */
export function nextBlowOf({ plan, battle }: BattleRun): number {
  const { hero, monster } = plan.battle;
  return scaled(damageTaken(monster.attack, hero.powers.defense), [
    100 + monster.fury * battle.anger,
    battle.guard === 'melee' ? BLOW.provoked : 100,
  ]);
}

/** The monster strikes. Its nth blow has the same chance whenever it comes, so no input rolls the dice again. */
export function blow(run: BattleRun, cause: BlowCause, percent = 100): BattleStep {
  const { plan, battle, now } = run;
  const blows = battle.blows + 1;
  if (createRandom(plan.seed, STREAM.dodge, blows).chance(plan.battle.hero.powers.dodgePerMille))
    return amend(run, { blows }, { type: 'dodge', at: now, cause });
  if (battle.wards > 0)
    return amend(run, { blows, wards: battle.wards - 1 }, { type: 'warded', at: now, cause });
  const damage = scaled(nextBlowOf(run), [percent]);
  const change = { blows, anger: battle.anger + 1, heroHp: Math.max(0, battle.heroHp - damage) };
  return amend(run, change, { type: 'blow', at: now, cause, damage });
}

/** A word has landed, or its answer was asked for. */
export function miss(run: BattleRun, { trick }: Throw, item: number, cause: BlowCause): BattleStep {
  const { blowPercent, healPercent = 0 } = trick ? TRICKS[trick] : {};
  const { hp } = run.plan.battle.monster;
  const amount = Math.min(hp - run.battle.monsterHp, percentOf(hp, healPercent));
  return chain(blow(run, cause, blowPercent), (after) =>
    amend(
      after,
      { missed: [...after.battle.missed, item], monsterHp: after.battle.monsterHp + amount },
      ...(amount > 0 ? [{ type: 'monsterHeals', at: run.now, amount } as const] : []),
    ),
  );
}

function isStale({ plan, timesDropped }: BattleRun, { trick }: Throw, result: BlockResult): boolean {
  if (plan.battle.monster.minLevel < FROM_LEVEL.seasoned || trick) return false;
  return result.unit !== 'word' || result.revealed === true || at(timesDropped, result.item) > 1;
}

/** The hero strikes for a word cleared. */
export function strike(run: BattleRun, thrown: Throw, id: number, result: BlockResult): BattleStep {
  const { plan, battle, now } = run;
  const { attack, trick, cleared } = thrown;
  const { strikePercents = [100] } = trick ? TRICKS[trick] : {};
  const isAided = result.hints > 0 && hidesAnswer(result.direction);
  const isGuarded = battle.guard === attack;
  const percents = [
    ...(isAided ? [STRIKE.hinted, isGuarded ? STRIKE.guarded : 100] : percentsOf(run, attack)),
    at(strikePercents, Math.min(cleared, strikePercents.length - 1)),
    at(plan.items, result.item).gap ? STRIKE.sentence : 100,
    isStale(run, thrown, result) ? STRIKE.stale : 100,
  ];
  const isLucky = createRandom(plan.seed, STREAM.critical, id).chance(
    plan.battle.hero.powers.criticalPerMille,
  );
  const damage = scaled(plainDamageOf(run, attack, isLucky), percents);
  const isWeakness = !isAided && stanceOf(run).weakness === attack;
  const effect = damage === 0 ? 'blocked' : isGuarded ? 'guarded' : isWeakness ? 'weakness' : 'plain';
  const struck = amend(
    run,
    { dealt: { ...battle.dealt, [attack]: battle.dealt[attack] + damage } },
    { type: 'strike', at: now, attack, damage, critical: isLucky && damage > 0, effect },
  );
  const wounded = chain(struck, (after) => wound(after, damage));
  const ripostes = effect === 'guarded' && attack === 'melee' && wounded.run.battle.monsterHp > 0;
  return ripostes ? chain(wounded, (after) => blow(after, 'riposte', BLOW.riposte)) : wounded;
}

export function counter(run: BattleRun): BattleStep {
  const damage = ofBestStrike(run, COUNTER_PERCENT);
  const { attack } = run.battle;
  const event = { type: 'strike', at: run.now, attack, damage, critical: false, effect: 'counter' } as const;
  return chain(amend(run, {}, event), (after) => wound(after, damage));
}

export function cast(run: BattleRun, spell: SpellId): BattleStep {
  const { mana, damagePercent = 0, healPercent = 0, wards = 0, extraGoldPercent = 0 } = SPELLS[spell];
  const { battle } = run;
  const { hpMax } = run.plan.battle.hero.powers;
  const damage = ofBestStrike(run, damagePercent);
  const healed = Math.min(hpMax - battle.heroHp, percentOf(hpMax, healPercent));
  const change = {
    mana: battle.mana - mana,
    cast: [...battle.cast, spell],
    heroHp: battle.heroHp + healed,
    wards: battle.wards + wards,
    extraGoldPercent: battle.extraGoldPercent + extraGoldPercent,
  };
  return chain(amend(run, change, { type: 'spell', at: run.now, spell, damage, healed }), (after) =>
    wound(after, damage),
  );
}
