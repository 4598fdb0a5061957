import { memoryIdOf, type Word } from './word.ts';

function bare(korean: string): string {
  return korean.replaceAll(' ', '');
}

function spellingsOf({ korean, polite }: Word): string[] {
  return (polite === null ? [korean] : [korean, polite]).map(bare);
}

/**
 * Tells whether an answer that is right for a word is in fact another word of the lexicon, which has its own
 * card: 같이 for 함께. A player's copy of a built-in word is that same word.
 */
export function isOtherWordIn(lexicon: readonly Word[]): (word: Word, answer: string) => boolean {
  const owners = new Map<string, Word[]>();
  for (const word of lexicon)
    for (const spelling of spellingsOf(word)) owners.set(spelling, [...(owners.get(spelling) ?? []), word]);
  return (word, answer) => {
    const spelling = bare(answer);
    const isSame = (other: Word): boolean =>
      memoryIdOf(other) === memoryIdOf(word) || bare(other.korean) === bare(word.korean);
    return !spellingsOf(word).includes(spelling) && owners.get(spelling)?.some(isSame) === false;
  };
}
