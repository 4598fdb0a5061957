import type { AttackType, MonsterKey } from '../combat/monster.ts';
import type { Hunt, Puzzle } from './quest.ts';

/** A quest is read, then its monster is hunted if it has one, then it is done. */
export const STAGES = ['reading', 'hunting', 'done'] as const;

export interface Progress {
  readonly stage: (typeof STAGES)[number];
  readonly misses: number;
  readonly gaveUp: boolean;
  /** The battle may be won before the request is understood. */
  readonly hasWon: boolean;
}

export const UNREAD: Progress = { stage: 'reading', misses: 0, gaveUp: false, hasWon: false };

export interface Victory {
  readonly monster: MonsterKey;
  readonly strikes: Readonly<Record<AttackType, number>>;
}

function understand({ hunt }: Puzzle, progress: Progress): Progress {
  return { ...progress, stage: hunt && !progress.hasWon ? 'hunting' : 'done' };
}

export function answer(puzzle: Puzzle, progress: Progress, given: readonly number[]): Progress {
  if (progress.stage !== 'reading') return progress;
  if (given.join() === puzzle.solution.join()) return understand(puzzle, progress);
  return { ...progress, misses: progress.misses + 1 };
}

/** A daily quest is closed, so that its place is free tomorrow. */
export function giveUpDaily(progress: Progress): Progress {
  return progress.stage === 'done' ? progress : { ...progress, stage: 'done', gaveUp: true };
}

/** A step of the story is explained, but its monster must still be beaten. */
export function giveUpStep(puzzle: Puzzle, progress: Progress): Progress {
  return progress.stage === 'reading' ? understand(puzzle, { ...progress, gaveUp: true }) : progress;
}

/** The attack asked for must have struck at least as often as any other. */
export function fulfils({ monster, strikes }: Victory, hunt: Hunt): boolean {
  const most = Math.max(...Object.values(strikes));
  return monster === hunt.monster && (!hunt.attack || strikes[hunt.attack] === most);
}

export function win(progress: Progress): Progress {
  return { ...progress, hasWon: true, stage: progress.stage === 'hunting' ? 'done' : progress.stage };
}
