import type { GrammarPoint } from '../point.ts';

export const experience: GrammarPoint = {
  id: 'experience',
  pattern: '-(으)ㄴ 적이 있다/없다',
  level: 'beginner',
  name: { fr: 'Déjà, jamais', en: 'Ever and never' },
  explanation: {
    fr: 'Mot à mot, « il existe une fois où j’ai… ». C’est le « déjà » d’une expérience vécue et, avec 없다, « ne… jamais ». 있다 reste au présent. On le combine souvent avec 아/어 보다 : 가 본 적이 있어요. Il ne convient pas à « j’ai déjà déjeuné ».',
    en: 'Literally “there is a time when I did”, this is “have ever” and, with 없다, “have never”. 있다 stays in the present. It often joins 아/어 보다, as in 가 본 적이 있어요. Keep it for life experiences, not for “I’ve had lunch”.',
  },
  mistake: {
    wrong: '한국에 가는 적이 있어요.',
    right: '한국에 간 적이 있어요.',
    why: { fr: 'L’expérience est passée : il faut (으)ㄴ.', en: 'The experience is past, so use (으)ㄴ.' },
  },
  sentences: [
    {
      ko: '저는 제주도에 [간 적이 있어요].',
      cue: '가다',
      fr: 'Je suis déjà allé à Jeju.',
      en: 'I have been to Jeju before.',
      also: ['가 본 적이 있어요', '가 본 적 있어요', '간 적 있어요', '가 봤어요'],
    },
    {
      ko: '삼계탕을 [먹은 적이 있어요]?',
      cue: '먹다',
      fr: 'Avez-vous déjà mangé du samgyetang ?',
      en: 'Have you ever eaten samgyetang?',
      also: ['먹어 본 적이 있어요', '먹어 본 적 있어요', '먹은 적 있어요', '먹어 봤어요'],
    },
    {
      ko: '저는 비행기를 [탄 적이 없어요].',
      cue: '타다',
      fr: 'Je n’ai jamais pris l’avion.',
      en: 'I have never been on a plane.',
      also: ['타 본 적이 없어요', '타 본 적 없어요', '탄 적 없어요'],
    },
    {
      ko: '저는 이 노래를 [들은 적이 있어요].',
      cue: '듣다',
      fr: 'J’ai déjà entendu cette chanson.',
      en: 'I have heard this song before.',
      also: ['들어 본 적이 있어요', '들어 본 적 있어요', '들은 적 있어요', '들어 봤어요'],
    },
    {
      ko: '저는 외국에서 [산 적이 없어요].',
      cue: '살다',
      fr: 'Je n’ai jamais vécu à l’étranger.',
      en: 'I have never lived abroad.',
      also: ['살아 본 적이 없어요', '살아 본 적 없어요', '산 적 없어요'],
    },
    {
      ko: '저는 지갑을 [잃어버린 적이 있어요].',
      cue: '잃어버리다',
      fr: 'Il m’est arrivé de perdre mon portefeuille.',
      en: 'I have lost my wallet before.',
      also: ['잃어버린 적 있어요'],
    },
    {
      ko: '한복을 [입은 적이 있어요]?',
      cue: '입다',
      fr: 'Avez-vous déjà porté un hanbok ?',
      en: 'Have you ever worn a hanbok?',
      also: ['입어 본 적이 있어요', '입어 본 적 있어요', '입은 적 있어요', '입어 봤어요'],
    },
    {
      ko: '저는 그 사람을 [만난 적이 없어요].',
      cue: '만나다',
      fr: 'Je n’ai jamais rencontré cette personne-là.',
      en: 'I have never met that person.',
      also: ['만나 본 적이 없어요', '만나 본 적 없어요', '만난 적 없어요'],
    },
    {
      ko: '저는 태권도를 [배운 적이 있어요].',
      cue: '배우다',
      fr: 'J’ai déjà pris des cours de taekwondo.',
      en: 'I have learnt taekwondo before.',
      also: ['배워 본 적이 있어요', '배워 본 적 있어요', '배운 적 있어요', '배워 봤어요'],
    },
    {
      ko: '저는 수업에 [늦은 적이 없어요].',
      cue: '늦다',
      fr: 'Je n’ai jamais été en retard au cours.',
      en: 'I have never been late for class.',
      also: ['늦은 적 없어요', '늦어 본 적이 없어요'],
    },
  ],
};
