import type { GrammarPoint } from '../point.ts';

export const immediately: GrammarPoint = {
  id: 'immediately',
  pattern: '-자마자',
  level: 'intermediate',
  name: { fr: 'Dès que', en: 'As soon as' },
  explanation: {
    fr: 'Radical + 자마자 veut dire « dès que ». Il ne porte jamais de temps : là où le français dit « dès que je serai arrivé », seul le dernier verbe situe la phrase. Les deux sujets peuvent être différents.',
    en: 'Stem + 자마자 is “as soon as”. It never takes a tense; the last verb places the whole sentence in time. The two halves may have different subjects, and a request may follow.',
  },
  mistake: {
    wrong: '집에 왔자마자 잤어요.',
    right: '집에 오자마자 잤어요.',
    why: { fr: '자마자 ne suit jamais le passé.', en: '자마자 never follows the past.' },
  },
  sentences: [
    {
      ko: '저는 집에 [오자마자] 잤어요.',
      cue: '오다',
      fr: 'Dès que je suis rentré, j’ai dormi.',
      en: 'I slept as soon as I came home.',
    },
    {
      ko: '[도착하자마자] 전화하세요.',
      cue: '도착하다',
      fr: 'Téléphonez dès que vous serez arrivé.',
      en: 'Please phone as soon as you arrive.',
      also: ['도착하시자마자'],
    },
    {
      ko: '저는 [일어나자마자] 물을 마셔요.',
      cue: '일어나다',
      fr: 'Je bois de l’eau dès que je me lève.',
      en: 'I drink water as soon as I get up.',
    },
    {
      ko: '저는 [눕자마자] 잠들었어요.',
      cue: '눕다',
      fr: 'Dès que je me suis allongé, je me suis endormi.',
      en: 'I fell asleep as soon as I lay down.',
    },
    {
      ko: '수업이 [끝나자마자] 집에 갔어요.',
      cue: '끝나다',
      fr: 'Dès que le cours a fini, je suis rentré.',
      en: 'I went home as soon as the class ended.',
    },
    {
      ko: '문을 [열자마자] 고양이가 나갔어요.',
      cue: '열다',
      fr: 'Dès que j’ai ouvert la porte, le chat est sorti.',
      en: 'As soon as I opened the door, the cat went out.',
    },
    {
      ko: '소식을 [듣자마자] 울었어요.',
      cue: '듣다',
      fr: 'J’ai pleuré dès que j’ai appris la nouvelle.',
      en: 'I cried as soon as I heard the news.',
    },
    {
      ko: '편지를 [받자마자] 답장을 썼어요.',
      cue: '받다',
      fr: 'Dès que j’ai reçu la lettre, j’ai écrit une réponse.',
      en: 'I wrote a reply as soon as I got the letter.',
    },
    {
      ko: '형은 [졸업하자마자] 결혼했어요.',
      cue: '졸업하다',
      fr: 'Mon grand frère s’est marié dès qu’il a eu son diplôme.',
      en: 'My older brother married as soon as he graduated.',
      also: ['졸업을 하자마자'],
      variants: ['형이 졸업하자마자 결혼했어요.'],
    },
    {
      ko: '밖에 [나가자마자] 비가 왔어요.',
      cue: '나가다',
      fr: 'Dès que je suis sorti, il a plu.',
      en: 'It rained as soon as I went outside.',
    },
  ],
};
