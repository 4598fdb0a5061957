import type { GrammarPoint } from '../point.ts';

export const cause: GrammarPoint = {
  id: 'cause',
  pattern: '때문에, -기 때문에',
  level: 'beginner',
  name: { fr: 'À cause de', en: 'Because of' },
  explanation: {
    fr: 'Nom + 때문에 veut dire « à cause de ». Après un verbe ou un adjectif, 기 때문에 est un « parce que » appuyé, fréquent à l’écrit, qui accepte le passé. Il n’introduit ni ordre ni proposition. « Parce que je suis étudiant » se dit 학생이기 때문에.',
    en: 'Noun + 때문에 is “because of”. After a verb or adjective, 기 때문에 is a firm “because”, common in writing, and it can take the past. It does not lead to requests or suggestions. “Because I am a student” is 학생이기 때문에.',
  },
  mistake: {
    wrong: '바쁘 때문에 못 가요.',
    right: '바쁘기 때문에 못 가요.',
    why: { fr: 'Un radical prend 기 devant 때문에.', en: 'A stem needs 기 before 때문에.' },
  },
  sentences: [
    {
      ko: '[비 때문에] 늦었어요.',
      cue: '비',
      fr: 'J’étais en retard à cause de la pluie.',
      en: 'I was late because of the rain.',
    },
    {
      ko: '[시험 때문에] 바빠요.',
      cue: '시험',
      fr: 'Je suis occupé à cause de l’examen.',
      en: 'I’m busy because of the exam.',
    },
    {
      ko: '[모기 때문에] 못 잤어요.',
      cue: '모기',
      fr: 'Je n’ai pas pu dormir à cause des moustiques.',
      en: 'I couldn’t sleep because of the mosquitoes.',
    },
    {
      ko: '[눈 때문에] 길이 막혀요.',
      cue: '눈',
      fr: 'La route est bouchée à cause de la neige.',
      en: 'The road is jammed because of the snow.',
    },
    {
      ko: '[숙제 때문에] 놀 수 없어요.',
      cue: '숙제',
      fr: 'Je ne peux pas jouer à cause des devoirs.',
      en: 'I can’t play because of my homework.',
      variants: ['숙제 때문에 못 놀아요.'],
    },
    {
      ko: '지하철이 [빠르기 때문에] 자주 타요.',
      cue: '빠르다',
      fr: 'Je prends souvent le métro parce qu’il est rapide.',
      en: 'I often take the underground because it is fast.',
      also: ['빨라서', '빠르니까'],
    },
    {
      ko: '집이 [멀기 때문에] 일찍 일어나요.',
      cue: '멀다',
      fr: 'Je me lève tôt parce que ma maison est loin.',
      en: 'I get up early because my home is far away.',
      also: ['멀어서', '머니까'],
    },
    {
      ko: '많이 [걸었기 때문에] 피곤해요.',
      cue: '걷다',
      fr: 'Je suis fatigué parce que j’ai beaucoup marché.',
      en: 'I’m tired because I walked a lot.',
      also: ['걸어서', '걸었으니까'],
    },
    {
      ko: '저는 [학생이기 때문에] 돈이 없어요.',
      cue: '학생',
      fr: 'Je n’ai pas d’argent parce que je suis étudiant.',
      en: 'I have no money because I am a student.',
      also: ['학생이라서', '학생이어서', '학생이니까'],
    },
    {
      ko: '약속이 [있기 때문에] 못 가요.',
      cue: '있다',
      fr: 'Je ne peux pas y aller parce que j’ai un rendez-vous.',
      en: 'I can’t go because I have an appointment.',
      also: ['있어서', '있으니까'],
    },
  ],
};
