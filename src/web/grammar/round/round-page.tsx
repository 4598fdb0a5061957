import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import type { GrammarAnswer, GrammarRound, GrammarRoundRequest } from '../../../api/grammar.ts';
import { at } from '../../../rules/lists.ts';
import { call } from '../../api/client.ts';
import { useSharedTimeZone } from '../../api/time-zone.ts';
import { useAction } from '../../api/use-action.ts';
import { Dojo } from '../../art/dojo/dojo.tsx';
import { Mascot } from '../../art/mascot/mascot.tsx';
import { Stage } from '../../runs/game/stage.tsx';
import { NextButton } from '../../runs/results/next-button.tsx';
import { Tally } from '../../runs/results/tally.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { CloseButton } from '../../ui/close-button.tsx';
import { ErrorNote, Loading, Message } from '../../ui/states.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { GRAMMAR_PATH } from '../paths.ts';
import { useGrammarText } from '../text.ts';
import { AnswerBar } from './answer-bar.tsx';
import { Asked, Marked } from './question-view.tsx';
import { Recap } from './recap.tsx';
import styles from './round.module.css';
import { useRoundText } from './text.ts';

/** The wind rises by one tier for this many right answers. */
const ANSWERS_A_TIER = 3;

function Round({ dealt, children }: { dealt: GrammarRound; children: ReactNode }): ReactElement {
  const text = useRoundText();
  const navigate = useNavigate();
  const [round, setRound] = useState(dealt);
  const [index, setIndex] = useState(dealt.marks.length);
  const sent = useAction(
    (body: GrammarAnswer) =>
      call('POST /api/app/grammar-rounds/:id/answers', { params: { id: dealt.id }, body }),
    { onDone: (marked) => setRound(marked) },
  );
  const { prompts, outcome } = round;
  const total = prompts.length;
  if (outcome && index === total) {
    return (
      <Recap round={round} outcome={outcome}>
        {children}
      </Recap>
    );
  }

  const prompt = at(prompts, index);
  const mark = round.marks[index];
  const slip = mark ? null : round.slip;
  const lit = round.marks.slice(0, index + 1).map(({ isRight }) => isRight);
  return (
    <Stage>
      <div className={styles.scene}>
        <Dojo tier={1 + Math.floor(lit.filter(Boolean).length / ANSWERS_A_TIER)} />
        <header>
          <h1 className="visually-hidden">{text('progress', { number: index + 1, total })}</h1>
          <Tally lit={lit} total={total} current={index} />
          <CloseButton className={styles.close} onClick={() => void navigate(GRAMMAR_PATH)} />
        </header>
        <Mascot mood={mark ? (mark.isRight ? 'cheer' : 'sad') : 'think'} className={styles.mascot} />
        <div className={styles.middle} aria-live="polite">
          <div key={`${index}-${lit.length}`} className={styles.scroll} data-right={mark?.isRight}>
            {mark ? <Marked prompt={prompt} mark={mark} /> : <Asked prompt={prompt} />}
            {sent.error && <ErrorNote error={sent.error} onRetry={sent.retry} />}
          </div>
        </div>
      </div>
      <AnswerBar
        isOpen={!mark && !sent.isPending}
        isMarked={Boolean(mark)}
        slip={slip}
        avoided={round.avoided}
        onAnswer={(typed) => sent.run({ question: index, text: typed, isSecondTry: slip !== null })}
      />
      {mark && (
        <footer className={styles.onward}>
          <NextButton onClick={() => setIndex(index + 1)}>
            {text(index + 1 < total ? 'next' : 'finish')}
          </NextButton>
        </footer>
      )}
    </Stage>
  );
}

/** The server keeps the round, so a reload goes on from the next question. */
export default function RoundPage({ request }: { request: GrammarRoundRequest }): ReactElement {
  const text = useRoundText();
  const grammarText = useGrammarText();
  const navigate = useNavigate();
  const deal = useAction(() => call('POST /api/app/grammar-rounds', { body: request }));
  const start = useEffectEvent(() => deal.run());
  useEffect(() => {
    start();
  }, []);
  useTitle(grammarText(request.kind === 'drill' ? request.drill : 'title'));
  useSharedTimeZone();

  const allPoints = <ButtonLink to={GRAMMAR_PATH}>{grammarText('allPoints')}</ButtonLink>;
  if (deal.error) {
    return (
      <Message mood="think" title={grammarText('title')}>
        <ErrorNote error={deal.error} onRetry={deal.retry} />
        {allPoints}
      </Message>
    );
  }
  if (!deal.reply) return <Loading />;
  return (
    <Round key={deal.reply.id} dealt={deal.reply}>
      {request.kind === 'drill' ? (
        <NextButton onClick={() => deal.run()}>{text('again')}</NextButton>
      ) : (
        <NextButton onClick={() => void navigate('/review')}>{text('carryOn')}</NextButton>
      )}
      {request.kind === 'practice' && <Button onClick={() => deal.run()}>{text('again')}</Button>}
      {allPoints}
    </Round>
  );
}
