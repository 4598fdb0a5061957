import type { GrammarPoint } from '../point.ts';

export const attempt: GrammarPoint = {
  id: 'attempt',
  pattern: '-아/어 보다',
  level: 'beginner',
  name: { fr: 'Essayer', en: 'Trying something' },
  explanation: {
    fr: 'Après le présent sans 요, 보다 veut dire « faire pour voir », comme dans « goûtez voir ». 아/어 보세요 est un conseil aimable, et 아/어 봤어요 dit qu’on en a déjà fait l’expérience. Il n’exprime pas l’effort de « essayer de réussir ».',
    en: 'Drop 요 from the present and add 보다: “do it and see”. It is “try doing”, not “try hard to do”. 아/어 보세요 is a friendly recommendation, and 아/어 봤어요 says that you have tried something.',
  },
  mistake: {
    wrong: '김치를 먹고 보세요.',
    right: '김치를 먹어 보세요.',
    why: { fr: '보다 suit la forme en 아/어.', en: '보다 follows the 아/어 form.' },
  },
  sentences: [
    {
      ko: '이 김치를 [먹어 보세요].',
      cue: '먹다',
      fr: 'Goûtez ce kimchi.',
      en: 'Please try this kimchi.',
      also: ['드셔 보세요'],
    },
    {
      ko: '이 노래를 [들어 보세요].',
      cue: '듣다',
      fr: 'Écoutez cette chanson, pour voir.',
      en: 'Please try listening to this song.',
    },
    {
      ko: '한국에 [가 봤어요]?',
      cue: '가다',
      fr: 'Êtes-vous déjà allé en Corée ?',
      en: 'Have you been to Korea?',
      also: ['가 보셨어요'],
    },
    {
      ko: '저는 녹차를 [마셔 봤어요].',
      cue: '마시다',
      fr: 'J’ai déjà goûté le thé vert.',
      en: 'I’ve tried green tea.',
    },
    {
      ko: '이 바지를 [입어 봐도 돼요]?',
      cue: '입다',
      fr: 'Puis-je essayer ce pantalon ?',
      en: 'May I try on these trousers?',
      also: ['입어 봐도 될까요', '입어 봐도 괜찮아요'],
    },
    {
      ko: '한국어로 [말해 보세요].',
      cue: '말하다',
      fr: 'Essayez de le dire en coréen.',
      en: 'Please try saying it in Korean.',
      also: ['말씀해 보세요'],
    },
    {
      ko: '저는 배를 [타 보고 싶어요].',
      cue: '타다',
      fr: 'J’ai envie d’essayer de prendre le bateau.',
      en: 'I want to try going on a boat.',
    },
    {
      ko: '저는 비빔밥을 [만들어 봤어요].',
      cue: '만들다',
      fr: 'J’ai essayé de faire du bibimbap.',
      en: 'I tried making bibimbap.',
    },
    {
      ko: '이름을 한글로 [써 보세요].',
      cue: '쓰다',
      fr: 'Essayez d’écrire votre nom en hangeul.',
      en: 'Please try writing your name in Hangeul.',
    },
    {
      ko: '이 책을 [읽어 보세요].',
      cue: '읽다',
      fr: 'Lisez ce livre, pour voir.',
      en: 'Please try reading this book.',
    },
  ],
};
