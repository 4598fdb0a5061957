import type { GrammarPoint } from '../point.ts';

export const timeSince: GrammarPoint = {
  id: 'time-since',
  pattern: '-(으)ㄴ 지',
  level: 'intermediate',
  name: { fr: 'Cela fait… que', en: 'How long since' },
  explanation: {
    fr: 'Pour dire « cela fait deux ans que », on met -(으)ㄴ 지 après le verbe, puis la durée et 됐어요. On ajoute ㄴ après une voyelle et 은 après une consonne ; un ㄹ final tombe. Le français garde le présent si l’action continue (« que j’apprends »), mais le coréen emploie toujours cette forme du passé. 지 s’écrit ici séparément.',
    en: 'For “it has been two years since” or “I have been doing it for two years”, put -(으)ㄴ 지 on the verb, then the length of time and 됐어요. Add ㄴ after a vowel and 은 after a consonant; a final ㄹ drops. The form is the same whether the action is over or still going on. This 지 is written as a separate word.',
  },
  mistake: {
    wrong: '한국어를 배우는 지 일 년 됐어요.',
    right: '한국어를 배운 지 일 년 됐어요.',
    why: {
      fr: 'On compte depuis le début, qui est passé : il faut -(으)ㄴ.',
      en: 'You count from the start, which is past, so use -(으)ㄴ.',
    },
  },
  sentences: [
    {
      ko: '한국에 [온 지] 일 년 됐어요.',
      cue: '오다',
      fr: 'Cela fait un an que je suis arrivé en Corée.',
      en: 'It has been a year since I came to Korea.',
      variants: ['한국에 온 지 일 년이 됐어요.'],
    },
    {
      ko: '한국어를 [배운 지] 얼마나 됐어요?',
      cue: '배우다',
      fr: 'Cela fait combien de temps que vous apprenez le coréen ?',
      en: 'How long have you been learning Korean?',
      also: ['배우신 지'],
    },
    {
      ko: '서울에 [산 지] 삼 년 됐어요.',
      cue: '살다',
      fr: 'Cela fait trois ans que j’habite à Séoul.',
      en: 'I have been living in Seoul for three years.',
      variants: ['서울에 산 지 삼 년이 됐어요.'],
    },
    {
      ko: '[결혼한 지] 십 년 됐어요.',
      cue: '결혼하다',
      fr: 'Cela fait dix ans que nous sommes mariés.',
      en: 'It has been ten years since we married.',
      variants: ['결혼한 지 십 년이 됐어요.'],
    },
    {
      ko: '약을 [먹은 지] 두 시간 됐어요.',
      cue: '먹다',
      fr: 'Cela fait deux heures que j’ai pris le médicament.',
      en: 'It has been two hours since I took the medicine.',
      variants: ['약을 먹은 지 두 시간이 됐어요.'],
    },
    {
      ko: '버스를 [기다린 지] 이십 분 됐어요.',
      cue: '기다리다',
      fr: 'Cela fait vingt minutes que j’attends le bus.',
      en: 'I have been waiting for the bus for twenty minutes.',
      variants: ['버스를 기다린 지 이십 분이 됐어요.'],
    },
    {
      ko: '담배를 [끊은 지] 한 달 됐어요.',
      cue: '끊다',
      fr: 'Cela fait un mois que j’ai arrêté de fumer.',
      en: 'It has been a month since I gave up smoking.',
      variants: ['담배를 끊은 지 한 달이 됐어요.'],
    },
    {
      ko: '이 집을 [지은 지] 오래됐어요.',
      cue: '짓다',
      fr: 'Cela fait longtemps qu’on a construit cette maison.',
      en: 'It has been a long time since this house was built.',
    },
    {
      ko: '여기에서 [일한 지] 일주일 됐어요.',
      cue: '일하다',
      fr: 'Cela fait une semaine que je travaille ici.',
      en: 'I have been working here for a week.',
      variants: ['여기에서 일한 지 일주일이 됐어요.'],
    },
    {
      ko: '기차가 [떠난 지] 오 분 됐어요.',
      cue: '떠나다',
      fr: 'Cela fait cinq minutes que le train est parti.',
      en: 'It has been five minutes since the train left.',
      variants: ['기차가 떠난 지 오 분이 됐어요.'],
    },
  ],
};
