import type { Reading } from './analyse.ts';
import type { Inflectable } from './inflect.ts';
import type { Morpheme } from './morphemes.ts';

/** The right word in a wrong form. A form is empty for the bare word. */
export interface WrongForm {
  /** Null if Korean has no such form. */
  readonly typed: readonly Morpheme[] | null;
  readonly wanted: readonly Morpheme[];
}

/** What follows a stem that was conjugated as if it were regular, or with the wrong vowel: 듣어요, 먹아요. */
const MISJOINED_ENDING =
  /^(?:[어아](?:요|서|도|야)|[었았](?:어요|어|다|습니[다까])|습니[다까]|으.+|[을은읍].+)$/;
/** The shape of a particle or of the copula that the noun's last letter rules out: 책를, 의사이에요. */
const MISJOINED_PARTICLE = /^(?:[은는이가을를과와]|으?로|이?[랑나]|이?[에예]요|이었어요|였어요)$/;

function isMisjoined(text: string, { korean, polite }: Inflectable): boolean {
  const [base, rest] =
    polite === null ? [korean, MISJOINED_PARTICLE] : [korean.slice(0, -1), MISJOINED_ENDING];
  return text.startsWith(base) && rest.test(text.slice(base.length));
}

/** For a text that was refused, given its readings: null unless it is the wanted word all the same. */
export function compareForms(
  text: string,
  readings: readonly Reading<Inflectable>[],
  wanted: Reading<Inflectable>,
): WrongForm | null {
  const given = readings.find(({ word }) => word.korean === wanted.word.korean);
  if (given) return { typed: given.form, wanted: wanted.form };
  return readings.length === 0 && isMisjoined(text, wanted.word)
    ? { typed: null, wanted: wanted.form }
    : null;
}
