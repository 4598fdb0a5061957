import type { GrammarPoint } from '../point.ts';

export const favour: GrammarPoint = {
  id: 'favour',
  pattern: '-아/어 주다',
  level: 'beginner',
  name: { fr: 'Rendre un service', en: 'Doing something for someone' },
  explanation: {
    fr: 'Ajouté au présent sans 요, 주다 indique qu’on agit pour quelqu’un, comme le « me » de « ouvrez-moi la porte ». 아/어 주세요 demande donc un service, tandis que (으)세요 donne une consigne ou un conseil.',
    en: 'Drop 요 from the present and add 주다, “give”, to show that something is done for someone. 아/어 주세요 asks a favour, whereas (으)세요 gives an instruction or advice. 아/어 줄까요 offers one.',
  },
  mistake: {
    wrong: '문을 열고 주세요.',
    right: '문을 열어 주세요.',
    why: { fr: '주다 suit la forme en 아/어.', en: '주다 follows the 아/어 form.' },
  },
  sentences: [
    {
      ko: '문을 [열어 주세요].',
      cue: '열다',
      fr: 'Ouvrez-moi la porte, s’il vous plaît.',
      en: 'Please open the door for me.',
      variants: ['문 좀 열어 주세요.'],
    },
    {
      ko: '한국어를 [가르쳐 주세요].',
      cue: '가르치다',
      fr: 'Apprenez-moi le coréen, s’il vous plaît.',
      en: 'Please teach me Korean.',
      variants: ['저에게 한국어를 가르쳐 주세요.', '한국어 좀 가르쳐 주세요.'],
    },
    {
      ko: '다시 [말해 주세요].',
      cue: '말하다',
      fr: 'Redites-le-moi, s’il vous plaît.',
      en: 'Please say it again for me.',
      also: ['말씀해 주세요'],
    },
    {
      ko: '여기에 주소를 [써 주세요].',
      cue: '쓰다',
      fr: 'Écrivez-moi l’adresse ici, s’il vous plaît.',
      en: 'Please write the address here for me.',
    },
    {
      ko: '친구가 점심을 [사 줬어요].',
      cue: '사다',
      fr: 'Un ami m’a payé le déjeuner.',
      en: 'A friend bought me lunch.',
    },
    {
      ko: '저는 아이에게 책을 [읽어 줘요].',
      cue: '읽다',
      fr: 'Je lis un livre à l’enfant.',
      en: 'I read the child a book.',
    },
    {
      ko: '잠깐 [기다려 주세요].',
      cue: '기다리다',
      fr: 'Attendez-moi un instant, s’il vous plaît.',
      en: 'Please wait a moment for me.',
      variants: ['잠깐만 기다려 주세요.', '잠시만 기다려 주세요.', '잠시 기다려 주세요.'],
    },
    {
      ko: '창문을 [닫아 줄까요]?',
      cue: '닫다',
      fr: 'Voulez-vous que je vous ferme la fenêtre ?',
      en: 'Shall I close the window for you?',
      also: ['닫아 드릴까요'],
    },
    {
      ko: '언니가 케이크를 [만들어 줬어요].',
      cue: '만들다',
      fr: 'Ma grande sœur m’a fait un gâteau.',
      en: 'My older sister made me a cake.',
    },
    {
      ko: '불을 [꺼 주세요].',
      cue: '끄다',
      fr: 'Éteignez la lumière pour moi, s’il vous plaît.',
      en: 'Please turn off the light for me.',
      variants: ['불 좀 꺼 주세요.'],
    },
  ],
};
