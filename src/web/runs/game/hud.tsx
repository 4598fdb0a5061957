import type { ReactElement } from 'react';
import { blocksToCome } from '../../../rules/runs/kinds.ts';
import { multiplierOf, tierOf } from '../../../rules/runs/pacing.ts';
import type { Run } from '../../../rules/runs/run-state.ts';
import { Icon } from '../../ui/icon.tsx';
import { Meter } from '../../ui/meter.tsx';
import { type Source, useSelected } from '../../state/store.ts';
import styles from './hud.module.css';
import { useGameText } from './text.ts';

interface Props {
  state: Source<Run>;
}

export function Score({ score }: { score: number }): ReactElement {
  return (
    <p className={styles.plate}>
      <small>{useGameText()('score')}</small>
      <strong key={score} className={styles.score} data-testid="score">
        {score}
      </strong>
    </p>
  );
}

export function Combo({ state }: Props): ReactElement {
  const text = useGameText();
  const streak = useSelected(state, (run) => run.streak);
  const { plan } = state.get();
  const { clearsPerMultiplier, maxMultiplier } = plan.tuning;
  const multiplier = multiplierOf({ plan, streak });
  const progress =
    multiplier === maxMultiplier ? clearsPerMultiplier : streak - (multiplier - 1) * clearsPerMultiplier;
  return (
    <div className={styles.plate} data-multiplier={multiplier}>
      <strong key={multiplier} className={styles.multiplier}>
        ×{multiplier}
      </strong>
      <div className={styles.gauge}>
        <small>{text('combo', { streak })}</small>
        <Meter
          label={text('nextMultiplier')}
          value={progress}
          max={clearsPerMultiplier}
          color="var(--heat)"
        />
      </div>
    </div>
  );
}

function Tier({ state }: Props): ReactElement {
  const text = useGameText();
  const score = useSelected(state, (run) => run.score);
  const { plan } = state.get();
  const { pointsPerTier } = plan.tuning;
  return (
    <>
      <small>{text('tier', { tier: tierOf({ plan, score }) })}</small>
      <Meter
        label={text('nextTier')}
        value={score % pointsPerTier}
        max={pointsPerTier}
        color="var(--blossom)"
      />
    </>
  );
}

function BlocksLeft({ state }: Props): ReactElement {
  const text = useGameText();
  const count = useSelected(state, (run) => blocksToCome(run) + run.field.blocks.length);
  const total = state.get().plan.tuning.practiceBlocks;
  return (
    <>
      <small>{text('left', { count })}</small>
      <Meter label={text('done')} value={total - count} max={total} color="var(--leaf)" />
    </>
  );
}

export function PauseButton({ onPause }: { onPause: () => void }): ReactElement {
  const text = useGameText();
  return (
    <button
      type="button"
      className={styles.plate}
      aria-label={text('pause')}
      title={text('pauseKeys')}
      onClick={onPause}
    >
      <Icon name="pause" />
      <kbd className="keyboard-only">{text('escapeKey')}</kbd>
    </button>
  );
}

export function Hud({ state, title, onPause }: Props & { title: string; onPause: () => void }): ReactElement {
  const isEndless = blocksToCome(state.get()) === Infinity;
  return (
    <div className={styles.hud}>
      <Score score={useSelected(state, (run) => run.score)} />
      <Combo state={state} />
      <div className={`${styles.plate} ${styles.stage}`}>
        <h1>{title}</h1>
        <div className={styles.gauge}>
          {isEndless ? <Tier state={state} /> : <BlocksLeft state={state} />}
        </div>
      </div>
      <PauseButton onPause={onPause} />
    </div>
  );
}
