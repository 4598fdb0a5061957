import type { GrammarPoint } from '../point.ts';

export const request: GrammarPoint = {
  id: 'request',
  pattern: '-(으)세요',
  level: 'beginner',
  name: { fr: 'Demander poliment', en: 'Polite requests' },
  explanation: {
    fr: 'C’est l’impératif de « vous » : une consigne ou une invitation polie. Ôtez 다, puis ajoutez 세요 après une voyelle, 으세요 après une consonne. Un radical en ㄹ perd son ㄹ : 열다 donne 여세요. Pour « mangez » et « dormez », on préfère 드세요 et 주무세요.',
    en: 'This ending tells or invites someone to do something, with the “please” built in. Add 세요 to a stem that ends in a vowel and 으세요 to one that ends in a consonant. A final ㄹ drops: 열다 gives 여세요. Never use it about yourself.',
  },
  mistake: {
    wrong: '여기 앉세요.',
    right: '여기 앉으세요.',
    why: { fr: 'Après une consonne, il faut 으세요.', en: 'After a consonant, it is 으세요.' },
  },
  contrasts: ['prohibition'],
  sentences: [
    {
      ko: '여기에 [앉으세요].',
      cue: '앉다',
      fr: 'Asseyez-vous ici.',
      en: 'Please sit here.',
      variants: ['여기 앉으세요.'],
    },
    { ko: '내일 [오세요].', cue: '오다', fr: 'Venez demain.', en: 'Please come tomorrow.' },
    { ko: '이 책을 [읽으세요].', cue: '읽다', fr: 'Lisez ce livre.', en: 'Please read this book.' },
    {
      ko: '거실에서 [기다리세요].',
      cue: '기다리다',
      fr: 'Attendez dans le salon.',
      en: 'Please wait in the living room.',
    },
    { ko: '손을 [씻으세요].', cue: '씻다', fr: 'Lavez-vous les mains.', en: 'Please wash your hands.' },
    { ko: '창문을 [여세요].', cue: '열다', fr: 'Ouvrez la fenêtre.', en: 'Please open the window.' },
    { ko: '문을 [닫으세요].', cue: '닫다', fr: 'Fermez la porte.', en: 'Please close the door.' },
    {
      ko: '여기에 이름을 [쓰세요].',
      cue: '쓰다',
      fr: 'Écrivez votre nom ici.',
      en: 'Please write your name here.',
    },
    { ko: '집에서 [쉬세요].', cue: '쉬다', fr: 'Reposez-vous à la maison.', en: 'Please rest at home.' },
    { ko: '지금 [시작하세요].', cue: '시작하다', fr: 'Commencez maintenant.', en: 'Please start now.' },
  ],
};
