import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { DrillPage } from './drill/drill-page.tsx';
import { TYPING_PATH } from './paths.ts';
import { RecordsPage } from './records-page.tsx';
import { TestPage } from './test-page.tsx';

export default function TypingPages(): ReactElement {
  return (
    <Routes>
      <Route index element={<TestPage />} />
      <Route path="drill" element={<DrillPage />} />
      <Route path="records" element={<RecordsPage />} />
      <Route path="*" element={<Navigate to={TYPING_PATH} replace />} />
    </Routes>
  );
}
