import type { GrammarPoint } from '../point.ts';

export const irregularD: GrammarPoint = {
  id: 'irregular-d',
  pattern: 'ㄷ 불규칙',
  level: 'beginner',
  name: { fr: 'Les irréguliers en ㄷ', en: 'Irregular stems in ㄷ' },
  explanation: {
    fr: 'Dans 듣다, 걷다 et 묻다 (demander), ㄷ devient ㄹ devant une voyelle : 들어요, 들으세요. Devant une consonne, il reste : 듣고. Rien ne signale ces verbes, et 받다 ou 닫다 sont réguliers : apprenez-les avec leur présent.',
    en: 'In 듣다, 걷다 and 묻다 (to ask), ㄷ becomes ㄹ before a vowel: 들어요, 들으세요. It stays before a consonant: 듣고. The spelling gives no warning, and 받다 and 닫다 are regular, so learn each with its present form.',
  },
  mistake: {
    wrong: '음악을 듣어요.',
    right: '음악을 들어요.',
    why: {
      fr: 'Le ㄷ de 듣다 devient ㄹ devant une voyelle.',
      en: 'The ㄷ of 듣다 becomes ㄹ before a vowel.',
    },
  },
  sentences: [
    { ko: '저는 음악을 [들어요].', cue: '듣다', fr: 'J’écoute de la musique.', en: 'I listen to music.' },
    {
      ko: '저는 매일 공원에서 [걸어요].',
      cue: '걷다',
      fr: 'Je marche tous les jours dans le parc.',
      en: 'I walk in the park every day.',
    },
    {
      ko: '저는 친구에게 길을 [물었어요].',
      cue: '묻다',
      fr: 'J’ai demandé le chemin à un ami.',
      en: 'I asked a friend the way.',
    },
    {
      ko: '이 노래를 [들으세요].',
      cue: '듣다',
      fr: 'Écoutez cette chanson.',
      en: 'Please listen to this song.',
    },
    {
      ko: '저는 어제 많이 [걸었어요].',
      cue: '걷다',
      fr: 'J’ai beaucoup marché hier.',
      en: 'I walked a lot yesterday.',
    },
    {
      ko: '저는 한국어 수업을 [들을 거예요].',
      cue: '듣다',
      fr: 'Je vais suivre un cours de coréen.',
      en: 'I’m going to take a Korean class.',
    },
    {
      ko: '저는 그 노래를 [듣고 싶어요].',
      cue: '듣다',
      fr: 'Je veux écouter cette chanson-là.',
      en: 'I want to listen to that song.',
    },
    {
      ko: '매일 삼십 분 [걸으세요].',
      cue: '걷다',
      fr: 'Marchez trente minutes tous les jours.',
      en: 'Please walk for thirty minutes every day.',
    },
    { ko: '저는 꽃을 [받았어요].', cue: '받다', fr: 'J’ai reçu des fleurs.', en: 'I received some flowers.' },
    {
      ko: '아이가 제 이름을 [물었어요].',
      cue: '묻다',
      fr: 'L’enfant a demandé mon nom.',
      en: 'The child asked my name.',
      variants: ['아이는 제 이름을 물었어요.'],
    },
  ],
};
