import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { GradedWord } from '../../api/graded-words.ts';
import type { TrackedWord } from '../../api/memory.ts';
import { isSpoken, skillOf } from '../../rules/modes/modes.ts';
import { LISTENING, type Skill } from '../../rules/modes/skills.ts';
import type { RunPlan } from '../../rules/runs/plan.ts';
import type { RunSummary } from '../../rules/runs/summary.ts';
import { call } from '../api/client.ts';
import { FormNotes } from './form-notes.tsx';
import { SoundNotes } from './sound-notes.tsx';
import { dueInDaysOf, Standing } from './standing.tsx';
import { wrongAnswersTo } from './synonyms.ts';
import { useWordText } from './text.ts';
import { useWordEditor, WordTools } from './word-tools.tsx';

const TONES = { again: 'bad', hard: 'fair', good: 'good', easy: 'good' } as const;

/** A word's grade after the player's decision. Accepting the answer that was graded Again takes a lapse back. */
function regrade(
  graded: GradedWord,
  skill: Skill,
  before: TrackedWord | undefined,
  after: TrackedWord,
): GradedWord {
  const { state, cards } = after;
  const isOverturned =
    skill !== LISTENING && (cards[skill]?.lapses ?? 0) < (before?.cards[skill]?.lapses ?? 0);
  return {
    ...graded,
    state,
    grade: isOverturned ? 'good' : graded.grade,
    becameLearned: graded.becameLearned || (before?.state === 'learning' && state === 'learned'),
    dueInDays: dueInDaysOf(after),
  };
}

function Verdict({ grade, excuse, state, becameLearned, dueInDays }: GradedWord): ReactElement {
  const label = useWordText()(becameLearned ? 'becameLearned' : (grade ?? excuse ?? state));
  return <Standing tone={grade ? TONES[grade] : 'plain'} label={label} dueInDays={dueInDays} />;
}

/** The server's grades for a solo run's words. A mode that trains no skill has none. */
export interface Grades {
  readonly words: readonly GradedWord[];
  readonly onChange: (word: GradedWord) => void;
}

interface Props {
  wordId: string;
  korean: string;
  plan: RunPlan;
  summary: RunSummary;
  grades: Grades;
}

/** The footer of a word's card on an end screen, once the server has the result. */
export function PlayedWord({ wordId, korean, plan, summary, grades }: Props): ReactElement {
  const graded = grades.words.find((word) => word.wordId === wordId);
  // Read once, so that it stays the word as the run left it.
  const { data: read } = useQuery({
    queryKey: ['GET /api/app/words/:id', wordId],
    queryFn: () => call('GET /api/app/words/:id', { params: { id: wordId } }),
    enabled: !graded || graded.grade === 'again',
    staleTime: Infinity,
    gcTime: 0,
  });
  const [changed, setChanged] = useState<TrackedWord | null>(null);
  const editor = useWordEditor(wordId, (word) => {
    setChanged(word);
    const skill = skillOf(plan.mode);
    if (graded && skill) grades.onChange(regrade(graded, skill, read, word));
  });
  return (
    <>
      {isSpoken(plan.mode) && <SoundNotes wordId={wordId} plan={plan} summary={summary} />}
      <FormNotes wordId={wordId} plan={plan} summary={summary} />
      {graded && <Verdict {...graded} />}
      <WordTools
        korean={korean}
        state={(changed ?? graded ?? read)?.state ?? 'new'}
        offered={wrongAnswersTo(wordId, plan, summary)}
        accepted={changed?.synonyms ?? []}
        editor={editor}
      />
    </>
  );
}
