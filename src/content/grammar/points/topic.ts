import type { GrammarPoint } from '../point.ts';

export const topic: GrammarPoint = {
  id: 'topic',
  pattern: '은/는',
  level: 'beginner',
  name: { fr: 'Le thème de la phrase', en: 'The topic' },
  explanation: {
    fr: '은/는 suit le mot dont on va parler, un peu comme « moi, je… » ou « le kimchi, c’est… ». On met 은 après une consonne et 는 après une voyelle. Cette particule sert à se présenter, à définir une chose ou à en opposer deux. Elle ne suit pas un mot interrogatif comme 누구 (qui), car un thème est déjà connu.',
    en: '은/는 marks what you are about to talk about, like a light “as for”. It is 은 after a consonant and 는 after a vowel. Use it to introduce yourself, to say what something is in general, or to set two things side by side. It does not follow a question word such as 누구 (who), since a topic is something already known.',
  },
  mistake: {
    wrong: '선생님는 한국 사람이에요.',
    right: '선생님은 한국 사람이에요.',
    why: { fr: 'Après une consonne, la particule est 은.', en: 'After a consonant, the particle is 은.' },
  },
  contrasts: ['subject'],
  sentences: [
    {
      ko: '안녕하세요. [저는] 학생이에요.',
      cue: '저',
      fr: 'Bonjour. Je suis étudiant.',
      en: 'Hello. I’m a student.',
      also: ['전'],
    },
    {
      ko: '[김치는] 한국 음식이에요.',
      cue: '김치',
      fr: 'Le kimchi, c’est un plat coréen.',
      en: 'Kimchi is a Korean dish.',
    },
    {
      ko: '[수박은] 과일이에요.',
      cue: '수박',
      fr: 'La pastèque, c’est un fruit.',
      en: 'Watermelon is a fruit.',
    },
    {
      ko: '[당근은] 채소예요.',
      cue: '당근',
      fr: 'La carotte, c’est un légume.',
      en: 'The carrot is a vegetable.',
    },
    {
      ko: '저는 학생이에요. [엄마는] 선생님이에요.',
      cue: '엄마',
      fr: 'Je suis étudiant. Maman, elle, est professeure.',
      en: 'I’m a student. As for Mum, she’s a teacher.',
    },
    {
      ko: '포도는 과일이에요. [오이는] 채소예요.',
      cue: '오이',
      fr: 'Le raisin est un fruit. Le concombre, lui, est un légume.',
      en: 'Grapes are a fruit. As for cucumber, it’s a vegetable.',
    },
    {
      ko: '[남편은] 한국 사람이에요.',
      cue: '남편',
      fr: 'Mon mari, lui, est coréen.',
      en: 'As for my husband, he’s Korean.',
    },
    {
      ko: '[아들은] 학생이에요.',
      cue: '아들',
      fr: 'Mon fils, lui, est étudiant.',
      en: 'As for my son, he’s a student.',
    },
    {
      ko: '반갑습니다. [저는] 한국어 선생님이에요.',
      cue: '저',
      fr: 'Enchanté. Je suis professeur de coréen.',
      en: 'Nice to meet you. I’m a Korean language teacher.',
      also: ['전'],
    },
    {
      ko: '[비빔밥은] 한국 음식이에요.',
      cue: '비빔밥',
      fr: 'Le bibimbap, c’est un plat coréen.',
      en: 'Bibimbap is a Korean dish.',
    },
  ],
};
