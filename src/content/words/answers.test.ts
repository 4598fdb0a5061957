import { describe, expect, it } from 'vitest';
import { withoutNotes } from '../../rules/answers/spelling.ts';
import { Table } from '../../rules/testing/table.ts';
import { wordItems } from '../../rules/typhoon/items.ts';
import type { Mode } from '../../rules/typhoon/plan.ts';
import type { Word } from '../../rules/words/word.ts';
import { BUILT_IN_DECKS, toWord } from './index.ts';

const words = BUILT_IN_DECKS.flatMap((deck) => deck.words.map(toWord));

/** What a hurried player types: no note, capital or accent, and the keyboard's own apostrophe. */
function plainly(meaning: string): string {
  const bare = withoutNotes(meaning).trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return bare.replaceAll('œ', 'oe').replaceAll('’', "'").replaceAll('-', ' ');
}

describe.each(['fr', 'en'] as const)('in %s, typed key by key', (language) => {
  /** The texts that leave their block, count a wrong key, or submit too early and leave keys behind. */
  function failures(mode: Mode, textsOf: (word: Word) => string[]): string[] {
    const items = wordItems(words, { mode, language, lexicon: words });
    return words.flatMap((word, index) =>
      textsOf(word).filter((text) => {
        // A second block keeps the run going, so that stray keys are counted.
        const table = Table.showing([items[index]!, 'ʘ'], { mode, language }).type(text);
        return table.cleared.length !== 1 || table.summary.wrongKeys > 0 || table.run.streak !== 1;
      }),
    );
  }

  it('every word clears its block in Scribe, with Enter or Space', () => {
    expect(failures('scribe', ({ korean }) => [`${korean}\n`, `${korean} `])).toEqual([]);
  });

  it('every Korean answer clears its block, with its spaces or without', () => {
    const textsOf = ({ korean, koreanVariants }: Word): string[] =>
      [korean, ...koreanVariants].flatMap((answer) => [`${answer}\n`, `${answer.replaceAll(' ', '')}  `]);
    expect(failures('interpreter', textsOf)).toEqual([]);
  });

  it('every meaning clears its block, as listed or typed plainly', () => {
    const textsOf = ({ meanings }: Word): string[] =>
      meanings[language].flatMap((meaning) => [`${meaning}\n`, `${plainly(meaning)}  `]);
    expect(failures('translator', textsOf)).toEqual([]);
  });
});
