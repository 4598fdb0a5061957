import { type ReactElement, useEffect, useState } from 'react';
import { hasHangul } from '../../../rules/korean/jamo.ts';
import { at } from '../../../rules/lists.ts';
import { hidesAnswer, isSpoken } from '../../../rules/modes/modes.ts';
import { type Block, depthAt, FIELD_HEIGHT, FIELD_WIDTH } from '../../../rules/runs/field.ts';
import { splitPrompt } from '../../../rules/runs/footprint.ts';
import { kindOf } from '../../../rules/runs/kinds.ts';
import { modeOfItem, type RunPlan } from '../../../rules/runs/plan.ts';
import type { RunEvent } from '../../../rules/runs/run-state.ts';
import { Spot } from '../field/field-view.tsx';
import styles from './callouts.module.css';
import type { RunSession } from './run-session.ts';
import { useGameText } from './text.ts';

interface Callout {
  readonly block: Block;
  readonly depth: number;
  readonly kind: 'cleared' | 'landed' | 'synonym';
  readonly headline: string;
  readonly detail: string;
  /** Of an answer whose slip was forgiven. */
  readonly spelling?: string;
}

/** Callouts leave when their animation ends; this only bounds them if it never does. */
const MOST_SHOWN = 8;
/** Korean of more characters is written smaller. */
const LONG_TEXT = 20;

function calloutOf(event: RunEvent, plan: RunPlan, showsPoints: boolean): Callout[] {
  if (event.type === 'synonym') {
    const { block, text } = event;
    return [{ block, depth: depthAt(block, event.at), kind: 'synonym', headline: text, detail: '' }];
  }
  if (event.type !== 'result' || event.result.outcome === 'left') return [];
  const { block, result } = event;
  const { prompt, answers, meaning, gap } = at(plan.items, block.item);
  const mode = modeOfItem(plan, block.item);
  const depth = Math.min(FIELD_HEIGHT, depthAt(block, event.at));
  // A spoken prompt is its own answer, so what is left to teach is its meaning.
  const isHidden = hidesAnswer(mode) && !isSpoken(mode);
  const taught = isHidden ? at(answers, 0) : (meaning ?? '');
  const asked = gap ? splitPrompt(prompt).text : prompt;
  if (result.outcome === 'landed') return [{ block, depth, kind: 'landed', headline: asked, detail: taught }];
  const headline = result.points > 0 && showsPoints ? `+${result.points}` : '';
  return [
    { block, depth, kind: 'cleared', headline, detail: isHidden ? '' : taught, spelling: result.spelling },
  ];
}

/** Text wider than its block grows toward the middle, so that it stays on screen. */
function sideOf({ x, width }: Block): string {
  if (x < FIELD_WIDTH / 5) return 'left';
  return x + width > (FIELD_WIDTH * 4) / 5 ? 'right' : 'centre';
}

function Words({ className, children }: { className?: string; children: string }): ReactElement | null {
  if (!children) return null;
  return (
    <span
      className={className}
      lang={hasHangul(children) ? 'ko' : undefined}
      data-long={children.length > LONG_TEXT}
    >
      {children}
    </span>
  );
}

interface Props {
  session: Pick<RunSession, 'listen'>;
  showsPoints?: boolean;
}

/** What a block leaves behind: its points and meaning, the answer that was missed, or a remark. */
export function Callouts({ session, showsPoints = true }: Props): ReactElement {
  const text = useGameText();
  const [callouts, setCallouts] = useState<readonly Callout[]>([]);
  const [tier, setTier] = useState(1);

  useEffect(
    () =>
      session.listen((events, _, { plan }) => {
        const fresh = events.flatMap((event) => calloutOf(event, plan, showsPoints));
        const isCurrent = ({ block }: Callout): boolean => fresh.every((next) => next.block.id !== block.id);
        if (fresh.length > 0)
          setCallouts((shown) => [...shown.filter(isCurrent), ...fresh].slice(-MOST_SHOWN));
        for (const event of events) if (event.type === 'tier' && kindOf(plan).keepsBest) setTier(event.tier);
      }),
    [session, showsPoints],
  );

  const detailOf = ({ kind, detail, spelling }: Callout): string => {
    if (kind === 'synonym') return text('synonym');
    return spelling === undefined ? detail : text('spelling', { spelling });
  };

  return (
    <>
      {callouts.map((callout) => (
        <Spot key={`${callout.block.id} ${callout.kind}`} block={callout.block} depth={callout.depth}>
          <p
            className={styles[callout.kind]}
            data-spelling={callout.spelling !== undefined}
            data-low={callout.depth > FIELD_HEIGHT / 2}
            role={callout.kind === 'synonym' ? 'status' : undefined}
            data-gentle
            data-side={sideOf(callout.block)}
            onAnimationEnd={() => setCallouts((shown) => shown.filter((other) => other !== callout))}
          >
            <Words className={styles.headline}>{callout.headline}</Words>
            <Words className={styles.detail}>{detailOf(callout)}</Words>
          </p>
        </Spot>
      ))}
      {tier > 1 && (
        <p key={tier} className={styles.tier} data-gentle aria-hidden="true">
          {text('tier', { tier })}
        </p>
      )}
    </>
  );
}
