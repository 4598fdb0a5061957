import { useEffect } from 'react';
import type { RunSession } from './run-session.ts';
import { useRemark } from './use-remark.ts';

/** It brings the analyser, which is kept off the way to the first block. A run goes on without it. */
const loadFormNotes = () => import('../../words/form-notes.tsx').catch(() => null);

/** Explains the right word in a wrong form, for any block that has a gap. */
export function useFormRemark(session: Pick<RunSession, 'listen' | 'state'>): string | null {
  useEffect(() => {
    if (!session.state.get().plan.items.some(({ gap }) => gap)) return;
    const stop = session.listen((events) => {
      if (!events.some(({ type }) => type === 'key')) return;
      stop();
      void loadFormNotes();
    });
    return stop;
  }, [session]);
  return useRemark(session, async (answer, item) =>
    item.gap ? ((await loadFormNotes())?.formNoteOn(answer, item) ?? null) : null,
  );
}
