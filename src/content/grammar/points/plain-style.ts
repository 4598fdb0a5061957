import type { GrammarPoint } from '../point.ts';

export const plainStyle: GrammarPoint = {
  id: 'plain-style',
  pattern: '-(느)ㄴ다',
  level: 'intermediate',
  name: { fr: 'Le style de l’écrit', en: 'The plain written style' },
  explanation: {
    fr: 'Livres, journaux et rédactions ne s’adressent à personne : ni « tu » ni « vous ». Au présent, un verbe prend ㄴ다 après une voyelle, 는다 après une consonne ; ㄹ tombe. Les adjectifs, 있다, 없다 et le passé prennent 다, les noms (이)다. « Je » se dit 나.',
    en: 'Books, news and essays address nobody, so they use this neutral style. In the present, verbs take ㄴ다 after a vowel and 는다 after a consonant; ㄹ drops. Adjectives, 있다, 없다 and past forms take 다, and nouns (이)다. “I” is 나.',
  },
  mistake: {
    wrong: '날씨가 좋는다.',
    right: '날씨가 좋다.',
    why: { fr: 'Un adjectif garde sa forme en 다.', en: 'An adjective keeps its 다 form.' },
  },
  contrasts: ['casual'],
  sentences: [
    {
      ko: '나는 매일 학교에 [간다].',
      cue: '가다',
      fr: 'Je vais à l’école tous les jours. (style écrit)',
      en: 'I go to school every day. (written style)',
    },
    {
      ko: '토끼는 당근을 [먹는다].',
      cue: '먹다',
      fr: 'Le lapin mange des carottes. (style écrit)',
      en: 'Rabbits eat carrots. (written style)',
      variants: ['토끼가 당근을 먹는다.'],
    },
    {
      ko: '고래는 바다에 [산다].',
      cue: '살다',
      fr: 'La baleine vit dans la mer. (style écrit)',
      en: 'Whales live in the sea. (written style)',
      variants: ['고래가 바다에 산다.'],
    },
    {
      ko: '한국의 겨울은 [춥다].',
      cue: '춥다',
      fr: 'L’hiver coréen est froid. (style écrit)',
      en: 'Korea’s winter is cold. (written style)',
    },
    {
      ko: '서울은 한국의 [수도이다].',
      cue: '수도',
      fr: 'Séoul est la capitale de la Corée. (style écrit)',
      en: 'Seoul is the capital of Korea. (written style)',
      also: ['수도다'],
    },
    {
      ko: '나는 어제 친구를 [만났다].',
      cue: '만나다',
      fr: 'Hier, j’ai rencontré un ami. (style écrit)',
      en: 'I met a friend yesterday. (written style)',
    },
    {
      ko: '나는 밤에 음악을 [듣는다].',
      cue: '듣다',
      fr: 'J’écoute de la musique la nuit. (style écrit)',
      en: 'I listen to music at night. (written style)',
    },
    {
      ko: '서울에는 산이 [많다].',
      cue: '많다',
      fr: 'À Séoul, il y a beaucoup de montagnes. (style écrit)',
      en: 'There are many mountains in Seoul. (written style)',
    },
    {
      ko: '나는 고기를 [먹지 않는다].',
      cue: '먹다',
      fr: 'Je ne mange pas de viande. (style écrit)',
      en: 'I do not eat meat. (written style)',
      also: ['안 먹는다'],
    },
    {
      ko: '나는 내년에 [졸업할 것이다].',
      cue: '졸업하다',
      fr: 'J’aurai mon diplôme l’an prochain. (style écrit)',
      en: 'I will graduate next year. (written style)',
      also: ['졸업할 거다', '졸업한다'],
    },
  ],
};
