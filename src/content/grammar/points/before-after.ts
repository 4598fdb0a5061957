import type { GrammarPoint } from '../point.ts';

export const beforeAfter: GrammarPoint = {
  id: 'before-after',
  pattern: '-기 전에, -(으)ㄴ 후에',
  level: 'beginner',
  name: { fr: 'Avant, après', en: 'Before and after' },
  explanation: {
    fr: '« Avant de » se dit radical + 기 전에, et « après avoir », radical + (으)ㄴ 후에 ou 다음에. Ces formes ne varient ni avec le temps ni avec le sujet : pas de subjonctif à prévoir. Un nom se place directement devant 전에 ou 후에.',
    en: '“Before doing” is stem + 기 전에, and “after doing” is stem + (으)ㄴ 후에 or 다음에. Neither changes with the tense of the sentence. A noun goes straight before 전에 or 후에, and with a length of time they mean “ago” and “later”.',
  },
  mistake: {
    wrong: '잔 전에 책을 읽어요.',
    right: '자기 전에 책을 읽어요.',
    why: { fr: '전에 suit toujours la forme en 기.', en: '전에 always follows the 기 form.' },
  },
  sentences: [
    {
      ko: '저는 [자기 전에] 책을 읽어요.',
      cue: '자다',
      fr: 'Je lis un livre avant de dormir.',
      en: 'I read a book before sleeping.',
    },
    {
      ko: '밥을 [먹기 전에] 손을 씻으세요.',
      cue: '먹다',
      fr: 'Lavez-vous les mains avant de manger.',
      en: 'Please wash your hands before eating.',
      also: ['드시기 전에'],
    },
    {
      ko: '[오기 전에] 전화하세요.',
      cue: '오다',
      fr: 'Téléphonez avant de venir.',
      en: 'Please phone before coming.',
      also: ['오시기 전에'],
    },
    {
      ko: '[나가기 전에] 불을 끄세요.',
      cue: '나가다',
      fr: 'Éteignez la lumière avant de sortir.',
      en: 'Please turn off the light before going out.',
      also: ['나가시기 전에'],
    },
    {
      ko: '저는 점심을 [먹은 후에] 산책해요.',
      cue: '먹다',
      fr: 'Je me promène après avoir déjeuné.',
      en: 'I go for a walk after eating lunch.',
      also: ['먹은 다음에', '먹은 뒤에', '먹은 후', '먹고 나서'],
    },
    {
      ko: '저는 [운동한 후에] 샤워해요.',
      cue: '운동하다',
      fr: 'Je me douche après avoir fait du sport.',
      en: 'I shower after exercising.',
      also: ['운동한 다음에', '운동한 뒤에', '운동한 후', '운동하고 나서'],
    },
    {
      ko: '수업이 [끝난 후에] 만날까요?',
      cue: '끝나다',
      fr: 'Et si on se retrouvait une fois le cours fini ?',
      en: 'Shall we meet after the class ends?',
      also: ['끝난 다음에', '끝난 뒤에', '끝난 후', '끝나고 나서'],
    },
    {
      ko: '노래를 [들은 후에] 대답하세요.',
      cue: '듣다',
      fr: 'Répondez après avoir écouté la chanson.',
      en: 'Please answer after listening to the song.',
      also: ['들은 다음에', '들은 뒤에', '들은 후', '듣고 나서'],
    },
    {
      ko: '저는 [일 년 전에] 한국에 왔어요.',
      cue: '1 년',
      fr: 'Je suis venu en Corée il y a un an.',
      en: 'I came to Korea a year ago.',
      also: ['일 년 전'],
    },
    {
      ko: '[식사 후에] 커피를 마실까요?',
      cue: '식사',
      fr: 'Et si on buvait un café après le repas ?',
      en: 'Shall we drink coffee after the meal?',
      also: ['식사 후', '식사한 후에', '식사한 다음에'],
    },
  ],
};
