import { type ReactElement, useEffect } from 'react';
import type { Character } from '../../../api/character.ts';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { playCue } from '../../audio/sound.ts';
import results from './results.module.css';
import rewards from './rewards.module.css';
import { Gains, LevelProgress } from './rewards.tsx';
import { Tally } from './tally.tsx';
import { useResultsText } from './text.ts';

const MOODS = { perfect: 'cheer', passed: 'happy', failed: 'think' } as const;

interface Props {
  grade: keyof typeof MOODS;
  title: string;
  scoreLabel: string;
  /** Whether each answer was right. */
  lit: readonly boolean[];
  outcome: { xp: number; mana: number; levelsGained: number; character: Character };
  /** Why it paid less than it might have. */
  shortfall: string | null;
}

/** The top of the end screen of a round of questions. */
export function RoundScore({ grade, title, scoreLabel, lit, outcome, shortfall }: Props): ReactElement {
  const text = useResultsText();
  const cue = outcome.levelsGained > 0 ? 'levelUp' : grade === 'failed' ? 'pause' : 'victory';
  useEffect(() => {
    scrollTo(0, 0);
    playCue(cue);
  }, [cue]);
  return (
    <>
      <header>
        <Mascot mood={MOODS[grade]} className={results.mascot} />
        <div>
          <h1>{title}</h1>
          <p className={results.score}>
            <small>{scoreLabel}</small>
            <strong>
              <span data-testid="score">{lit.filter(Boolean).length}</span> / {lit.length}
            </strong>
          </p>
        </div>
      </header>
      <Tally lit={lit} total={lit.length} />
      <section className={rewards.rewards} aria-label={text('rewards')}>
        <Gains xp={outcome.xp} mana={outcome.mana} />
        <LevelProgress character={outcome.character} levelsGained={outcome.levelsGained} />
        {shortfall && <p className={rewards.why}>{shortfall}</p>}
      </section>
    </>
  );
}
