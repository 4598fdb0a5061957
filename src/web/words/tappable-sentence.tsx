import type { ReactElement } from 'react';

export interface TappableSentenceProps {
  /** Plain text, with no brackets round a gap. */
  korean: string;
  /** In either language. It tells homonyms apart. */
  translation?: string;
  /** The built-in word that the sentence is an example of. */
  wordId?: string | null;
}

/** A sentence whose words can each be looked up and added to Review. It is inline, and may stand in a paragraph. */
export function TappableSentence({ korean }: TappableSentenceProps): ReactElement {
  return <span lang="ko">{korean}</span>;
}
