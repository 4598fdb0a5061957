import type { GrammarPoint } from '../point.ts';

export const irregularEu: GrammarPoint = {
  id: 'irregular-eu',
  pattern: 'ㅡ 탈락',
  level: 'beginner',
  name: { fr: 'Les radicaux en ㅡ', en: 'Stems ending in ㅡ' },
  explanation: {
    fr: 'Devant 아 ou 어, le ㅡ final s’élide, comme le « e » de « le » devant une voyelle. La syllabe précédente décide alors : 아 si elle contient ㅏ ou ㅗ (바빠요), 어 sinon (예뻐요). Un radical d’une seule syllabe prend 어 : 써요.',
    en: 'A stem’s final ㅡ drops before 아 or 어, much as the “e” of “make” does in “making”. Look at the syllable before it: ㅏ or ㅗ calls for 아 (바빠요), anything else for 어 (예뻐요). One-syllable stems take 어: 써요.',
  },
  mistake: {
    wrong: '오늘 바뻐요.',
    right: '오늘 바빠요.',
    why: { fr: 'La syllabe 바 contient ㅏ : il faut 아.', en: '바 has ㅏ, so the ending is 아.' },
  },
  contrasts: ['irregular-reu'],
  sentences: [
    { ko: '저는 오늘 [바빠요].', cue: '바쁘다', fr: 'Je suis occupé aujourd’hui.', en: 'I’m busy today.' },
    {
      ko: '이 옷은 [예뻐요].',
      cue: '예쁘다',
      fr: 'Ce vêtement est joli.',
      en: 'These clothes are pretty.',
      variants: ['이 옷이 예뻐요.'],
    },
    { ko: '다리가 [아파요].', cue: '아프다', fr: 'J’ai mal à la jambe.', en: 'My leg hurts.' },
    { ko: '저는 이름을 [썼어요].', cue: '쓰다', fr: 'J’ai écrit mon nom.', en: 'I wrote my name.' },
    {
      ko: '우리 학교는 [커요].',
      cue: '크다',
      fr: 'Notre école est grande.',
      en: 'Our school is big.',
      variants: ['우리 학교가 커요.'],
    },
    {
      ko: '저는 컴퓨터를 [껐어요].',
      cue: '끄다',
      fr: 'J’ai éteint l’ordinateur.',
      en: 'I turned off the computer.',
    },
    { ko: '배가 [고파요].', cue: '고프다', fr: 'J’ai faim.', en: 'I’m hungry.' },
    { ko: '저는 어제 [아팠어요].', cue: '아프다', fr: 'J’étais malade hier.', en: 'I was ill yesterday.' },
    {
      ko: '주말에 [바빴어요]?',
      cue: '바쁘다',
      fr: 'Vous étiez occupé ce week-end ?',
      en: 'Were you busy at the weekend?',
    },
    {
      ko: '이 커피는 [써요].',
      cue: '쓰다',
      fr: 'Ce café est amer.',
      en: 'This coffee is bitter.',
      variants: ['이 커피가 써요.'],
    },
  ],
};
