import type { GrammarPoint } from '../point.ts';

export const wish: GrammarPoint = {
  id: 'wish',
  pattern: '-았으면/었으면 좋겠다',
  level: 'intermediate',
  name: { fr: 'Si seulement…', en: 'I wish, I hope' },
  explanation: {
    fr: 'Cette tournure dit mot à mot « ce serait bien si », et rend « j’aimerais que ». Prenez le passé, et remplacez 어요 par 으면 좋겠어요. Comme l’imparfait de « si seulement il faisait beau », ce passé ne parle pas du passé ; -(으)면 좋겠어요 se dit aussi. Contrairement à -고 싶다, le souhait peut porter sur ce qui ne dépend pas de vous.',
    en: 'This is “I wish” or “I hope”; literally, “it would be good if”. Take the past and swap 어요 for 으면 좋겠어요. As in “I wish I had time”, the past form is not about the past, and -(으)면 좋겠어요 is also used. Unlike -고 싶다, it can wish for things that are out of your hands.',
  },
  mistake: {
    wrong: '비가 오고 싶어요.',
    right: '비가 왔으면 좋겠어요.',
    why: {
      fr: '-고 싶다 ne vaut que pour ce que l’on veut faire soi-même.',
      en: '-고 싶다 is only for what you want to do yourself.',
    },
  },
  contrasts: ['want'],
  sentences: [
    {
      ko: '내일 날씨가 [맑았으면 좋겠어요].',
      cue: '맑다',
      fr: 'J’aimerais que le temps soit dégagé demain.',
      en: 'I hope the weather is clear tomorrow.',
      also: ['맑으면 좋겠어요'],
    },
    {
      ko: '눈이 [왔으면 좋겠어요].',
      cue: '오다',
      fr: 'J’aimerais qu’il neige.',
      en: 'I wish it would snow.',
      also: ['오면 좋겠어요'],
    },
    {
      ko: '시간이 더 [있었으면 좋겠어요].',
      cue: '있다',
      fr: 'Si seulement j’avais plus de temps.',
      en: 'I wish I had more time.',
      also: ['있으면 좋겠어요'],
    },
    {
      ko: '감기가 빨리 [나았으면 좋겠어요].',
      cue: '낫다',
      fr: 'J’aimerais que ce rhume guérisse vite.',
      en: 'I hope my cold gets better quickly.',
      also: ['나으면 좋겠어요'],
    },
    {
      ko: '시험이 [쉬웠으면 좋겠어요].',
      cue: '쉽다',
      fr: 'J’aimerais que l’examen soit facile.',
      en: 'I hope the exam is easy.',
      also: ['쉬우면 좋겠어요'],
    },
    {
      ko: '가족이 모두 [건강했으면 좋겠어요].',
      cue: '건강하다',
      fr: 'J’aimerais que toute ma famille soit en bonne santé.',
      en: 'I hope all my family are healthy.',
      also: ['건강하면 좋겠어요'],
    },
    {
      ko: '방이 좀 더 [컸으면 좋겠어요].',
      cue: '크다',
      fr: 'J’aimerais que la chambre soit un peu plus grande.',
      en: 'I wish the room were a little bigger.',
      also: ['크면 좋겠어요'],
    },
    {
      ko: '우리 팀이 [이겼으면 좋겠어요].',
      cue: '이기다',
      fr: 'J’aimerais que notre équipe gagne.',
      en: 'I hope our team wins.',
      also: ['이기면 좋겠어요'],
    },
    {
      ko: '회의가 빨리 [끝났으면 좋겠어요].',
      cue: '끝나다',
      fr: 'J’aimerais que la réunion finisse vite.',
      en: 'I hope the meeting ends quickly.',
      also: ['끝나면 좋겠어요'],
    },
    {
      ko: '회사가 [가까웠으면 좋겠어요].',
      cue: '가깝다',
      fr: 'J’aimerais que mon entreprise soit tout près.',
      en: 'I wish my company were nearby.',
      also: ['가까우면 좋겠어요'],
    },
  ],
};
