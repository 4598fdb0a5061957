import type { GrammarPoint } from '../point.ts';

export const irregularL: GrammarPoint = {
  id: 'irregular-l',
  pattern: 'ㄹ 탈락',
  level: 'beginner',
  name: { fr: 'Les radicaux en ㄹ', en: 'Stems ending in ㄹ' },
  explanation: {
    fr: 'Tous les radicaux en ㄹ suivent deux règles. Ils ne prennent pas le 으 des terminaisons, comme s’ils finissaient par une voyelle. Et leur ㄹ tombe devant ㄴ, ㅂ, ㅅ ou un autre ㄹ final : 삽니다, 사세요, 살 거예요. Ailleurs, il reste : 살아요, 살고.',
    en: 'Every stem ending in ㄹ follows two rules. It takes the endings meant for vowels, without 으. And it loses its ㄹ before ㄴ, ㅂ, ㅅ or another final ㄹ: 삽니다, 사세요, 살 거예요. Elsewhere the ㄹ stays: 살아요, 살고.',
  },
  mistake: {
    wrong: '저는 그 사람을 알습니다.',
    right: '저는 그 사람을 압니다.',
    why: { fr: 'ㄹ tombe, et l’on ajoute ㅂ니다.', en: 'ㄹ drops, and ㅂ니다 is added.' },
  },
  sentences: [
    {
      ko: '저는 그 사람을 [압니다].',
      cue: '알다',
      fr: 'Je connais cette personne-là. (style formel)',
      en: 'I know that person. (formal style)',
    },
    {
      ko: '학교가 [멉니까]?',
      cue: '멀다',
      fr: 'L’école est-elle loin ? (style formel)',
      en: 'Is the school far? (formal style)',
      variants: ['학교는 멉니까?'],
    },
    { ko: '샐러드를 [만드세요].', cue: '만들다', fr: 'Préparez une salade.', en: 'Please make a salad.' },
    {
      ko: '저는 한국에서 [살 거예요].',
      cue: '살다',
      fr: 'Je vais vivre en Corée.',
      en: 'I’m going to live in Korea.',
    },
    {
      ko: '은행은 아홉 시에 문을 [엽니다].',
      cue: '열다',
      fr: 'La banque ouvre à neuf heures. (style formel)',
      en: 'The bank opens at nine. (formal style)',
      variants: ['은행이 아홉 시에 문을 엽니다.'],
    },
    { ko: '이 문제를 [푸세요].', cue: '풀다', fr: 'Résolvez ce problème.', en: 'Please solve this problem.' },
    {
      ko: '이 수박은 [답니다].',
      cue: '달다',
      fr: 'Cette pastèque est sucrée. (style formel)',
      en: 'This watermelon is sweet. (formal style)',
      variants: ['이 수박이 답니다.'],
    },
    { ko: '뭐 [만들까요]?', cue: '만들다', fr: 'Que pourrait-on préparer ?', en: 'What shall we make?' },
    {
      ko: '아기가 [울고 있어요].',
      cue: '울다',
      fr: 'Le bébé est en train de pleurer.',
      en: 'The baby is crying.',
      variants: ['아기는 울고 있어요.'],
    },
    {
      ko: '일이 [힘듭니다].',
      cue: '힘들다',
      fr: 'Le travail est dur. (style formel)',
      en: 'The work is hard. (formal style)',
    },
  ],
};
