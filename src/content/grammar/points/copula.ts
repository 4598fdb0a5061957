import type { GrammarPoint } from '../point.ts';

export const copula: GrammarPoint = {
  id: 'copula',
  pattern: '이에요/예요',
  level: 'beginner',
  name: { fr: 'Dire ce que c’est', en: 'Saying what something is' },
  explanation: {
    fr: 'Pour dire « c’est… » ou « je suis… » avec un nom, on colle 이에요 ou 예요 à ce nom, sans espace. On met 이에요 après une consonne (학생이에요) et 예요 après une voyelle (친구예요). La forme est la même à toutes les personnes, il n’y a pas d’article, et le sujet se sous-entend. Pour poser une question, il suffit de monter la voix, comme dans « C’est du lait ? ».',
    en: 'One ending does the work of “am”, “is” and “are” with a noun, and it is written onto that noun. Use 이에요 after a consonant (학생이에요) and 예요 after a vowel (친구예요). You need no “a” or “the”, and “I” or “it” is left out when it is obvious. A question keeps the same word order: only your voice rises.',
  },
  mistake: {
    wrong: '학생예요.',
    right: '학생이에요.',
    why: {
      fr: '학생 finit par une consonne : il faut 이에요.',
      en: '학생 ends in a consonant, so it takes 이에요.',
    },
  },
  sentences: [
    { ko: '[물이에요].', cue: '물', fr: 'C’est de l’eau.', en: 'It’s water.' },
    { ko: '[우유예요].', cue: '우유', fr: 'C’est du lait.', en: 'It’s milk.' },
    { ko: '[학생이에요].', cue: '학생', fr: 'Je suis étudiant.', en: 'I’m a student.' },
    { ko: '[커피예요]?', cue: '커피', fr: 'C’est du café ?', en: 'Is it coffee?' },
    { ko: '네, [김치예요].', cue: '김치', fr: 'Oui, c’est du kimchi.', en: 'Yes, it’s kimchi.' },
    {
      ko: '한국 [사람이에요]?',
      cue: '사람',
      fr: 'Vous êtes coréen ?',
      en: 'Are you Korean?',
      variants: ['한국인이에요?'],
    },
    { ko: '아니요, [소금이에요].', cue: '소금', fr: 'Non, c’est du sel.', en: 'No, it’s salt.' },
    { ko: '딸기 [주스예요].', cue: '주스', fr: 'C’est du jus de fraise.', en: 'It’s strawberry juice.' },
    { ko: '한국 [음식이에요].', cue: '음식', fr: 'C’est un plat coréen.', en: 'It’s Korean food.' },
    { ko: '네, [친구예요].', cue: '친구', fr: 'Oui, c’est un ami.', en: 'Yes, it’s a friend.' },
  ],
};
