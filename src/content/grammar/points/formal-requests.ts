import type { GrammarPoint } from '../point.ts';

export const formalRequests: GrammarPoint = {
  id: 'formal-requests',
  pattern: '-(으)십시오',
  level: 'beginner',
  name: { fr: 'L’impératif formel', en: 'Formal instructions' },
  explanation: {
    fr: '-(으)십시오 est l’impératif du style formel, le « veuillez » des annonces et des panneaux. On ajoute 십시오 après une voyelle et 으십시오 après une consonne ; un ㄹ final tombe. La négation est -지 마십시오. Dans une conversation ordinaire, -(으)세요 suffit.',
    en: '-(으)십시오 is the command of the formal style, the “kindly” of signs and announcements. Add 십시오 after a vowel and 으십시오 after a consonant; a final ㄹ drops. The negative is -지 마십시오. In ordinary conversation, -(으)세요 is enough.',
  },
  mistake: {
    wrong: '잠시 기다리십시요.',
    right: '잠시 기다리십시오.',
    why: {
      fr: 'Cette terminaison s’écrit avec 오, pas avec 요.',
      en: 'This ending is spelled with 오, not 요.',
    },
  },
  sentences: [
    {
      ko: '잠시 [기다리십시오].',
      cue: '기다리다',
      fr: 'Veuillez patienter un instant. (style formel)',
      en: 'Kindly wait a moment. (formal)',
      also: ['기다려 주십시오'],
    },
    {
      ko: '자리에 [앉으십시오].',
      cue: '앉다',
      fr: 'Veuillez vous asseoir à votre place. (style formel)',
      en: 'Kindly sit in your seat. (formal)',
      also: ['앉아 주십시오'],
    },
    {
      ko: '이쪽으로 [오십시오].',
      cue: '오다',
      fr: 'Veuillez venir par ici. (style formel)',
      en: 'Kindly come this way. (formal)',
      also: ['와 주십시오'],
    },
    {
      ko: '다음 대화를 [들으십시오].',
      cue: '듣다',
      fr: 'Veuillez écouter le dialogue suivant. (style formel)',
      en: 'Kindly listen to the following dialogue. (formal)',
      also: ['들어 주십시오'],
    },
    {
      ko: '다음 글을 [읽으십시오].',
      cue: '읽다',
      fr: 'Veuillez lire le texte suivant. (style formel)',
      en: 'Kindly read the following text. (formal)',
      also: ['읽어 주십시오'],
    },
    {
      ko: '맞는 답을 [고르십시오].',
      cue: '고르다',
      fr: 'Veuillez choisir la bonne réponse. (style formel)',
      en: 'Kindly choose the right answer. (formal)',
      also: ['골라 주십시오'],
    },
    {
      ko: '문장을 [만드십시오].',
      cue: '만들다',
      fr: 'Veuillez former une phrase. (style formel)',
      en: 'Kindly make a sentence. (formal)',
      also: ['만들어 주십시오'],
    },
    {
      ko: '계단을 [이용하십시오].',
      cue: '이용하다',
      fr: 'Veuillez emprunter l’escalier. (style formel)',
      en: 'Kindly use the stairs. (formal)',
      also: ['이용해 주십시오'],
    },
    {
      ko: '사진을 [찍지 마십시오].',
      cue: '찍다',
      fr: 'Veuillez ne pas prendre de photos. (style formel)',
      en: 'Kindly do not take photos. (formal)',
      also: ['찍지 말아 주십시오'],
    },
    {
      ko: '여기에 주소를 [쓰십시오].',
      cue: '쓰다',
      fr: 'Veuillez écrire votre adresse ici. (style formel)',
      en: 'Kindly write your address here. (formal)',
      also: ['써 주십시오'],
    },
  ],
};
