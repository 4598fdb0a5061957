import type { Reading } from '../korean/analyse.ts';
import { PARTICLES } from '../korean/particles.ts';
import type { Word } from '../words/word.ts';
import type { ModelSentence } from './variants.ts';
import { type Lexicon, tokenise } from './variants/tokens.ts';

/** A point's sentences share these without teaching them, or have fair twins for them: 것 and 거, 해요 and 돼요. */
const NOT_TAUGHT = /^(polite|copula|infinitive|counted|numeral|것|거|하다|되다|있다|없다)$/;

interface Point {
  readonly pattern: string;
  readonly sentences: readonly ModelSentence[];
}

function partsOf({ word, form }: Pick<Reading<Word | null>, 'word' | 'form'>): string[] {
  return [...(word ? [word.korean] : []), ...form];
}

/** The words, endings and particles that every gap of a point has. */
function marksOf({ pattern, sentences }: Point, lexicon: Lexicon): string[] {
  const [first = [], ...others] = sentences.map(({ ko, en }) =>
    tokenise(ko, en, lexicon)
      .flat()
      .filter(({ inGap }) => inGap)
      .flatMap(partsOf),
  );
  const isTaught = (part: string): boolean =>
    part in PARTICLES ? pattern.includes(part) : !NOT_TAUGHT.test(part);
  return first.filter((part) => isTaught(part) && others.every((parts) => parts.includes(part)));
}

/** Whether a right answer gets round a point, as 물만 있어요 does for 밖에. */
export function avoidsPoint(point: Point, answer: string, lexicon: Lexicon): boolean {
  const marks = marksOf(point, lexicon);
  const used = answer.split(' ').flatMap((word) => lexicon.readingsOf(word).flatMap(partsOf));
  return marks.length > 0 && !marks.some((mark) => used.includes(mark));
}
