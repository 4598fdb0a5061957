import type { GrammarPoint } from '../point.ts';

export const background: GrammarPoint = {
  id: 'background',
  pattern: '-는데, -(으)ㄴ데',
  level: 'beginner',
  name: { fr: 'Planter le décor', en: 'Setting the scene' },
  explanation: {
    fr: 'Cette terminaison pose un contexte avant une question, une demande ou un contraste ; le français se contente souvent d’une virgule ou de « mais ». Les verbes, 있다, 없다 et le passé prennent 는데 ; les adjectifs, (으)ㄴ데 ; les noms, 인데.',
    en: 'This ending gives background for a question, a request or a contrast, where English uses “and”, “but” or just a pause. Verbs, 있다, 없다 and past forms take 는데; adjectives take (으)ㄴ데; nouns take 인데.',
  },
  mistake: {
    wrong: '날씨가 좋는데 산책할까요?',
    right: '날씨가 좋은데 산책할까요?',
    why: { fr: 'Un adjectif prend (으)ㄴ데.', en: 'An adjective takes (으)ㄴ데.' },
  },
  contrasts: ['but'],
  sentences: [
    {
      ko: '비가 [오는데] 우산 있어요?',
      cue: '오다',
      fr: 'Il pleut, vous avez un parapluie ?',
      en: 'It’s raining; do you have an umbrella?',
      variants: ['비가 오는데 우산이 있어요?'],
    },
    {
      ko: '날씨가 [좋은데] 산책할까요?',
      cue: '좋다',
      fr: 'Il fait beau, si on se promenait ?',
      en: 'It’s nice weather; shall we go for a walk?',
      also: ['좋으니까'],
    },
    {
      ko: '표가 두 장 [있는데] 같이 갈래요?',
      cue: '있다',
      fr: 'J’ai deux billets, ça vous dit d’y aller ensemble ?',
      en: 'I have two tickets; would you like to go together?',
    },
    {
      ko: '어제 영화를 [봤는데] 재미있었어요.',
      cue: '보다',
      fr: 'J’ai vu un film hier, et c’était intéressant.',
      en: 'I saw a film yesterday, and it was interesting.',
    },
    {
      ko: '이 옷은 [예쁜데] 너무 비싸요.',
      cue: '예쁘다',
      fr: 'Ce vêtement est joli, mais trop cher.',
      en: 'These clothes are pretty, but too expensive.',
      also: ['예쁘지만'],
      variants: ['이 옷이 예쁜데 너무 비싸요.'],
    },
    {
      ko: '이 사람은 제 [동생인데] 대학생이에요.',
      cue: '동생',
      fr: 'Cette personne est mon petit frère, il est étudiant.',
      en: 'This is my younger brother; he’s a university student.',
      also: ['동생이고'],
    },
    {
      ko: '좀 [추운데] 창문을 닫아도 돼요?',
      cue: '춥다',
      fr: 'Il fait un peu froid, puis-je fermer la fenêtre ?',
      en: 'It’s a bit cold; may I close the window?',
    },
    {
      ko: '저는 서울에 [사는데] 가족은 부산에 살아요.',
      cue: '살다',
      fr: 'J’habite à Séoul, mais ma famille habite à Busan.',
      en: 'I live in Seoul, but my family lives in Busan.',
      also: ['살지만'],
    },
    {
      ko: '[전화했는데] 친구가 안 받았어요.',
      cue: '전화하다',
      fr: 'J’ai appelé, mais mon ami n’a pas répondu.',
      en: 'I phoned, but my friend didn’t answer.',
      also: ['전화했지만'],
    },
    {
      ko: '은행을 [찾는데] 어디에 있어요?',
      cue: '찾다',
      fr: 'Je cherche la banque, où est-elle ?',
      en: 'I’m looking for the bank; where is it?',
      also: ['찾고 있는데'],
    },
  ],
};
