import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { DeckPage } from './deck/deck-page.tsx';
import { LibraryPage } from './library/library-page.tsx';
import { UndoBar } from './undo.tsx';

export default function DecksPages(): ReactElement {
  return (
    <>
      <Routes>
        <Route index element={<LibraryPage />} />
        <Route path=":id/*" element={<DeckPage />} />
      </Routes>
      <UndoBar />
    </>
  );
}
