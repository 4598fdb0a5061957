import type { GrammarPoint } from '../point.ts';

export const intention: GrammarPoint = {
  id: 'intention',
  pattern: '-(으)려고',
  level: 'beginner',
  name: { fr: 'Pour, compter faire', en: 'Intending to' },
  explanation: {
    fr: '(으)려고 donne le but, comme « pour » + infinitif, avec le même sujet des deux côtés. Contrairement à (으)러, il précède n’importe quelle action, mais pas un ordre ni une proposition. (으)려고 해요 veut dire « je compte ». On écrit 려고 après une voyelle ou ㄹ.',
    en: '(으)려고 is “in order to”, with the same subject in both halves. Unlike (으)러, any action may follow, though not a request or a suggestion. (으)려고 해요 is “I plan to”. Write 려고 after a vowel or ㄹ, and 으려고 otherwise.',
  },
  mistake: {
    wrong: '한국에 가러 돈을 모아요.',
    right: '한국에 가려고 돈을 모아요.',
    why: {
      fr: '모으다 n’est pas un déplacement : il faut (으)려고.',
      en: '모으다 is not a movement, so use (으)려고.',
    },
  },
  contrasts: ['purpose'],
  sentences: [
    {
      ko: '저는 한국에 [가려고] 돈을 모아요.',
      cue: '가다',
      fr: 'J’économise pour aller en Corée.',
      en: 'I’m saving money to go to Korea.',
      also: ['가기 위해', '가기 위해서'],
    },
    {
      ko: '친구에게 [주려고] 꽃을 샀어요.',
      cue: '주다',
      fr: 'J’ai acheté des fleurs pour les offrir à un ami.',
      en: 'I bought flowers to give to a friend.',
      also: ['주기 위해', '주기 위해서'],
    },
    {
      ko: '사진을 [찍으려고] 일어섰어요.',
      cue: '찍다',
      fr: 'Je me suis levé pour prendre une photo.',
      en: 'I stood up to take a photo.',
      also: ['찍기 위해', '찍기 위해서'],
    },
    {
      ko: '케이크를 [만들려고] 계란을 샀어요.',
      cue: '만들다',
      fr: 'J’ai acheté des œufs pour faire un gâteau.',
      en: 'I bought eggs to make a cake.',
      also: ['만들기 위해', '만들기 위해서'],
    },
    {
      ko: '음악을 [들으려고] 컴퓨터를 켰어요.',
      cue: '듣다',
      fr: 'J’ai allumé l’ordinateur pour écouter de la musique.',
      en: 'I turned on the computer to listen to music.',
      also: ['듣기 위해', '듣기 위해서'],
    },
    {
      ko: '기차를 [타려고] 일찍 일어났어요.',
      cue: '타다',
      fr: 'Je me suis levé tôt pour prendre le train.',
      en: 'I got up early to take the train.',
      also: ['타기 위해', '타기 위해서'],
    },
    {
      ko: '저는 주말에 [쉬려고 해요].',
      cue: '쉬다',
      fr: 'Je compte me reposer ce week-end.',
      en: 'I plan to rest at the weekend.',
      also: ['쉬려고요'],
    },
    {
      ko: '저는 이 소설을 [읽으려고 해요].',
      cue: '읽다',
      fr: 'Je compte lire ce roman.',
      en: 'I plan to read this novel.',
      also: ['읽으려고요'],
    },
    {
      ko: '저는 피아노를 [배우려고 해요].',
      cue: '배우다',
      fr: 'Je compte apprendre le piano.',
      en: 'I plan to learn the piano.',
      also: ['배우려고요'],
    },
    {
      ko: '저는 어제 [전화하려고 했어요].',
      cue: '전화하다',
      fr: 'Je comptais téléphoner hier.',
      en: 'I meant to phone yesterday.',
      also: ['전화를 하려고 했어요'],
    },
  ],
};
