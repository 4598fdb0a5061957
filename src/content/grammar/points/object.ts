import type { GrammarPoint } from '../point.ts';

export const object: GrammarPoint = {
  id: 'object',
  pattern: '을/를',
  level: 'beginner',
  name: { fr: 'Le complément d’objet', en: 'The object' },
  explanation: {
    fr: 'Le complément d’objet se place avant le verbe, comme « le » dans « je le mange », et porte 을 ou 를. On met 을 après une consonne et 를 après une voyelle. À l’oral, la particule tombe souvent quand le sens est clair. Elle ne s’emploie ni devant 이에요/예요, ni avec un adjectif.',
    en: 'English shows the object by putting it after the verb; Korean puts it before the verb and tags it. The tag is 을 after a consonant and 를 after a vowel, and speech often drops it. Some verbs take a plain object where English needs a preposition: 기다리다 is “wait for”. It is not used before 이에요/예요 or with an adjective.',
  },
  mistake: {
    wrong: '저는 먹어요 빵을.',
    right: '저는 빵을 먹어요.',
    why: {
      fr: 'Le verbe ferme la phrase : l’objet passe avant lui.',
      en: 'The verb ends the sentence, so the object comes before it.',
    },
  },
  sentences: [
    { ko: '저는 [빵을] 먹어요.', cue: '빵', fr: 'Je mange du pain.', en: 'I eat bread.' },
    { ko: '저는 [커피를] 마셔요.', cue: '커피', fr: 'Je bois du café.', en: 'I drink coffee.' },
    {
      ko: '엄마는 [과일을] 사요.',
      cue: '과일',
      fr: 'Maman achète des fruits.',
      en: 'Mum is buying fruit.',
      variants: ['엄마가 과일을 사요.'],
    },
    { ko: '저는 [친구를] 기다려요.', cue: '친구', fr: 'J’attends un ami.', en: 'I’m waiting for a friend.' },
    {
      ko: '아기는 [우유를] 마셔요.',
      cue: '우유',
      fr: 'Le bébé boit du lait.',
      en: 'The baby is drinking milk.',
      variants: ['아기가 우유를 마셔요.'],
    },
    {
      ko: '아빠는 [비빔밥을] 만들어요.',
      cue: '비빔밥',
      fr: 'Papa prépare du bibimbap.',
      en: 'Dad is making bibimbap.',
      variants: ['아빠가 비빔밥을 만들어요.'],
    },
    { ko: '[김치를] 좋아해요?', cue: '김치', fr: 'Vous aimez le kimchi ?', en: 'Do you like kimchi?' },
    { ko: '저는 [한글을] 읽어요.', cue: '한글', fr: 'Je lis le hangeul.', en: 'I read Hangeul.' },
    {
      ko: '[누구를] 만나요?',
      cue: '누구',
      fr: 'Qui rencontrez-vous ?',
      en: 'Who are you meeting?',
      also: ['누굴'],
    },
    {
      ko: '저는 [선생님을] 만나요.',
      cue: '선생님',
      fr: 'Je rencontre le professeur.',
      en: 'I’m meeting the teacher.',
    },
  ],
};
