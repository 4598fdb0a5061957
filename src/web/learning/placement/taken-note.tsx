import type { ReactElement } from 'react';
import { call } from '../../api/client.ts';
import { useEndpoint } from '../../api/queries.ts';
import { useAction } from '../../api/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNote, Note } from '../../ui/states.tsx';
import { usePlacementText } from './text.ts';

/** How many words are taken as known, in one deck or in all, and the way to undo that. */
export function TakenNote({ deck }: { deck?: string }): ReactElement | null {
  const text = usePlacementText();
  const { data } = useEndpoint('GET /api/app/taken-words', { query: { deck } });
  const { run, isPending, error } = useAction(() => call('DELETE /api/app/taken-words', { query: { deck } }));
  if (!data?.count) return null;
  return (
    <>
      <Note>
        <span>{text('taken', { count: data.count })}</span>
        <Button size="small" pending={isPending} onClick={() => run()}>
          {text('undo')}
        </Button>
      </Note>
      {error && <ErrorNote error={error} />}
    </>
  );
}
