import { isNearMiss } from '../answers/near-miss.ts';
import { keysOf } from '../answers/spelling.ts';
import { type Morpheme, nameOfForm } from '../korean/morphemes.ts';
import { compareForms } from '../korean/wrong-form.ts';
import type { Localized } from '../language.ts';
import type { Grade } from '../learning/memory/terms.ts';
import { at, minBy } from '../lists.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { type DrillMark, markDrill } from './drills/question.ts';
import type { Answer, Question } from './question.ts';
import { ROUNDS } from './tuning.ts';
import { markSentence } from './variants.ts';

/** A wrong form, put into words. A form's name is empty for the bare word. */
interface NamedWrongForm {
  readonly word: string;
  readonly typed: string;
  /** Null if no such form exists. */
  readonly typedForm: Localized | null;
  readonly wanted: string;
  readonly wantedForm: Localized;
}

const wordsOf = (text: string): string[] => text.match(/\p{Script=Hangul}+/gu) ?? [];
const without = (words: string[], others: string[]): string[] =>
  words.filter((word) => !others.includes(word));
const nameOf = (form: readonly Morpheme[]): Localized => ({
  fr: nameOfForm(form, 'fr'),
  en: nameOfForm(form, 'en'),
});

function describe(typed: string, wanted: string, dictionary: Dictionary): NamedWrongForm | null {
  for (const meant of dictionary.readingsOf(wanted)) {
    const wrong = compareForms(typed, dictionary.readingsOf(typed), meant);
    if (!wrong) continue;
    if (wrong.typed?.join() === wrong.wanted.join()) return null;
    const typedForm = wrong.typed && nameOf(wrong.typed);
    return { word: meant.word.korean, typed, typedForm, wanted, wantedForm: nameOf(wrong.wanted) };
  }
  return null;
}

/** Compares a wrong answer with the right one that is closest to it: as a whole, then word by word. */
function wrongFormOf(
  answers: readonly string[],
  text: string,
  dictionary: Dictionary,
): NamedWrongForm | null {
  const typed = wordsOf(text);
  const closest = minBy(answers.map(wordsOf), (words) => without(typed, words).length) ?? [];
  const [extra, missing] = [without(typed, closest), without(closest, typed)];
  if (extra.length === 0) return null;
  const asWhole = describe(typed.join(' '), closest.join(' '), dictionary);
  if (asWhole?.typedForm) return asWhole;
  const byWord = extra.flatMap((word) =>
    missing.flatMap((wanted) => describe(word, wanted, dictionary) ?? []),
  );
  return byWord[0] ?? null;
}

export interface Mark extends DrillMark {
  readonly wrongForm: NamedWrongForm | null;
  /** One key away from a right answer, and not in what the question tests. It earns a second try. */
  readonly isTypo: boolean;
}

export function markAnswer(question: Question, text: string, dictionary: Dictionary): Mark {
  const { prompt, sentence } = question;
  const mark = sentence ? markSentence(sentence, text, dictionary) : markDrill(question, text);
  const typed = keysOf(text, 'ko');
  if (mark.right || typed === '') return { ...mark, slip: null, wrongForm: null, isTypo: false };
  const answers = sentence ? [mark.expected] : question.answers;
  const wrongForm = prompt.kind === 'drill' ? null : wrongFormOf(answers, text, dictionary);
  const isKnownMistake = prompt.kind === 'drill' ? mark.slip !== null : wrongForm !== null;
  const isTypo = !isKnownMistake && answers.some((answer) => isNearMiss(typed, keysOf(answer, 'ko')));
  return { ...mark, wrongForm, isTypo };
}

/** A whole sentence can be right in ways that no list foresees, so missing one is never worse than Hard. */
export function gradePoint(
  pointId: string,
  questions: readonly Question[],
  answers: readonly Answer[],
): Grade {
  const own = questions.flatMap((question, index) =>
    question.pointId === pointId ? { kind: question.prompt.kind, result: at(answers, index).result } : [],
  );
  const gaps = own.filter(({ kind }) => kind === 'gap');
  const missed = gaps.filter(({ result }) => result === 'wrong');
  if (missed.length * ROUNDS.gapsAMiss > gaps.length) return 'again';
  return own.every(({ result }) => result === 'right') ? 'good' : 'hard';
}
