import { heard, type LessonEntry, word } from '../lesson.ts';

export const finals: LessonEntry = {
  id: 'finals',
  kind: 'typing',
  title: { fr: 'La consonne finale', en: 'Final consonants' },
  emblem: '산',
  teaches: ['-ㄴ', '-ㅁ', '-ㄹ', '-ㄱ', '-ㅂ'],
  cards: [
    {
      title: { fr: 'Un étage de plus', en: 'One more floor' },
      text: {
        fr: 'Un bloc peut finir par une consonne, écrite tout en bas : le batchim (받침, « support »). Tapez-la en dernier. ㄴ et ㅁ s’y prononcent vraiment : 산 se lit « sane », jamais comme « sans ».',
        en: 'A block can end in a consonant, written at the very bottom: the batchim (받침, “support”). Type it last. ㄴ and ㅁ sound there as they do in “sun” and “sum”.',
      },
      examples: [word('산', 'montagne', 'mountain'), word('곰', 'ours', 'bear')],
    },
    {
      title: { fr: 'En bas, ㄹ se lit « l »', en: 'At the bottom, ㄹ is “l”' },
      text: {
        fr: 'La pointe de la langue se pose derrière les dents du haut, un peu plus en arrière que dans « bal », et elle y reste.',
        en: 'The tip of the tongue rests behind the top teeth and stays there. It is the light l of “leaf”, not the dark one of “full”.',
      },
      examples: [word('물', 'eau', 'water'), word('달', 'lune', 'moon')],
    },
    {
      title: { fr: 'Des finales retenues', en: 'Finals that are held in' },
      text: {
        fr: 'En bas, ㄱ se lit « k » et ㅂ se lit « p », mais on ne les relâche pas. Fermez la bouche sur le « p » de « cap » et ne la rouvrez pas : ni souffle, ni « e ».',
        en: 'At the bottom, ㄱ is “k” and ㅂ is “p”, but they are not released. Close your lips on the p of “yep” and keep them shut: no puff follows.',
      },
      examples: [word('집', 'maison', 'house'), word('국', 'soupe', 'soup')],
    },
    {
      title: { fr: 'La consonne qui saute', en: 'The consonant that jumps' },
      text: {
        fr: 'En tapant 나무, vous verrez passer 남. Ce n’est pas une faute : continuez. Dès qu’une voyelle arrive, la consonne saute dans le bloc suivant.',
        en: 'On the way to 나무 you will see 남. It is no mistake: keep going. As soon as a vowel comes, the consonant jumps to the next block.',
      },
      examples: [word('나무', 'arbre', 'tree')],
    },
  ],
  words: [
    word('한글', 'hangeul', 'Hangeul'),
    word('사람', 'personne', 'person'),
    word('한국', 'Corée', 'Korea'),
  ],
  questions: [
    heard('« sane »', '“sahn”', '산 삼 살 삭'),
    heard('« moul »', '“mool”', '물 문 묵 무'),
    heard('« nam »', '“nahm”', '남 난 날 납'),
    heard('« ip »', '“eep”', '입 익 임 일'),
    heard('« môk »', '“mohk”', '목 몸 몹 몰'),
  ],
};
