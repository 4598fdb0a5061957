import cyclone from 'emoji:cyclone';
import magnifier from 'emoji:magnifying-glass-tilted-left';
import brush from 'emoji:paintbrush';
import seedling from 'emoji:seedling';
import speech from 'emoji:speech-balloon';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { REVIEW } from '../../rules/learning/memory/tuning.ts';
import { unique } from '../../rules/lists.ts';
import { MODES } from '../../rules/typhoon/plan.ts';
import { call } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { useCommonText } from '../i18n/common.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { ErrorNote } from '../ui/states.tsx';
import { showToast } from '../ui/toasts.tsx';
import { DECK_PLACES } from './places.ts';
import styles from './play-links.module.css';
import { useDecksText } from './text.ts';

const MODE_ICONS = { scribe: brush, interpreter: speech, translator: magnifier };

/** Puts a deck at the head of those that feed Review, and takes none away. */
async function reviewFirst(deckId: string): Promise<void> {
  const [today, { deckIds }, decks] = await Promise.all([
    call('GET /api/app/review'),
    call('GET /api/app/review/settings'),
    call('GET /api/decks'),
  ]);
  if (today.newWords.deck?.id === deckId) return;
  const usable = decks
    .toSorted((first, second) => Number(first.builtIn) - Number(second.builtIn))
    .map(({ id }) => id);
  const others = deckIds?.filter((id) => usable.includes(id)) ?? usable;
  await call('PATCH /api/app/review/settings', {
    body: { deckIds: unique([deckId, ...others]).slice(0, REVIEW.decksChosen) },
  });
  refresh('GET /api/app/review/settings');
  showToast('info', useDecksText.now('reviewsFirst'));
}

export function PlayLinks({ deckId, theme }: { deckId: string; theme?: string }): ReactElement {
  const text = useDecksText();
  const common = useCommonText();
  const navigate = useNavigate();
  const review = useMutation({ mutationFn: reviewFirst, onSuccess: () => navigate('/review') });
  return (
    <>
      <div className={styles.links} role="group" aria-label={text('play')}>
        {MODES.map((mode) => (
          <ButtonLink key={mode} tone="primary" to={DECK_PLACES.play(deckId, mode, theme)}>
            <Emoji src={MODE_ICONS[mode]} /> {common(mode)}
          </ButtonLink>
        ))}
        <Button tone="teal" disabled={review.isPending} onClick={() => review.mutate(deckId)}>
          <Emoji src={seedling} /> {text('review')}
        </Button>
        <ButtonLink tone="teal" to={DECK_PLACES.duel(deckId)}>
          <Emoji src={cyclone} /> {text('duel')}
        </ButtonLink>
      </div>
      {review.error && <ErrorNote error={review.error} />}
    </>
  );
}
