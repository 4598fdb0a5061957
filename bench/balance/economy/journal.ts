import { GRAMMAR_POINTS } from '../../../src/content/grammar/index.ts';
import { ACHIEVEMENTS } from '../../../src/content/quests/achievements.ts';
import { CHAPTERS, STEPS } from '../../../src/content/quests/story/index.ts';
import { CLUES } from '../../../src/content/quests/templates/hunts.ts';
import { TEMPLATES } from '../../../src/content/quests/templates/index.ts';
import { MONSTER_KEYS, type MonsterKey } from '../../../src/rules/combat/monster.ts';
import type { Measure } from '../../../src/rules/quests/achievements.ts';
import { type DailyQuest, dealDaily, grammarFollowed } from '../../../src/rules/quests/daily.ts';
import {
  answer,
  fulfils,
  type Progress,
  UNREAD,
  type Victory,
  win,
} from '../../../src/rules/quests/progress.ts';
import type { Hunt, Quest, Reward } from '../../../src/rules/quests/quest.ts';
import { achievementGoldOf, dailyRewardOf, rewardLeft } from '../../../src/rules/quests/rewards.ts';
import type { Adventurer } from '../zoo/adventurer.ts';
import type { Battler } from './battler.ts';

const COURSE = GRAMMAR_POINTS.map(({ id }) => id);
/** Reading a request is study, and counts in the day's time. */
const LINE_MS = 7000;
/** Per mille, at each try. */
const UNDERSTANDS = 750;

interface Held<Kind extends Quest = Quest> {
  readonly quest: Kind;
  readonly reward: Reward;
  progress: Progress;
}

/** A player's daily quests, story and achievements. */
export class Journal {
  private daily: Held<DailyQuest>[] = [];
  private readonly story = STEPS.map((quest) => ({ quest, reward: quest.reward, progress: UNREAD }));
  private readonly achieved = new Set<string>();

  constructor(
    private readonly player: Battler,
    private readonly adventurer: Adventurer,
    private readonly beaten: ReadonlySet<MonsterKey>,
    private readonly announce: (novelty: string) => void,
  ) {}

  get hunts(): Hunt[] {
    return this.inHand.flatMap(({ quest, progress }) =>
      progress.stage === 'hunting' ? (quest.hunt ?? []) : [],
    );
  }

  readDaily(): void {
    const { player, daily } = this;
    const kept = daily.filter(({ progress }) => progress.stage !== 'done');
    const templatesOf = (some: typeof daily): string[] => some.map(({ quest }) => quest.template);
    const words = new Set(player.wordsMet.map(({ korean }) => korean));
    const prey = MONSTER_KEYS.filter((key) => key in CLUES && this.beaten.has(key));
    const dealt = dealDaily(
      TEMPLATES,
      { words, grammar: grammarFollowed(COURSE, [], words.size), prey },
      { kept: templatesOf(kept), replaced: templatesOf(daily.filter((held) => !kept.includes(held))) },
      player.random.below(2 ** 32),
    ).map((quest) => ({ quest, reward: dailyRewardOf(quest, this.adventurer.hero.level), progress: UNREAD }));
    this.daily = [...kept, ...dealt];
    for (const held of dealt) this.read(held);
  }

  /** Reads on until a monster stands in the way. One that was beaten at any time counts. */
  readStory(): void {
    for (let step = this.step; step?.progress.stage === 'reading'; step = this.step) {
      if (step.quest.hunt && this.beaten.has(step.quest.hunt.monster)) step.progress = win(step.progress);
      this.read(step);
    }
  }

  recordWin(victory: Victory): void {
    for (const held of this.inHand)
      if (held.quest.hunt && fulfils(victory, held.quest.hunt)) this.advance(held, win(held.progress));
  }

  collectAchievements(values: Partial<Record<Measure, number>>): void {
    for (const { key, measure, goal, rank } of ACHIEVEMENTS) {
      if (this.achieved.has(key) || (values[measure] ?? 0) < goal) continue;
      this.achieved.add(key);
      this.adventurer.enter('quests', achievementGoldOf(rank));
    }
  }

  private get step(): Held | undefined {
    return this.story.find(({ progress }) => progress.stage !== 'done');
  }

  private get inHand(): Held[] {
    return [this.step ?? [], this.daily].flat().filter(({ progress }) => progress.stage !== 'done');
  }

  private read(held: Held): void {
    const { quest } = held;
    while (held.progress.stage === 'reading') {
      this.player.spend(quest.request.length * LINE_MS);
      const given = this.player.random.chance(UNDERSTANDS) ? quest.solution : [];
      this.advance(held, answer(quest, held.progress, given));
    }
  }

  private advance(held: Held, progress: Progress): void {
    held.progress = progress;
    if (progress.stage !== 'done') return;
    const { xp, gold } = rewardLeft(held.reward, progress);
    this.adventurer.gain(xp);
    this.adventurer.enter('quests', gold);
    const ended = CHAPTERS.find(({ steps }) => steps.at(-1)?.request === held.quest.request);
    if (ended) this.announce(`chapter: ${ended.land}`);
  }
}
