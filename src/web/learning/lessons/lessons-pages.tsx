import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router';

const PathPage = lazy(() => import('./path/path-page.tsx'));
const PlacementPage = lazy(() => import('./placement-page.tsx'));
const LessonPage = lazy(() => import('./lesson/lesson-page.tsx'));

export default function LessonsPages(): ReactElement {
  return (
    <Routes>
      <Route index element={<PathPage />} />
      <Route path="placement" element={<PlacementPage />} />
      <Route path=":id" element={<LessonPage />} />
      <Route path="*" element={<LessonPage />} />
    </Routes>
  );
}
