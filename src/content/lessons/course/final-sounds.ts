import { type LessonEntry, read, word } from '../lesson.ts';

const AS_K = { fr: 'En finale, ㅋ et ㄲ se lisent ㄱ.', en: 'As finals, ㅋ and ㄲ are read as ㄱ.' };
const AS_P = { fr: 'En finale, ㅍ se lit ㅂ.', en: 'As a final, ㅍ is read as ㅂ.' };
const AS_T = {
  fr: 'En finale, ㅅ, ㅈ, ㅊ et ㅌ se lisent ㄷ.',
  en: 'As finals, ㅅ, ㅈ, ㅊ and ㅌ are read as ㄷ.',
};

export const finalSounds: LessonEntry = {
  id: 'final-sounds',
  kind: 'reading',
  title: { fr: 'Sept sons en finale', en: 'Seven final sounds' },
  emblem: '꽃',
  teaches: ['-ㅋ', '-ㄲ', '-ㅍ', '-ㄷ', '-ㅅ', '-ㅆ', '-ㅈ', '-ㅊ', '-ㅌ', '-ㅎ'],
  cards: [
    {
      title: { fr: 'ㄱ, ㅋ, ㄲ : un seul « k »', en: 'ㄱ, ㅋ, ㄲ: one “k”' },
      text: {
        fr: 'Une syllabe ne peut finir que par sept consonnes : ㄱ, ㄴ, ㄷ, ㄹ, ㅁ, ㅂ, ㅇ. Les autres s’y ramènent. ㅋ et ㄲ se lisent ainsi comme ㄱ. Les crochets donnent la prononciation ; on tape toujours l’orthographe.',
        en: 'A syllable can end in only seven consonant sounds: ㄱ, ㄴ, ㄷ, ㄹ, ㅁ, ㅂ, ㅇ. The others fall back on these, so ㅋ and ㄲ are read as ㄱ. Brackets give the pronunciation; you always type the spelling.',
      },
      examples: [word('부엌', 'cuisine (pièce)', 'kitchen', '부억'), word('밖', 'dehors', 'outside', '박')],
    },
    {
      title: { fr: 'ㅂ, ㅍ : un seul « p »', en: 'ㅂ, ㅍ: one “p”' },
      text: {
        fr: 'En finale, ㅍ perd son souffle. Les lèvres se ferment et restent fermées : 잎 (feuille) se dit comme 입 (bouche).',
        en: 'As a final, ㅍ loses its puff. The lips close and stay closed: 잎 (leaf) sounds just like 입 (mouth).',
      },
      examples: [word('잎', 'feuille', 'leaf', '입'), word('앞', 'devant', 'front', '압')],
    },
    {
      title: { fr: 'Sept lettres, un seul « t »', en: 'Seven letters, one “t”' },
      text: {
        fr: 'ㄷ, ㅌ, ㅅ, ㅆ, ㅈ, ㅊ et ㅎ se lisent comme ㄷ : un « t » que l’on ne relâche pas. On n’entend jamais de « s » en fin de syllabe. Devant une autre syllabe, ㅎ suit ses propres règles.',
        en: 'ㄷ, ㅌ, ㅅ, ㅆ, ㅈ, ㅊ and ㅎ are read as ㄷ: a “t” that is not released, as in “hatbox”. No syllable ends in an “s” sound. Before another syllable, ㅎ has rules of its own.',
      },
      examples: [
        word('옷', 'vêtement', 'clothes', '옫'),
        word('낮', 'journée', 'daytime', '낟'),
        word('끝', 'fin', 'end', '끋'),
      ],
    },
  ],
  words: [word('꽃', 'fleur', 'flower', '꼳'), word('숲', 'forêt', 'forest', '숩')],
  questions: [
    read('옷', '옫 오스 옥 온', AS_T),
    read('꽃', '꼳 꼬츠 꼭 꼽', AS_T),
    read('밭', '받 바트 박 반', AS_T),
    read('숲', '숩 수프 숨 숙', AS_P),
    read('부엌', '부억 부어크 부엉 부업', AS_K),
    read('밖', '박 바끄 방 받', AS_K),
  ],
};
