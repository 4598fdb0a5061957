import type { GrammarPoint } from '../point.ts';

export const clock: GrammarPoint = {
  id: 'clock',
  pattern: '시, 분',
  level: 'beginner',
  name: { fr: 'Dire l’heure', en: 'Telling the time' },
  explanation: {
    fr: 'L’heure mêle les deux séries : nombre coréen devant 시, sino-coréen devant 분. « Et demie » se dit 반. On compte sur douze heures, avec 오전 ou 오후 devant : 15 h se dit 오후 세 시. Le français dit « heure » dans les deux cas, mais une durée prend 시간.',
    en: 'Hours take native numbers and minutes take Sino-Korean ones: 세 시 십 분. “Half past” is 반, after the hour. 오전 (a.m.) and 오후 (p.m.) come first. 시 is “o’clock”, while 시간 counts hours spent.',
  },
  mistake: {
    wrong: '지금 삼 시예요.',
    right: '지금 세 시예요.',
    why: { fr: 'Les heures prennent les nombres coréens.', en: 'Hours take native numbers.' },
  },
  sentences: [
    {
      ko: '지금 [세 시예요].',
      cue: '3 시',
      fr: 'Il est trois heures, maintenant.',
      en: 'It’s three o’clock now.',
    },
    {
      ko: '저는 [일곱 시에] 일어나요.',
      cue: '7 시',
      fr: 'Je me lève à sept heures.',
      en: 'I get up at seven.',
    },
    {
      ko: '저는 [열두 시에] 점심을 먹어요.',
      cue: '12 시',
      fr: 'Je déjeune à midi.',
      en: 'I have lunch at twelve.',
    },
    {
      ko: '지금 [한 시 십 분이에요].',
      cue: '1 시 10 분',
      fr: 'Il est une heure dix, maintenant.',
      en: 'It’s ten past one now.',
    },
    {
      ko: '오후 [두 시에] 오세요.',
      cue: '2 시',
      fr: 'Venez à deux heures de l’après-midi.',
      en: 'Please come at two in the afternoon.',
    },
    {
      ko: '저는 [여섯 시 반에] 저녁을 먹어요.',
      cue: '6 시 반',
      fr: 'Je dîne à six heures et demie.',
      en: 'I have dinner at half past six.',
      also: ['여섯 시 삼십 분에'],
    },
    {
      ko: '저는 어제 [여덟 시간] 잤어요.',
      cue: '8 시간',
      fr: 'Hier, j’ai dormi huit heures.',
      en: 'I slept for eight hours yesterday.',
      also: ['여덟 시간을', '여덟 시간 동안'],
    },
    {
      ko: '지금 [네 시 사십오 분이에요].',
      cue: '4 시 45 분',
      fr: 'Il est quatre heures quarante-cinq, maintenant.',
      en: 'It’s four forty-five now.',
    },
    {
      ko: '저는 밤 [열한 시에] 자요.',
      cue: '11 시',
      fr: 'Je me couche à onze heures du soir.',
      en: 'I go to bed at eleven at night.',
    },
    {
      ko: '저는 친구를 [한 시간] 기다렸어요.',
      cue: '1 시간',
      fr: 'J’ai attendu un ami pendant une heure.',
      en: 'I waited an hour for a friend.',
      also: ['한 시간을', '한 시간 동안'],
    },
  ],
};
