import { heard, type LessonEntry, word } from '../lesson.ts';

export const blocks: LessonEntry = {
  id: 'blocks',
  kind: 'typing',
  title: { fr: 'Bâtir des blocs', en: 'Building blocks' },
  emblem: '무',
  teaches: ['ㅗ', 'ㅜ', 'ㅡ'],
  cards: [
    {
      letter: 'ㅗ',
      name: ['오', 'o'],
      hook: { fr: 'Le petit trait pointe vers le haut.', en: 'The short stroke is over the line.' },
      sound: { fr: '« o » fermé, comme dans « haut »', en: '“o”, as in “more”, with tightly rounded lips' },
      caveat: {
        fr: 'Arrondissez bien les lèvres : c’est ce qui le distingue de ㅓ.',
        en: 'Hold it still: it does not slide into “w” as the o of “go” does.',
      },
      example: word('오리', 'canard', 'duck'),
    },
    {
      letter: 'ㅜ',
      name: ['우', 'u'],
      hook: { fr: 'Le petit trait est en dessous.', en: 'A root, growing down.' },
      sound: { fr: '« ou », comme dans « dessous »', en: '“oo”, as in “root”, with rounded lips' },
      caveat: {
        fr: 'On le transcrit « u », mais ce n’est jamais le « u » de « tu ».',
        en: 'Shorter than in English, and further back in the mouth.',
      },
      example: word('나무', 'arbre', 'tree'),
    },
    {
      title: { fr: 'À côté ou en dessous', en: 'Beside or below' },
      text: {
        fr: 'Une voyelle debout (ㅏ, ㅓ, ㅣ) se place à droite de la consonne. Une voyelle couchée (ㅗ, ㅜ, ㅡ) se place dessous. L’ordre des touches ne change pas : consonne, puis voyelle.',
        en: 'An upright vowel (ㅏ, ㅓ, ㅣ) goes to the right of the consonant. A flat one (ㅗ, ㅜ, ㅡ) goes below it. The order of the keys is the same: consonant, then vowel.',
      },
      examples: [word('오이', 'concombre', 'cucumber'), word('나무', 'arbre', 'tree')],
    },
    {
      letter: 'ㅡ',
      name: ['으', 'eu'],
      hook: { fr: 'Des lèvres étirées, bien à plat.', en: 'Lips stretched flat.' },
      sound: {
        fr: 'Un « ou » dit en souriant, lèvres étirées',
        en: '“oo” said through a smile, with spread lips',
      },
      caveat: {
        fr: 'Le français n’a pas ce son. On le transcrit « eu », mais le « eu » de « peu » arrondit les lèvres.',
        en: 'English has no such vowel. It is romanised “eu”. Keep your teeth almost closed.',
      },
      example: word('어느', 'quel', 'which'),
    },
  ],
  words: [
    word('우리', 'nous', 'we'),
    word('누나', 'grande sœur (dit par un homme)', 'older sister (said by a man)'),
    word('하루', 'une journée', 'one day'),
  ],
  questions: [
    heard('« na-mou »', '“nah-moo”', '나무 너무 나모 누나'),
    heard('« ô-i »', '“oh-ee”', '오이 우이 어이 아이'),
  ],
};
