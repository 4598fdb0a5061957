import type { ReactElement } from 'react';
import { useFormNote } from '../../words/form-notes.tsx';
import { Game } from './game.tsx';
import type { SceneProps } from './scene.tsx';
import { useRemark } from './use-remark.ts';

/** A run with gaps among its blocks. It is loaded apart, since explaining a wrong form takes the analyser. */
export function GapGame({ session, title }: SceneProps): ReactElement {
  return <Game session={session} title={title} remark={useRemark(session, useFormNote())} />;
}
