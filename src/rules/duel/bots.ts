import { type Typist, typistAt } from '../runs/typist/typist.ts';

/** `blind` attacks whatever it sees, and exists to show that this loses. */
export type Tactics = 'clear' | 'attack' | 'blind';

export interface BotProfile {
  readonly typist: Typist;
  readonly tactics: Tactics;
  /** How often, per thousand, it takes a chance to attack. */
  readonly daring: number;
  /** How long it takes to start on a gust, besides reading its first block. */
  readonly startleMs: number;
}

export const BOT_LEVELS = ['beginner', 'apprentice', 'adept', 'master', 'champion', 'legend'] as const;

/** The tutor is the opponent in the guided duel. */
export type BotLevel = (typeof BOT_LEVELS)[number] | 'tutor';

export function profileAt(keysPerMinute: number, tactics: Tactics): BotProfile {
  return { typist: typistAt(keysPerMinute), tactics, daring: 1000, startleMs: 0 };
}

export const BOTS: Readonly<Record<BotLevel, BotProfile>> = {
  tutor: { ...profileAt(25, 'clear'), startleMs: 12_000 },
  beginner: { ...profileAt(40, 'attack'), daring: 150, startleMs: 4000 },
  apprentice: { ...profileAt(90, 'attack'), daring: 500, startleMs: 1000 },
  adept: { ...profileAt(170, 'attack'), daring: 800, startleMs: 300 },
  master: profileAt(300, 'attack'),
  champion: profileAt(450, 'attack'),
  legend: profileAt(600, 'attack'),
};
