import { type ReactElement, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import type { QuestBoard, QuestView } from '../../api/quests.ts';
import { at } from '../../rules/lists.ts';
import { useSetting } from '../state/settings.ts';
import { readStored, writeStored } from '../state/storage.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { Conversation } from './conversation.tsx';
import { FACES } from './faces.ts';
import { questPath } from './paths.ts';
import styles from './quests.module.css';
import { useQuestText } from './text.ts';

const READ_KEY = 'story-read';
const BADGES = { reading: '!', hunting: '…', done: '✓' };

/** A step that ended in a battle comes first, until its ending has been read. */
function stepToShow(steps: readonly QuestView[], lastRead: unknown): QuestView {
  const [previous, latest] = [steps.at(-2), at(steps, steps.length - 1)];
  return previous?.understood?.hunt && previous.id !== lastRead && latest.stage === 'reading'
    ? previous
    : latest;
}

/** Those who have something to ask, and the one who is speaking. */
export function TownSquare({ board: { daily, chapters } }: { board: QuestBoard }): ReactElement {
  const text = useQuestText();
  const language = useSetting('language');
  const [query] = useSearchParams();
  const [lastRead, setLastRead] = useState(() => readStored(READ_KEY));
  const steps = chapters.flatMap((chapter) => chapter.steps);
  const story = stepToShow(steps, lastRead);
  const open = [...daily, story].filter(({ stage }) => stage !== 'done');
  const unread = open.find(({ stage }) => stage === 'reading');
  const quest = [...daily, ...steps].find(({ id }) => id === query.get('quest'));
  // The address holds the choice, so that a quest stays on screen once it is solved.
  if (!quest)
    return <Navigate to={questPath((story.stage === 'hunting' ? (unread ?? story) : story).id)} replace />;

  const number = chapters.findIndex((chapter) => chapter.steps.includes(quest));
  const chapter = chapters[number];
  const next = (chapter && steps[steps.indexOf(quest) + 1]) ?? unread ?? open[0];
  const markRead = (): void => {
    if (!chapter) return;
    writeStored(READ_KEY, quest.id);
    setLastRead(quest.id);
  };
  const heading = chapter?.title && (
    <small>
      {text('chapter', { number: number + 1 })} · {chapter.title[language]} ·{' '}
      {chapter.steps.indexOf(quest) + 1}/{chapter.length}
    </small>
  );
  return (
    <>
      <ul className={styles.folk}>
        {[chapter ? quest : story, ...daily].map(({ id, giver, stage }, index) => (
          <li key={id}>
            <Link to={questPath(id)} replace aria-current={id === quest.id} data-stage={stage}>
              <Emoji src={FACES[giver]} size={44} />
              <span className={index === 0 ? undefined : styles.name}>
                {text(index === 0 ? 'story' : giver)}
              </span>
              <b aria-hidden="true">{BADGES[stage]}</b>
              <span className="visually-hidden">, {text(stage)}</span>
            </Link>
          </li>
        ))}
      </ul>
      <Conversation key={quest.id} quest={quest} isStory={chapter !== undefined} heading={heading}>
        {next ? (
          <ButtonLink tone="primary" to={questPath(next.id)} replace onClick={markRead}>
            {text('next')}
          </ButtonLink>
        ) : (
          <small>{text('allDone')}</small>
        )}
      </Conversation>
    </>
  );
}
