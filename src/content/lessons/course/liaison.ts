import { type LessonEntry, read, word } from '../lesson.ts';

const SLIDES = {
  fr: 'La finale prend la place du ㅇ muet.',
  en: 'The final takes the place of the silent ㅇ.',
};
const OWN_SOUND = {
  fr: 'Devant une particule, la finale glisse avec son propre son.',
  en: 'Before a particle, the final slides over with its own sound.',
};
const SPLITS = {
  fr: 'La première consonne reste, la seconde glisse.',
  en: 'The first consonant stays and the second slides over.',
};
const DROPS = { fr: 'Un ㅎ final disparaît devant une voyelle.', en: 'A final ㅎ drops before a vowel.' };

export const liaison: LessonEntry = {
  id: 'liaison',
  kind: 'reading',
  title: { fr: 'La liaison', en: 'Liaison' },
  emblem: '음악',
  teaches: [],
  cards: [
    {
      title: { fr: 'La finale glisse', en: 'The final slides over' },
      text: {
        fr: 'Devant un ㅇ muet, la finale prend sa place et ouvre la syllabe suivante, comme dans « une amie », dit « u-namie ». L’orthographe, elle, ne bouge pas : tapez bien le ㅇ.',
        en: 'Before a silent ㅇ, a final takes its place and opens the next syllable, as “an apple” becomes “a-napple”. The spelling does not move: you still type the ㅇ.',
      },
      examples: [
        word('음악', 'musique', 'music', '으막'),
        word('한국어', 'coréen (langue)', 'Korean (language)', '한구거'),
      ],
    },
    {
      title: { fr: 'Elle retrouve sa voix', en: 'It gets its voice back' },
      text: {
        fr: 'Devant une particule ou une terminaison, la finale reprend son propre son : 옷 se lit [옫], mais 옷이 [오시]. Seuls ㄷ et ㅌ changent devant 이, en ㅈ et ㅊ.',
        en: 'Before a particle or an ending, a final has its own sound again: 옷 is [옫], but 옷이 is [오시]. Only ㄷ and ㅌ change before 이, into ㅈ and ㅊ.',
      },
      examples: [
        word('옷이', 'vêtement (sujet)', 'clothes (as subject)', '오시'),
        word('앞에', 'devant', 'in front', '아페'),
        word('같이', 'ensemble', 'together', '가치'),
      ],
    },
    {
      title: { fr: 'Une finale double se partage', en: 'A double final splits' },
      text: {
        fr: 'La première consonne reste, la seconde glisse : on entend enfin les deux. Si la seconde est ㅅ, elle se tend en ㅆ.',
        en: 'The first consonant stays and the second slides over, so both are heard at last. If the second is ㅅ, it tenses into ㅆ.',
      },
      examples: [
        word('읽어요', 'je lis', 'I read', '일거요'),
        word('없어요', 'il n’y en a pas', 'there is none', '업써요'),
      ],
    },
    {
      title: { fr: 'Deux exceptions', en: 'Two exceptions' },
      text: {
        fr: 'Un ㅎ final disparaît devant une voyelle. Un ㅇ final reste à sa place et se lit toujours « ng ».',
        en: 'A final ㅎ drops before a vowel. A final ㅇ stays where it is, and is still “ng”.',
      },
      examples: [word('좋아요', 'c’est bien', 'it is good', '조아요'), word('고양이', 'chat', 'cat')],
    },
  ],
  words: [
    word('일요일', 'dimanche', 'Sunday', '이료일'),
    word('맛있어요', 'c’est délicieux', 'it is delicious', '마시써요'),
  ],
  questions: [
    read('단어', '다너 단너 다어 당어', SLIDES),
    read('먹어요', '머거요 머커요 멍어요 머어요', SLIDES),
    read('꽃이', '꼬치 꼬디 꼬시 꼬이', OWN_SOUND),
    read('옷을', '오슬 오들 오즐 오을', OWN_SOUND),
    read('앉아요', '안자요 아나요 아자요 안나요', SPLITS),
    read('놓아요', '노아요 노하요 노다요 노타요', DROPS),
  ],
};
