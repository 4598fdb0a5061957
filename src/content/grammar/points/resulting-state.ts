import type { GrammarPoint } from '../point.ts';

export const resultingState: GrammarPoint = {
  id: 'resulting-state',
  pattern: '-아/어 있다',
  level: 'intermediate',
  name: { fr: 'L’état qui résulte', en: 'A state that remains' },
  explanation: {
    fr: '-아/어 있다 décrit l’état qui dure après une action, comme « être assis » à côté de « s’asseoir ». Ôtez le 요 du présent et ajoutez 있어요 : 앉아 있어요. -고 있다, lui, montre l’action en train de se faire. Cette forme ne va qu’avec des verbes sans complément d’objet : « porter un vêtement » se dit 입고 있다.',
    en: '-아/어 있다 describes the state that remains once an action is over. Take 요 off the present and add 있어요: 앉아 있어요 is “is seated”. English says “is sitting” and “is standing”, but no action is under way, so Korean does not use -고 있다. It only goes with verbs that take no object: “is wearing” is 입고 있다.',
  },
  mistake: {
    wrong: '문이 열어 있어요.',
    right: '문이 열려 있어요.',
    why: {
      fr: 'Il faut le verbe sans objet 열리다 (s’ouvrir), pas 열다 (ouvrir).',
      en: 'Use 열리다 (to come open), which takes no object, not 열다 (to open something).',
    },
  },
  contrasts: ['progressive'],
  sentences: [
    {
      ko: '학생이 의자에 [앉아 있어요].',
      cue: '앉다',
      fr: 'L’élève est assis sur une chaise.',
      en: 'The student is sitting on a chair.',
      variants: ['학생은 의자에 앉아 있어요.'],
    },
    {
      ko: '문이 [열려 있어요].',
      cue: '열리다',
      fr: 'La porte est ouverte.',
      en: 'The door is open.',
      variants: ['문은 열려 있어요.'],
    },
    {
      ko: '친구가 문 앞에 [서 있어요].',
      cue: '서다',
      fr: 'Mon ami est debout devant la porte.',
      en: 'My friend is standing in front of the door.',
      variants: ['친구는 문 앞에 서 있어요.'],
    },
    {
      ko: '환자가 침대에 [누워 있어요].',
      cue: '눕다',
      fr: 'Le patient est allongé sur le lit.',
      en: 'The patient is lying on the bed.',
      variants: ['환자는 침대에 누워 있어요.'],
    },
    {
      ko: '창문이 [닫혀 있었어요].',
      cue: '닫히다',
      fr: 'La fenêtre était fermée.',
      en: 'The window was closed.',
      variants: ['창문은 닫혀 있었어요.'],
    },
    {
      ko: '벽에 그림이 [걸려 있어요].',
      cue: '걸리다',
      fr: 'Un tableau est accroché au mur.',
      en: 'A picture is hanging on the wall.',
    },
    {
      ko: '이 물고기는 아직 [살아 있어요].',
      cue: '살다',
      fr: 'Ce poisson est encore vivant.',
      en: 'This fish is still alive.',
      variants: ['이 물고기가 아직 살아 있어요.'],
    },
    {
      ko: '냉장고에 케이크가 [남아 있어요].',
      cue: '남다',
      fr: 'Il reste du gâteau dans le réfrigérateur.',
      en: 'There’s some cake left in the fridge.',
      also: ['남았어요'],
    },
    {
      ko: '손님이 벌써 [와 있어요].',
      cue: '오다',
      fr: 'L’invité est déjà arrivé et il est là.',
      en: 'The guest has already come and is here.',
      also: ['와 계세요'],
      variants: ['손님은 벌써 와 있어요.'],
    },
    {
      ko: '가족이 거실에 [모여 있어요].',
      cue: '모이다',
      fr: 'La famille est réunie dans le salon.',
      en: 'The family is gathered in the living room.',
      variants: ['가족은 거실에 모여 있어요.'],
    },
  ],
};
