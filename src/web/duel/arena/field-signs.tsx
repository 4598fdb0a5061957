import { type ReactElement, useEffect, useState } from 'react';
import type { AttackEvent, DuelEvent } from '../../../rules/duel/events.ts';
import { opponentOf, type Seat } from '../../../rules/duel/plan.ts';
import type { DuelView } from '../../../rules/duel/view.ts';
import { splitPrompt } from '../../../rules/runs/footprint.ts';
import { shownTextOf } from '../../../rules/runs/placement.ts';
import type { RunPlan } from '../../../rules/runs/plan.ts';
import { useSelected } from '../../state/store.ts';
import type { DuelFeed } from '../feed.ts';
import styles from './field-signs.module.css';
import { useArenaText } from './text.ts';

interface Props {
  feed: DuelFeed;
  seat: Seat;
}

/** An attack, as it concerns one seat: its own verdict, or a hit that it took. */
export interface Blow {
  readonly key: number;
  readonly kind: AttackEvent['verdict'] | 'struck';
  readonly item: number | undefined;
}

export function blowOf(event: DuelEvent, before: DuelView, seat: Seat): Blow | null {
  if (event.type !== 'attack' || (event.seat !== seat && event.verdict !== 'hit')) return null;
  const { blocks } = before.sides[opponentOf(event.seat)].field;
  const item = blocks.find(({ id }) => id === event.id)?.item;
  return { key: before.seen, kind: event.seat === seat ? event.verdict : 'struck', item };
}

export function useLastBlow({ feed, seat }: Props): Blow | null {
  const [blow, setBlow] = useState<Blow | null>(null);
  useEffect(
    () => feed.listen((event, before) => setBlow((last) => blowOf(event, before, seat) ?? last)),
    [feed, seat],
  );
  return blow;
}

/** Says what an attack did, and why. */
export function Verdict({
  blow,
  reader,
  isOwn,
}: {
  blow: Blow | null;
  reader: RunPlan;
  isOwn: boolean;
}): ReactElement {
  const text = useArenaText();
  const wording = ({ kind, item }: Blow): string | null => {
    const word = item === undefined ? '' : splitPrompt(shownTextOf(reader, item)).text;
    if (isOwn) return text(`own_${kind}`, { word });
    return kind === 'hit' ? null : text(`other_${kind}`, { word });
  };
  const said = blow && wording(blow);
  return (
    <div role={isOwn ? 'status' : undefined}>
      {said && (
        <p key={blow.key} className={styles.verdict} data-kind={blow.kind} data-gentle>
          {said}
        </p>
      )}
    </div>
  );
}

/** Red for a failed attack, gold for a hit taken. */
export function GroundFlash({ blow }: { blow: Blow | null }): ReactElement | null {
  if (!blow || blow.kind === 'hit' || blow.kind === 'void' || blow.kind === 'synonym') return null;
  return <div key={blow.key} className={styles.flash} data-kind={blow.kind} data-gentle />;
}

export function GustWarning({ feed, seat }: Props): ReactElement | null {
  const text = useArenaText();
  const { gustSize, firstGustMs } = feed.plan.tuning;
  // The first gust needs no warning: the countdown announces it.
  const isComing = useSelected(
    feed.moment,
    ({ view, now }) =>
      !view.end &&
      now >= firstGustMs &&
      view.sides[seat].field.blocks.some(({ id, spawnAt }) => id % gustSize === 0 && spawnAt > now),
  );
  if (!isComing) return null;
  return (
    <p className={styles.gust}>
      <span>{text('gust')}</span>
    </p>
  );
}
