import type { ReactElement } from 'react';
import { Navigate, NavLink, Route, Routes } from 'react-router';
import { useEndpoint } from '../api/queries.ts';
import { Panel } from '../ui/panel.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Achievements, isDue } from './achievements.tsx';
import { Diary } from './diary.tsx';
import { ACHIEVEMENTS_PATH, DIARY_PATH } from './paths.ts';
import { QUESTS_PATH } from '../world/paths.ts';
import styles from './quests.module.css';
import { useQuestText } from './text.ts';
import { TownSquare } from './town-square.tsx';

export default function QuestsPage(): ReactElement {
  const text = useQuestText();
  useTitle(text('title'));
  const board = useEndpoint('GET /api/app/quests');
  const medals = useEndpoint('GET /api/app/achievements');
  const due = medals.data?.filter(isDue).length ?? 0;
  const wait = ({ error, refetch }: typeof board | typeof medals): ReactElement =>
    error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;
  return (
    <Panel className={styles.page}>
      <h1 className="visually-hidden">{text('title')}</h1>
      <nav className={styles.views} aria-label={text('title')}>
        <NavLink to={QUESTS_PATH} end>
          {text('requests')}
        </NavLink>
        <NavLink to={DIARY_PATH}>{text('diary')}</NavLink>
        <NavLink to={ACHIEVEMENTS_PATH}>
          {text('achievements')} {due > 0 && <b>{due}</b>}
        </NavLink>
      </nav>
      <Routes>
        <Route index element={board.data ? <TownSquare board={board.data} /> : wait(board)} />
        <Route path="diary" element={board.data ? <Diary chapters={board.data.chapters} /> : wait(board)} />
        <Route
          path="achievements"
          element={medals.data ? <Achievements achievements={medals.data} /> : wait(medals)}
        />
        <Route path="*" element={<Navigate to={QUESTS_PATH} replace />} />
      </Routes>
    </Panel>
  );
}
