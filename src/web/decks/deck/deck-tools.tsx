import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import type { PersonalDeck } from '../../../api/deck-editing.ts';
import { call } from '../../api/client.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorNote } from '../../ui/states.tsx';
import { AskDialog } from '../ask-dialog.tsx';
import { refreshDecks, useDeckChange } from '../changes.ts';
import { DECK_NAME_LENGTH } from '../../../rules/decks/tuning.ts';
import { DECK_PLACES } from '../places.ts';
import { useDecksText } from '../text.ts';
import { offerUndo } from '../undo.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { useEditorText } from './text.ts';

/** A change after which the deck has no page. */
function useLeaving(change: () => Promise<void>): UseMutationResult<void, Error, void> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: change,
    async onSuccess() {
      await navigate(DECK_PLACES.library);
      await refreshDecks();
    },
  });
}

export function OwnerTools({ deck }: { deck: PersonalDeck }): ReactElement {
  const text = useEditorText();
  const words = useDecksText();
  const [dialog, setDialog] = useState<'rename' | 'share' | null>(null);
  const close = (): void => setDialog(null);
  const params = { id: deck.id };
  const rename = (name: string): Promise<PersonalDeck> =>
    call('PATCH /api/app/decks/:id', { params, body: { name } });
  const renaming = useDeckChange(async (name: string) => {
    await rename(name);
    offerUndo(text('renamed', { name }), () => rename(deck.name));
  }, close);
  const deletion = useLeaving(async () => {
    await call('DELETE /api/app/decks/:id', { params });
    offerUndo(text('deleted', { name: deck.name }), () =>
      call('POST /api/app/decks/:id/restore', { params }),
    );
  });
  return (
    <>
      <Button size="small" onClick={() => setDialog('share')}>
        {text('share')}
      </Button>
      <ButtonLink size="small" to={DECK_PLACES.importInto(deck.id)}>
        {text('importInto')}
      </ButtonLink>
      <Button size="small" onClick={() => setDialog('rename')}>
        {text('rename')}
      </Button>
      <Button size="small" disabled={deletion.isPending} onClick={() => deletion.mutate()}>
        {text('delete')}
      </Button>
      {deletion.error && <ErrorNote error={deletion.error} />}
      {dialog === 'share' && <ShareDialog deck={deck} onClose={close} />}
      {dialog === 'rename' && (
        <AskDialog
          title={text('rename')}
          label={words('name')}
          action={words('save')}
          initial={deck.name}
          maxLength={DECK_NAME_LENGTH}
          answer={renaming}
          onClose={close}
        />
      )}
    </>
  );
}

export function FollowerTools({ deck }: { deck: PersonalDeck }): ReactElement {
  const text = useEditorText();
  const words = useDecksText();
  const [isAsking, setIsAsking] = useState(false);
  const isLastCopy = deck.role === 'keeper';
  const leaving = useLeaving(async () => {
    const { shareCode: code } = await call('DELETE /api/app/followed-decks/:id', { params: { id: deck.id } });
    if (code === null) return;
    offerUndo(text('unfollowed', { name: deck.name }), () =>
      call('POST /api/app/shared-decks/:code/follow', { params: { code } }),
    );
  });
  const failure = leaving.error && <ErrorNote error={leaving.error} />;
  return (
    <>
      <Button
        size="small"
        disabled={leaving.isPending}
        onClick={() => (isLastCopy ? setIsAsking(true) : leaving.mutate())}
      >
        {text(isLastCopy ? 'discard' : 'unfollow')}
      </Button>
      {isAsking ? (
        <Dialog title={text('discard')} onClose={() => setIsAsking(false)}>
          <p>{text('discardHelp')}</p>
          {failure}
          <Button onClick={() => setIsAsking(false)}>{words('cancel')}</Button>
          <Button tone="primary" disabled={leaving.isPending} onClick={() => leaving.mutate()}>
            {text('delete')}
          </Button>
        </Dialog>
      ) : (
        failure
      )}
    </>
  );
}
