import { heard, type LessonEntry, word } from '../lesson.ts';

export const threeWe: LessonEntry = {
  id: 'three-we',
  kind: 'typing',
  title: { fr: 'Trois façons d’écrire « wè »', en: 'Three ways to write “weh”' },
  emblem: '왜',
  teaches: ['ㅙ', 'ㅞ', 'ㅚ'],
  cards: [
    {
      letter: 'ㅙ',
      name: ['왜', 'wae'],
      hook: { fr: 'ㅗ puis ㅐ.', en: 'ㅗ then ㅐ.' },
      sound: { fr: '« ouè », comme dans « ouais »', en: '“weh”, as in “wet”' },
      caveat: { fr: 'Seul, 왜 veut dire « pourquoi ».', en: 'On its own, 왜 means “why”.' },
      example: word('돼지', 'cochon', 'pig'),
    },
    {
      letter: 'ㅞ',
      name: ['웨', 'we'],
      hook: { fr: 'ㅜ puis ㅔ.', en: 'ㅜ then ㅔ.' },
      sound: { fr: '« oué », comme dans « jouer »', en: '“weh”, as in “west”' },
      caveat: {
        fr: 'Il se confond avec ㅙ. On le rencontre surtout dans des emprunts.',
        en: 'It sounds like ㅙ. You will mostly meet it in borrowed words.',
      },
      example: word('스웨터', 'pull', 'sweater'),
    },
    {
      letter: 'ㅚ',
      name: ['외', 'oe'],
      hook: {
        fr: 'ㅗ puis ㅣ, mais c’est un faux ami : ni « o-i » ni « oi ».',
        en: 'ㅗ then ㅣ, but it is a false friend: never “oy”.',
      },
      sound: { fr: '« oué », comme dans « bouée »', en: '“weh”, as in “wedding”' },
      caveat: {
        fr: 'La norme le décrit comme le « eu » de « peu », mais admet « oué », que presque tout le monde dit.',
        en: 'The standard describes it as the German ö but allows “weh”, which nearly everyone says.',
      },
      example: word('회사', 'entreprise', 'company'),
    },
  ],
  words: [
    word('왜', 'pourquoi', 'why'),
    word('외국', 'pays étranger', 'foreign country'),
    word('웨이터', 'serveur', 'waiter'),
  ],
  questions: [
    heard('« houé-sa », avec un « h » soufflé', '“hweh-sah”', '회사 호사 화사 휘사'),
    heard('« ouè »', '“weh”', '왜 와 위 애'),
  ],
};
