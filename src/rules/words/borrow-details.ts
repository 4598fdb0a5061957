import { mainAnswerOf } from '../answers/grammar.ts';
import { keysOf } from '../answers/spelling.ts';
import { unique } from '../lists.ts';
import type { Word } from './word.ts';

function keysOfCell(korean: string): string {
  return keysOf(mainAnswerOf(korean, 'ko'), 'ko');
}

/** A player's word, in their wording, with what is known of the built-in word that it is the same as. */
export function borrowDetails(own: Word, builtIn: Word): Word {
  const written = keysOfCell(own.korean);
  const isWritten = (korean: string | null): boolean => korean !== null && keysOfCell(korean) === written;
  const [isPlain, isPolite] = [isWritten(builtIn.korean), isWritten(builtIn.polite)];
  const borrowed = [builtIn.korean, ...builtIn.koreanVariants].filter((korean) => !isWritten(korean));
  return {
    ...own,
    builtInId: builtIn.id,
    koreanVariants: unique([...own.koreanVariants, ...borrowed]),
    level: builtIn.level,
    partOfSpeech: builtIn.partOfSpeech,
    // The pronunciation is that of the form on the card.
    pronunciation: isPlain ? builtIn.pronunciation : isPolite ? builtIn.politePronunciation : null,
    polite: isPolite ? null : builtIn.polite,
    politePronunciation: isPolite ? null : builtIn.politePronunciation,
    examples: own.examples.length > 0 ? own.examples : builtIn.examples,
  };
}
