import { INITIALS, isVowel, joinSyllable } from '../../rules/korean/jamo.ts';
import type { Spoken } from '../../rules/speech/spoken.ts';
import type { Lesson } from './index.ts';
import type { Example, Question } from './lesson.ts';
import { soundedCardsOf } from './questions.ts';

/** A voice given a bare letter says its name, so a letter is spoken in its simplest syllable. */
export function spokenFormOf(text: string): Spoken {
  if (isVowel(text)) return { text: joinSyllable({ initial: 'ㅇ', vowel: text, final: '' }) };
  return { text: INITIALS.includes(text) ? joinSyllable({ initial: text, vowel: 'ㅏ', final: '' }) : text };
}

export function spokenWordOf({ korean, say }: Example): Spoken {
  return { text: korean, pronunciation: say };
}

export function spokenAnswerOf(question: Question): Spoken {
  return question.ask === 'pronunciation'
    ? { text: question.word, pronunciation: question.right }
    : spokenFormOf(question.right);
}

/** All that a lesson can say. Wrong choices are among it, since they can be played once a question is answered. */
export function speechOf(lesson: Lesson): Spoken[] {
  return [
    ...soundedCardsOf(lesson).map(({ letter }) => spokenFormOf(letter)),
    ...lesson.examples.map(spokenWordOf),
    ...lesson.test.flatMap((question) => [
      spokenAnswerOf(question),
      ...(question.ask === 'pronunciation' ? [] : question.wrong.map(spokenFormOf)),
    ]),
  ];
}
