import droplet from 'emoji:droplet';
import star from 'emoji:glowing-star';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import type { Character } from '../../../api/character.ts';
import type { RunOutcome } from '../../../api/run-outcome.ts';
import { REWARDS } from '../../../rules/runs/tuning.ts';
import { playCue } from '../../audio/sound.ts';
import { HERO_PATHS } from '../../character/paths.ts';
import { useCommonText } from '../../i18n/common.ts';
import { Emoji } from '../../ui/emoji.tsx';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNote, Note } from '../../ui/states.tsx';
import type { Delivery } from './outbox.ts';
import styles from './rewards.module.css';
import { useResultsText } from './text.ts';

export function Gains({ xp, mana }: { xp: number; mana: number }): ReactElement {
  const text = useResultsText();
  const common = useCommonText();
  return (
    <p className={styles.gains}>
      <span>
        <Emoji src={star} size={30} /> {text('gain', { value: xp, unit: common('xp') })}
      </span>
      <span>
        <Emoji src={droplet} size={30} /> {text('gain', { value: mana, unit: text('manaUnit') })}
      </span>
    </p>
  );
}

export function LevelProgress({
  character,
  levelsGained,
}: {
  character: Character;
  levelsGained: number;
}): ReactElement {
  const text = useResultsText();
  const common = useCommonText();
  return (
    <>
      <div className={styles.level}>
        <span>{common('level', { level: character.level })}</span>
        <Meter label={common('xp')} value={character.xp} max={character.xpToNextLevel} />
        <small>
          {character.xp} / {character.xpToNextLevel}
        </small>
      </div>
      {levelsGained > 0 && (
        <Link className={styles.levelUp} to={HERO_PATHS.stats}>
          {text('levelUp', { level: character.level })}
        </Link>
      )}
    </>
  );
}

function useExplanation({ rewards, overlapped, score }: RunOutcome): string | null {
  const text = useResultsText();
  const highest = Math.max(0, ...rewards.thresholds);
  if (overlapped) return text('overlapped');
  if (rewards.xp === 0) return text(score === 0 ? 'nothingCleared' : 'spent');
  if (highest === REWARDS.thresholds[0].score) return text('firstClear');
  return highest > 0 ? text('threshold', { score: highest }) : null;
}

function Paid({ outcome }: { outcome: RunOutcome }): ReactElement {
  const explanation = useExplanation(outcome);
  const { rewards, character, isNewBest } = outcome;
  useEffect(() => {
    if (rewards.levelsGained > 0) playCue('levelUp');
    else if (isNewBest) playCue('newBest');
    else if (rewards.xp > 0) playCue('reward');
  }, [rewards, isNewBest]);
  return (
    <>
      <Gains xp={rewards.xp} mana={rewards.mana} />
      <LevelProgress character={character} levelsGained={rewards.levelsGained} />
      {explanation && <p className={styles.why}>{explanation}</p>}
    </>
  );
}

export function DeliveryProblem({ delivery }: { delivery: Delivery }): ReactElement | null {
  const text = useResultsText();
  if (delivery.state === 'waiting') return <Note>{text(delivery.isSafe ? 'waiting' : 'waitingUnsafe')}</Note>;
  return delivery.state === 'refused' ? <ErrorNote error={delivery.error} /> : null;
}

interface Props {
  delivery: Delivery;
  paid?: (outcome: RunOutcome) => ReactNode;
}

export function Rewards({ delivery, paid }: Props): ReactElement {
  const text = useResultsText();
  return (
    <section className={styles.rewards} aria-live="polite">
      <h2 className="visually-hidden">{text('rewards')}</h2>
      {delivery.state === 'sending' && <p className={styles.why}>{text('sending')}</p>}
      <DeliveryProblem delivery={delivery} />
      {delivery.state === 'delivered' &&
        delivery.outcome &&
        (paid?.(delivery.outcome) ?? <Paid outcome={delivery.outcome} />)}
    </section>
  );
}
