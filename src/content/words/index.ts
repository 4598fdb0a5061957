import type { Example, Word } from '../../rules/words/word.ts';
import type { WordEntry } from './deck.ts';

export { BUILT_IN_DECKS } from './teaching-order.ts';

function toExample([korean, fr, en]: NonNullable<WordEntry['ex']>): Example {
  return {
    korean: korean.replace(/[[\]]/g, ''),
    fr,
    en,
    gap: [korean.indexOf('['), korean.indexOf(']') - 1],
  };
}

export function toWord(entry: WordEntry): Word {
  return {
    id: entry.id,
    korean: entry.ko,
    koreanVariants: entry.also ?? [],
    meanings: { fr: entry.fr, en: entry.en },
    level: entry.level ?? null,
    partOfSpeech: entry.pos,
    polite: entry.polite ?? null,
    pronunciation: entry.say ?? null,
    politePronunciation: entry.sayPolite ?? null,
    examples: entry.ex ? [toExample(entry.ex)] : [],
  };
}
