import { heard, type LessonEntry, word } from '../lesson.ts';

export const lastKeys: LessonEntry = {
  id: 'last-keys',
  kind: 'typing',
  title: { fr: 'Maj : les dernières touches', en: 'Shift: the last keys' },
  emblem: '쌀',
  teaches: ['ㅆ', 'ㅉ', 'ㅒ', 'ㅖ'],
  cards: [
    {
      letter: 'ㅆ',
      name: ['쌍시옷', 'ssangsiot'],
      hook: { fr: 'Deux sommets jumeaux.', en: 'Twin summits.' },
      sound: {
        fr: '« s » fort et tendu, comme dans « assez ! »',
        en: 'A strong, tight “s”, as in “sun” said with force',
      },
      caveat: {
        fr: 'Le « s » français est plus proche de ㅆ que de ㅅ. 살 (chair) et 쌀 (riz) sont deux mots.',
        en: 'An English s before a vowel is nearer ㅆ than ㅅ. 살 (flesh) and 쌀 (rice) are different words.',
      },
      example: word('쌀', 'riz (cru)', 'rice (uncooked)'),
    },
    {
      letter: 'ㅉ',
      name: ['쌍지읒', 'ssangjieut'],
      hook: { fr: 'Deux ㅈ jumeaux.', en: 'Twin ㅈ.' },
      sound: {
        fr: '« tch » sec et tendu, sans aucun souffle',
        en: 'A tight “ch” with no puff, near that of “exchange”',
      },
      caveat: {
        fr: 'Proche du « tch » de « tchèque », sans avancer les lèvres.',
        en: 'English has no exact match. Press the tongue hard and keep your lips flat.',
      },
      example: word('찌개', 'ragoût', 'stew'),
    },
    {
      letter: 'ㅒ',
      name: ['얘', 'yae'],
      hook: {
        fr: 'ㅐ avec un second trait. Même touche, avec Maj.',
        en: 'ㅐ with a second stroke. The same key, with Shift.',
      },
      sound: { fr: '« yè », comme dans « hier »', en: '“yeh”, as in “yet”' },
      caveat: {
        fr: 'Très rare : vous le verrez surtout dans 얘기.',
        en: 'Very rare: you will mostly see it in 얘기.',
      },
      example: word('얘기', 'histoire, conversation', 'story, chat'),
    },
    {
      letter: 'ㅖ',
      name: ['예', 'ye'],
      hook: {
        fr: 'ㅔ avec un second trait. Même touche, avec Maj.',
        en: 'ㅔ with a second stroke. The same key, with Shift.',
      },
      sound: { fr: '« yé », comme dans « payé »', en: '“yeh”, as in “yes”' },
      caveat: {
        fr: 'Il se confond avec ㅒ. Après une consonne, le « y » tombe souvent : 시계 se dit aussi [시게].',
        en: 'It sounds like ㅒ. After a consonant the “y” often drops: 시계 is also said [시게].',
      },
      example: word('시계', 'horloge, montre', 'clock, watch'),
    },
  ],
  words: [
    word('날씨', 'temps (météo)', 'weather'),
    word('진짜', 'vraiment', 'really'),
    word('예쁘다', 'être joli', 'to be pretty'),
  ],
  questions: [
    heard('« ssal », fort et tendu', '“ssahl”, strong and tight', '쌀 살 짤 잘'),
    heard('« yé »', '“yeh”', '예 에 여 야'),
  ],
};
