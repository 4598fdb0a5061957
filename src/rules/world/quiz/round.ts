import type { Language } from '../../language.ts';
import { at } from '../../lists.ts';
import { answersInKorean, type Mode, modesFor } from '../../modes/modes.ts';
import { createRandom, type Random } from '../../random.ts';
import { detailsOf, type Word, type WordDetails } from '../../words/word.ts';
import type { Confusable } from '../../words/confusable.ts';
import { QUIZ } from './tuning.ts';

export interface QuizWord extends WordDetails {
  readonly id: string;
  readonly korean: string;
  readonly meaning: string;
}

/** It holds the answer, so it never leaves the server. */
export interface Question {
  /** The mode that it is asked in. Stored rounds hold it under this name. */
  readonly direction: Mode;
  readonly choices: readonly QuizWord[];
  /** The index of the word that is asked. */
  readonly right: number;
}

export interface Deal {
  readonly seed: number;
  readonly language: Language;
  readonly theme: readonly Word[];
  /** Supplies wrong choices when the theme has too few of the right kind. */
  readonly lexicon: readonly Word[];
  readonly areConfusable: Confusable;
}

/** The most plausible first: a noun among verbs would give itself away. */
function* candidatesFor(asked: Word, { theme, lexicon }: Deal, random: Random): Generator<Word> {
  const isAlike = ({ partOfSpeech }: Word): boolean => partOfSpeech === asked.partOfSpeech;
  yield* random.shuffle(theme.filter(isAlike));
  yield* random.shuffle(lexicon.filter(isAlike));
  yield* random.shuffle([...theme, ...lexicon]);
}

function choicesFor(asked: Word, deal: Deal, random: Random): Word[] {
  const chosen = [asked];
  for (const candidate of candidatesFor(asked, deal, random)) {
    if (!chosen.some((word) => deal.areConfusable(word, candidate))) chosen.push(candidate);
    if (chosen.length === QUIZ.choices) break;
  }
  return random.shuffle(chosen);
}

/** Each question asks another word, and the modes take turns, starting with the easier: picking a meaning. */
export function dealRound(deal: Deal): Question[] {
  const random = createRandom(deal.seed);
  const modes = modesFor('quiz').sort((a, b) => Number(answersInKorean(a)) - Number(answersInKorean(b)));
  const describe = (word: Word): QuizWord => ({
    ...detailsOf(word),
    id: word.id,
    korean: word.korean,
    meaning: at(word.meanings[deal.language], 0),
  });
  return random
    .shuffle(deal.theme)
    .slice(0, QUIZ.questions)
    .map((asked, index) => {
      const choices = choicesFor(asked, deal, random);
      const direction = at(modes, index % modes.length);
      return { direction, choices: choices.map(describe), right: choices.indexOf(asked) };
    });
}

export function rightlyAnswered(questions: readonly Question[], answers: readonly number[]): Question[] {
  return questions.filter(({ right }, index) => answers[index] === right);
}

/** All that a player may see of a question before choosing. */
export function withoutAnswer({ direction, choices, right }: Question): {
  direction: Mode;
  prompt: string;
  /** Of a Korean prompt. */
  pronunciation: string | null;
  choices: string[];
} {
  const [shown, offered] = answersInKorean(direction)
    ? (['meaning', 'korean'] as const)
    : (['korean', 'meaning'] as const);
  const asked = at(choices, right);
  const pronunciation = shown === 'korean' ? asked.pronunciation : null;
  return { direction, prompt: asked[shown], pronunciation, choices: choices.map((word) => word[offered]) };
}
