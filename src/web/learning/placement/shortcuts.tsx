import { type ReactElement, useState } from 'react';
import type { ReviewSummary } from '../../../api/memory.ts';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { useSetting } from '../../state/settings.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ErrorNote } from '../../ui/states.tsx';
import styles from './placement.module.css';
import { TakenNote } from './taken-note.tsx';
import { usePlacementText } from './text.ts';

interface Props {
  /** The deck under review, if it is only one. */
  deck: string | undefined;
  /** That of the next new word. */
  next: ReviewSummary['newWords']['deck'];
}

/** Review's ways past words that the player already knows. */
export function Shortcuts({ deck, next }: Props): ReactElement {
  const text = usePlacementText();
  const language = useSetting('language');
  const [lastTaken, setLastTaken] = useState(deck);
  const { run, isPending, error } = useAction(
    (id: string) => call('PUT /api/app/taken-words', { body: { deck: id } }),
    { onDone: (_, id) => setLastTaken(id) },
  );
  return (
    <>
      <div className={styles.shortcuts}>
        {next && (
          <Button size="small" pending={isPending} onClick={() => run(next.id)}>
            {deck === undefined ? text('knowNamed', { deck: next.names[language] }) : text('knowDeck')}
          </Button>
        )}
        {deck === undefined && (
          <ButtonLink size="small" to="/review/placement">
            {text('offer')}
          </ButtonLink>
        )}
      </div>
      {error && <ErrorNote error={error} />}
      {lastTaken !== undefined && <TakenNote deck={lastTaken} />}
    </>
  );
}
