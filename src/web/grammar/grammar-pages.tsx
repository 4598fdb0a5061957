import { lazy, type ReactElement } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router';
import { DRILL_KINDS } from '../../rules/grammar/drills/question.ts';
import { CoursePage } from './course-page.tsx';
import { GRAMMAR_PATH } from './paths.ts';
import { PointPage } from './point-page.tsx';

const RoundPage = lazy(() => import('./round/round-page.tsx'));

function Practice(): ReactElement {
  const { id = '' } = useParams();
  return <RoundPage request={{ kind: 'practice', pointId: id }} />;
}

export default function GrammarPages(): ReactElement {
  return (
    <Routes>
      <Route index element={<CoursePage />} />
      <Route path="review" element={<RoundPage request={{ kind: 'review' }} />} />
      <Route path="points/:id" element={<PointPage />} />
      <Route path="points/:id/practice" element={<Practice />} />
      {DRILL_KINDS.map((drill) => (
        <Route
          key={drill}
          path={`drills/${drill}`}
          element={<RoundPage request={{ kind: 'drill', drill }} />}
        />
      ))}
      <Route path="*" element={<Navigate to={GRAMMAR_PATH} replace />} />
    </Routes>
  );
}
