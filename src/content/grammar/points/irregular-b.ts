import type { GrammarPoint } from '../point.ts';

export const irregularB: GrammarPoint = {
  id: 'irregular-b',
  pattern: 'ㅂ 불규칙',
  level: 'beginner',
  name: { fr: 'Les irréguliers en ㅂ', en: 'Irregular stems in ㅂ' },
  explanation: {
    fr: 'Dans la plupart des adjectifs en ㅂ et quelques verbes, ㅂ devient 우 devant une voyelle : 맵다 donne 매워요 et 매울 거예요. Devant une consonne, rien ne bouge : 맵고. 돕다 fait 도와요. 입다, 잡다 et 좁다 sont réguliers.',
    en: 'In most adjectives ending in ㅂ, and a few verbs, ㅂ turns into 우 before a vowel: 맵다 gives 매워요 and 매울 거예요. It stays before a consonant: 맵고. 돕다 gives 도와요, while 입다, 잡다 and 좁다 are regular.',
  },
  mistake: {
    wrong: '김치가 맵어요.',
    right: '김치가 매워요.',
    why: { fr: 'ㅂ devient 우, et 우 + 어 donne 워.', en: 'ㅂ becomes 우, and 우 + 어 makes 워.' },
  },
  sentences: [
    {
      ko: '이 라면은 [매워요].',
      cue: '맵다',
      fr: 'Ces nouilles sont piquantes.',
      en: 'These noodles are spicy.',
      variants: ['이 라면이 매워요.'],
    },
    {
      ko: '숙제가 [쉬워요].',
      cue: '쉽다',
      fr: 'Les devoirs sont faciles.',
      en: 'The homework is easy.',
      variants: ['숙제는 쉬워요.'],
    },
    {
      ko: '시험이 [어려웠어요].',
      cue: '어렵다',
      fr: 'L’examen était difficile.',
      en: 'The exam was difficult.',
      variants: ['시험은 어려웠어요.'],
    },
    {
      ko: '역은 여기에서 [가까워요].',
      cue: '가깝다',
      fr: 'La gare est près d’ici.',
      en: 'The station is close to here.',
      variants: ['역이 여기에서 가까워요.'],
    },
    {
      ko: '커피가 너무 [뜨거워요].',
      cue: '뜨겁다',
      fr: 'Le café est trop chaud.',
      en: 'The coffee is too hot.',
      variants: ['커피는 너무 뜨거워요.'],
    },
    {
      ko: '침대에 [누우세요].',
      cue: '눕다',
      fr: 'Allongez-vous sur le lit.',
      en: 'Please lie down on the bed.',
    },
    {
      ko: '손이 [차가워요].',
      cue: '차갑다',
      fr: 'J’ai les mains froides.',
      en: 'My hands are cold.',
      variants: ['제 손이 차가워요.'],
    },
    {
      ko: '이 빵은 [부드러워요].',
      cue: '부드럽다',
      fr: 'Ce pain est moelleux.',
      en: 'This bread is soft.',
      variants: ['이 빵이 부드러워요.'],
    },
    {
      ko: '내일 시험은 [쉬울 거예요].',
      cue: '쉽다',
      fr: 'L’examen de demain sera facile.',
      en: 'Tomorrow’s exam will be easy.',
      variants: ['내일 시험이 쉬울 거예요.'],
    },
    {
      ko: '저는 침대에 [누웠어요].',
      cue: '눕다',
      fr: 'Je me suis allongé sur le lit.',
      en: 'I lay down on the bed.',
    },
  ],
};
