import { bonusOf } from '../../../src/content/gear/index.ts';
import { LANDS, type MonsterEntry, MONSTERS, MONSTERS_BY_KEY } from '../../../src/content/monsters/index.ts';
import { changeEndurance } from '../../../src/rules/character/endurance.ts';
import { hpMaxOf } from '../../../src/rules/character/stats.ts';
import { rewardsOfWords, settleBattle } from '../../../src/rules/combat/battle-stakes.ts';
import { hardestHitting, usefulSpell } from '../../../src/rules/combat/battle/fighter.ts';
import type { BattleRun } from '../../../src/rules/combat/battle/state.ts';
import type { AttackType, MonsterKey } from '../../../src/rules/combat/monster.ts';
import { powersOf } from '../../../src/rules/combat/powers.ts';
import { FIGHT_ENDURANCE } from '../../../src/rules/combat/tuning.ts';
import { lockOf, nextMonster } from '../../../src/rules/combat/unlocking.ts';
import { minBy } from '../../../src/rules/lists.ts';
import type { Hunt } from '../../../src/rules/quests/quest.ts';
import { createRandom } from '../../../src/rules/random.ts';
import type { RunSummary } from '../../../src/rules/runs/summary.ts';
import { TYPICAL_BUILD } from '../battle-models.ts';
import { LEARNERS } from '../memory-learners.ts';
import { reviewUntilDone } from '../memory-routine.ts';
import { Adventurer } from '../zoo/adventurer.ts';
import { Keeper } from '../zoo/keeper.ts';
import { studyDay } from '../zoo/study.ts';
import { Battler } from './battler.ts';
import { Journal } from './journal.ts';
import type { Surroundings } from './surroundings.ts';
import { Wardrobe } from './wardrobe.ts';

/** Wounds do not heal by themselves, and a defeat is dear: below this share of HP, the inn comes first. */
const RESTS_BELOW = 0.9;
const LAST_BOSS = LANDS.at(-1)!.boss.key;

export interface Temper {
  readonly name: string;
  /** Keys a minute. */
  readonly pace: number;
  /** One who does not takes a lesson a day. */
  readonly readsHangeul: boolean;
  /** No battle starts after this share of the day's time, until Review is done: only Review teaches new words. */
  readonly battleShare: number;
  /** How many levels above their own they dare to challenge, until they lose that day. */
  readonly daring: number;
}

export interface CareerDay {
  /** Monsters first fought, gear first had and chapters ended. */
  readonly novelties: readonly string[];
  readonly level: number;
  readonly wordsLearned: number;
  readonly till: number;
}

/** One player's days: a lesson, quests, battles and Review in ten minutes, then the zoo and the shops. */
export class Career {
  readonly days: CareerDay[] = [];
  readonly battles = { fought: 0, won: 0 };
  readonly player: Battler;
  readonly adventurer: Adventurer;
  lastBossDay: number | null = null;
  private readonly keeper: Keeper;
  private readonly wardrobe: Wardrobe;
  private readonly journal: Journal;
  private readonly met = new Set<MonsterKey>();
  private readonly beaten = new Set<MonsterKey>();
  private readonly lostTo = new Set<MonsterKey>();
  private novelties: string[] = [];

  constructor(
    readonly temper: Temper,
    readonly surroundings: Surroundings,
    seed: number,
  ) {
    const random = createRandom(seed);
    const announce = (novelty: string): void => void this.novelties.push(novelty);
    this.player = new Battler(LEARNERS.FSRS, random, temper.pace);
    this.adventurer = new Adventurer(random, TYPICAL_BUILD);
    this.keeper = new Keeper(surroundings.town, this.adventurer, random);
    this.wardrobe = new Wardrobe(this.adventurer, announce);
    this.journal = new Journal(this.player, this.adventurer, this.beaten, announce);
  }

  playDay(): void {
    const { player, adventurer, keeper, days } = this;
    this.novelties = [];
    this.lostTo.clear();
    adventurer.wake();
    const session = studyDay(player, days.length, (untilMs) => this.study(untilMs));
    const { wordsLearned } = session;
    const till = keeper.collect(session);
    this.journal.collectAchievements({
      words: wordsLearned,
      lessons: player.lessonsFinished,
      days: days.length + 1,
      bosses: LANDS.filter(({ boss }) => this.beaten.has(boss.key)).length,
    });
    keeper.tend(session, days.length, this.wardrobe);
    days.push({ novelties: this.novelties, level: adventurer.hero.level, wordsLearned, till });
  }

  private study(untilMs: number): RunSummary[] {
    const { player, temper, journal } = this;
    const reviewsBefore = player.reviews.length;
    const runs: RunSummary[] = [];
    const finish = (played: readonly RunSummary[]): void => {
      for (const run of played) this.adventurer.reward(run);
      runs.push(...played);
    };
    if (player.hasLessonsLeft) finish(temper.readsHangeul ? player.takePlacement() : player.takeLesson());
    journal.readDaily();
    journal.readStory();
    this.fightUntil(player.playedMs + (untilMs - player.playedMs) * temper.battleShare);
    finish(reviewUntilDone(player, untilMs, player.reviews.length - reviewsBefore));
    this.fightUntil(untilMs);
    return runs;
  }

  private fightUntil(untilMs: number): void {
    const { adventurer } = this;
    while (this.player.playedMs < untilMs) {
      const { hpCurrent, stats, enduranceCurrent } = adventurer.hero;
      if (hpCurrent < hpMaxOf(stats) * RESTS_BELOW || enduranceCurrent < FIGHT_ENDURANCE) adventurer.rest();
      const { hero } = adventurer;
      if (hero.enduranceCurrent < FIGHT_ENDURANCE || hero.hpCurrent * 2 < hpMaxOf(stats)) return;
      const { monster, attack } = this.chooseFoe();
      this.fight(MONSTERS_BY_KEY[monster], attack);
    }
  }

  /** A monster never beaten, then a quest's, then the one that the game suggests. None that won today. */
  private chooseFoe(): Hunt {
    const { player, beaten, lostTo } = this;
    const { level } = this.adventurer.hero;
    const progress = { lessons: player.lessonsFinished, words: player.wordsLearned };
    const exploits = { beaten, lairsFound: this.surroundings.monstersFound(progress) };
    const reach = level + (lostTo.size > 0 ? 0 : this.temper.daring);
    const open = MONSTERS.filter(
      (monster) =>
        monster.minLevel <= reach && !lostTo.has(monster.key) && !lockOf(MONSTERS, monster, exploits, level),
    );
    const fresh = minBy(
      open.filter(({ key }) => !beaten.has(key)),
      ({ minLevel }) => minLevel,
    );
    if (fresh) return { monster: fresh.key };
    const hunt = this.journal.hunts.find(({ monster }) => open.some(({ key }) => key === monster));
    return hunt ?? { monster: nextMonster(open, exploits, level) };
  }

  private fight(monster: MonsterEntry, asked: AttackType | undefined): void {
    const { player, adventurer, battles } = this;
    const { key } = monster;
    if (!this.met.has(key)) this.novelties.push(key);
    this.met.add(key);
    adventurer.change(changeEndurance(adventurer.hero, -FIGHT_ENDURANCE));
    const { hero } = adventurer;
    const powers = powersOf(hero.stats, bonusOf(hero.gear));
    const tactic = (run: BattleRun): AttackType =>
      asked && run.battle.guard !== asked ? asked : hardestHitting(run);
    const fought = player.fight({ powers, hp: hero.hpCurrent, mana: hero.mana }, monster, {
      tactic,
      spell: usefulSpell,
    });
    const battle = { ...fought, monster, stakes: { gold: hero.gold, forfeit: null }, lateMs: 0 };
    const { ending, change, manaSpent } = settleBattle(hero, battle, player.random.below(2 ** 32));
    adventurer.change({ hpCurrent: hero.hpCurrent + change.hp, ...changeEndurance(hero, change.endurance) });
    adventurer.spendMana('spells', manaSpent);
    adventurer.enter(change.gold < 0 ? 'defeats' : 'fights', change.gold);
    adventurer.gain(change.xp);
    adventurer.reward(fought.summary, rewardsOfWords);
    battles.fought++;
    if (ending !== 'won') return void this.lostTo.add(key);

    battles.won++;
    this.beaten.add(key);
    if (key === LAST_BOSS) this.lastBossDay ??= this.days.length + 1;
    this.wardrobe.loot(monster, player.random.below(2 ** 32));
    this.journal.recordWin({ monster: key, strikes: fought.summary.battle.strikes });
    this.journal.readStory();
  }
}
