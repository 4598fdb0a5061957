import { heard, type LessonEntry, word } from '../lesson.ts';

export const shift: LessonEntry = {
  id: 'shift',
  kind: 'typing',
  title: { fr: 'Maj : les consonnes tendues', en: 'Shift: tense consonants' },
  emblem: '빵',
  teaches: ['ㄲ', 'ㄸ', 'ㅃ'],
  cards: [
    {
      letter: 'ㄲ',
      name: ['쌍기역', 'ssanggiyeok'],
      hook: {
        fr: 'Deux ㄱ jumeaux. Tenez Maj de l’autre main.',
        en: 'Twin ㄱ. Hold Shift with your other hand.',
      },
      sound: { fr: '« k » sec et tendu, sans aucun souffle', en: 'A tight “k” with no puff, as in “sky”' },
      caveat: {
        fr: 'Proche du « c » de « car », la gorge plus serrée.',
        en: 'Tighten your throat, and start the vowel sharply.',
      },
      example: word('토끼', 'lapin', 'rabbit'),
    },
    {
      letter: 'ㄸ',
      name: ['쌍디귿', 'ssangdigeut'],
      hook: { fr: 'Deux ㄷ jumeaux : 쌍 veut dire « paire ».', en: 'Twin ㄷ: 쌍 means “pair”.' },
      sound: { fr: '« t » sec et tendu, sans aucun souffle', en: 'A tight “t” with no puff, as in “stop”' },
      caveat: {
        fr: 'Proche du « t » de « tas », en plus appuyé. C’est un seul son, pas deux.',
        en: 'It is one sound, not two, and never a “d”.',
      },
      example: word('딸기', 'fraise', 'strawberry'),
    },
    {
      letter: 'ㅃ',
      name: ['쌍비읍', 'ssangbieup'],
      hook: { fr: 'Deux ㅂ jumeaux.', en: 'Twin ㅂ.' },
      sound: { fr: '« p » sec et tendu, sans aucun souffle', en: 'A tight “p” with no puff, as in “spy”' },
      caveat: {
        fr: 'Proche du « p » de « papa », les lèvres plus pressées.',
        en: 'Press your lips hard, then let go with no breath.',
      },
      example: word('빵', 'pain', 'bread'),
    },
    {
      title: { fr: 'Douce, soufflée, tendue', en: 'Soft, breathy, tense' },
      text: {
        fr: 'Le français oppose « t » et « d » par la voix. Le coréen oppose trois consonnes par le souffle et la tension, et cela change le mot. Pour une tendue, il faut Maj : deux appuis donnent deux lettres.',
        en: 'English has two sounds, “t” and “d”. Korean has three, told apart by breath and tension, and they make different words. A tense one needs Shift: two presses give two letters.',
      },
      examples: [
        word('딸', 'fille (de quelqu’un)', 'daughter'),
        word('달', 'lune', 'moon'),
        word('탈', 'masque', 'mask'),
      ],
    },
  ],
  words: [
    word('아빠', 'papa', 'dad'),
    word('코끼리', 'éléphant', 'elephant'),
    word('떡', 'gâteau de riz', 'rice cake'),
  ],
  questions: [
    heard('« poul », tendu et sans souffle', '“pool”, tight and with no puff', '뿔 불 풀 꿀'),
    heard('« tal », très soufflé', '“tahl”, with a strong puff', '탈 딸 달 칼'),
  ],
};
