import type { GrammarPoint } from '../point.ts';

export const during: GrammarPoint = {
  id: 'during',
  pattern: '동안, -는 동안',
  level: 'beginner',
  name: { fr: 'Pendant', en: 'For, during, while' },
  explanation: {
    fr: '동안 rend « pendant », mais il suit la durée ou la période : 삼 년 동안, 방학 동안. Après un verbe, -는 동안 veut dire « pendant que » ; un ㄹ final tombe devant 는. Les deux actions peuvent avoir des sujets différents, et seul le dernier verbe porte le temps. Pour un simple moment, on emploie 때.',
    en: '동안 covers “for”, “during” and “while”. It follows a length of time or a period: 삼 년 동안, 방학 동안. After a verb it is -는 동안, and a final ㄹ drops before 는. The two actions may have different subjects, and only the last verb has a tense. For a single moment, use 때.',
  },
  mistake: {
    wrong: '동안 두 시간 공부했어요.',
    right: '두 시간 동안 공부했어요.',
    why: { fr: '동안 suit la durée.', en: '동안 follows the length of time.' },
  },
  sentences: [
    {
      ko: '저는 두 [시간 동안] 공부했어요.',
      cue: '시간',
      fr: 'J’ai étudié pendant deux heures.',
      en: 'I studied for two hours.',
      also: ['시간', '시간을'],
    },
    {
      ko: '[방학 동안] 뭐 했어요?',
      cue: '방학',
      fr: 'Qu’avez-vous fait pendant les vacances ?',
      en: 'What did you do during the school holidays?',
      also: ['방학 동안에', '방학 때', '방학에'],
    },
    {
      ko: '[일주일 동안] 비가 왔어요.',
      cue: '일주일',
      fr: 'Il a plu pendant une semaine.',
      en: 'It rained for a week.',
    },
    {
      ko: '저는 삼 [년 동안] 한국에서 살았어요.',
      cue: '년',
      fr: 'J’ai vécu en Corée pendant trois ans.',
      en: 'I lived in Korea for three years.',
      also: ['년', '년을'],
    },
    {
      ko: '[며칠 동안] 아팠어요.',
      cue: '며칠',
      fr: 'J’ai été malade pendant quelques jours.',
      en: 'I was ill for a few days.',
      also: ['며칠'],
    },
    {
      ko: '아기가 [자는 동안] 저는 책을 읽어요.',
      cue: '자다',
      fr: 'Je lis un livre pendant que le bébé dort.',
      en: 'I read a book while the baby sleeps.',
      also: ['자는 동안에', '잘 때'],
    },
    {
      ko: '[기다리는 동안] 커피를 마셨어요.',
      cue: '기다리다',
      fr: 'J’ai bu un café pendant que j’attendais.',
      en: 'I drank coffee while I waited.',
      also: ['기다리는 동안에', '기다리면서'],
    },
    {
      ko: '한국에 [사는 동안] 한국어를 배웠어요.',
      cue: '살다',
      fr: 'J’ai appris le coréen pendant que je vivais en Corée.',
      en: 'I learned Korean while I lived in Korea.',
      also: ['사는 동안에', '살면서', '살 때'],
    },
    {
      ko: '제가 [없는 동안] 누가 왔어요?',
      cue: '없다',
      fr: 'Qui est venu pendant que je n’étais pas là ?',
      en: 'Who came while I was away?',
      also: ['없는 동안에', '없을 때'],
    },
    {
      ko: '우리가 [걷는 동안] 눈이 왔어요.',
      cue: '걷다',
      fr: 'Il a neigé pendant que nous marchions.',
      en: 'It snowed while we walked.',
      also: ['걷는 동안에', '걸을 때'],
    },
  ],
};
