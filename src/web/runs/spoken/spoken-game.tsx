import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react';
import { isSpoken } from '../../../rules/modes/modes.ts';
import type { Block } from '../../../rules/runs/field.ts';
import { defineText } from '../../i18n/text.ts';
import { Tool } from '../../keyboard/typing-bar.tsx';
import { useSelected } from '../../state/store.ts';
import { useWindowEvent } from '../../ui/use-window-event.ts';
import { useSoundNote } from '../../words/sound-notes.tsx';
import { Game } from '../game/game.tsx';
import { OwnBlock } from '../game/own-block.tsx';
import type { RunSession } from '../game/run-session.ts';
import type { SceneProps } from '../game/scene.tsx';
import { useRemark } from '../game/use-remark.ts';
import { Announcer } from './announcer.ts';
import styles from './spoken-game.module.css';

const useText = defineText('spokenGame', {
  replay: { en: 'Hear it again', fr: 'Réécouter' },
  slow: { en: 'Hear it slowly', fr: 'Réécouter lentement' },
  means: { en: 'Meaning: {{meaning}}.', fr: 'Sens : {{meaning}}.' },
  unheard: {
    en: 'This word could not be said. Copy it: it is not graded.',
    fr: 'Ce mot n’a pas pu être prononcé. Recopiez-le : il n’est pas noté.',
  },
});

interface BlockProps {
  session: RunSession;
  announcer: Announcer;
  block: Block;
}

function SpokenBlock({ session, announcer, block }: BlockProps): ReactElement {
  const isSounding = useSelected(announcer.sounding, (sounding) => sounding === block);
  return (
    <OwnBlock state={session.state} block={block} data-state={isSounding ? 'sounding' : 'waiting'}>
      <button
        type="button"
        className={styles.tap}
        aria-label={useText()('replay')}
        tabIndex={-1}
        // The typing field keeps the focus.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => void announcer.say(block)}
      />
    </OwnBlock>
  );
}

/** For as long as its block falls: that it could not be said, or why an answer that sounded right was wrong. */
function useSpokenRemark(session: RunSession): string | null {
  const text = useText();
  const noteOn = useSoundNote();
  const remark = useRemark(session, (answer, item) => {
    const note = isSpoken(session.state.get().mode) ? noteOn(answer, item) : null;
    // The meaning tells the word from any that sounds like it.
    return note && item.meaning ? `${note} ${text('means', { meaning: item.meaning })}` : note;
  });
  const isUnheard = useSelected(session.state, ({ notes }) =>
    Object.values(notes).some(({ unheard }) => unheard),
  );
  return isUnheard ? text('unheard') : remark;
}

interface Listening {
  readonly renderBlock: (block: Block) => ReactElement;
  readonly tools: ReactNode;
  readonly remark: string | null;
}

/** Says a run's spoken blocks, and gives what plays them. */
export function useListening(session: RunSession): Listening {
  const text = useText();
  const [announcer] = useState(() => new Announcer(session));
  useEffect(() => announcer.start(), [announcer]);
  useWindowEvent('keydown', (event) => {
    // The arrows are the same keys on every layout, and type nothing.
    if ((event.key !== 'ArrowUp' && event.key !== 'ArrowDown') || session.paused.get()) return;
    if (!isSpoken(session.state.get().mode)) return;
    event.preventDefault();
    if (!event.repeat) announcer.replay(event.key === 'ArrowDown');
  });
  const renderBlock = useCallback(
    (block: Block) => <SpokenBlock session={session} announcer={announcer} block={block} />,
    [session, announcer],
  );
  const tools = (
    <>
      <Tool icon="replay" aria-label={text('replay')} onClick={() => announcer.replay()}>
        <kbd>↑</kbd>
      </Tool>
      <Tool icon="slow" aria-label={text('slow')} onClick={() => announcer.replay(true)}>
        <kbd>↓</kbd>
      </Tool>
    </>
  );
  return { renderBlock, tools, remark: useSpokenRemark(session) };
}

/** A run whose blocks are heard. */
export function SpokenGame({ session, title }: SceneProps): ReactElement {
  return <Game session={session} title={title} {...useListening(session)} />;
}
