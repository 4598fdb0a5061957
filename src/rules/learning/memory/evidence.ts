import type { Skill } from '../../modes/skills.ts';
import { gradedSkillOf, kindOf } from '../../runs/kinds.ts';
import { modeOfItem } from '../../runs/plan.ts';
import type { BlockResult } from '../../runs/run-state.ts';
import { judgeBlock, mistakeOf, passedAfterCard, type Played, type Verdict } from './grading.ts';

/** What one run says about one word. */
export interface Evidence {
  readonly wordId: string;
  readonly skill: Skill;
  readonly verdict: Verdict;
  readonly passedAfterCard: boolean;
  /** The word given in its place, if one was. */
  readonly mistake: string | null;
  /** Whether the player worked on it, so that it should now be scheduled. */
  readonly met: boolean;
  /** When it was judged, and when its answer was last on screen: the end screen lists it. */
  readonly at: number;
  readonly shownAt: number;
}

/** A block that was still falling at the end, or that an opponent destroyed, counts only if it was already failed. */
function wasTried(played: Played, block: BlockResult): boolean {
  const { outcome, hints } = block;
  return outcome === 'cleared' || outcome === 'landed' || hints > 0 || mistakeOf(played, block) !== undefined;
}

/** One entry for each word that was tried or studied. Only its first block is graded, as later ones follow a reveal. */
export function evidenceOf(played: Played, startedAt: number): Evidence[] {
  const { plan, summary } = played;
  const blocksByWord = new Map<string, BlockResult[]>();
  for (const block of summary.results
    .filter((result) => !result.revealed && wasTried(played, result))
    .sort((first, second) => first.spawnAt - second.spawnAt)) {
    if (block.wordId !== null)
      blocksByWord.set(block.wordId, [...(blocksByWord.get(block.wordId) ?? []), block]);
  }

  return plan.items.flatMap(({ wordId, studied = false }, item): Evidence[] => {
    const mode = modeOfItem(plan, item);
    const skill = gradedSkillOf({ ...plan, mode });
    if (wordId === null || skill === null) return [];
    const blocks = (blocksByWord.get(wordId) ?? []).filter(({ direction }) => direction === mode);
    const [first] = blocks;
    if (!first && !studied) return [];
    const answered = blocks.some(({ outcome, hints }) => outcome === 'cleared' && hints === 0);
    return [
      {
        wordId,
        skill,
        verdict: first ? judgeBlock(played, first) : 'just_shown',
        passedAfterCard: first !== undefined && passedAfterCard(played, first),
        mistake: (first && mistakeOf(played, first)) ?? null,
        // A duel deals words from anywhere: missing one must not add it to the player's reviews.
        met: first !== undefined && (answered || studied || kindOf(plan).grading === 'strict'),
        at: startedAt + (first?.endAt ?? 0),
        shownAt: startedAt + summary.durationMs,
      },
    ];
  });
}
