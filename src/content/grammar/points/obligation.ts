import type { GrammarPoint } from '../point.ts';

export const obligation: GrammarPoint = {
  id: 'obligation',
  pattern: '-아야/어야 하다, 되다',
  level: 'beginner',
  name: { fr: 'Devoir, il faut', en: 'Having to' },
  explanation: {
    fr: 'Pour « devoir » ou « il faut », remplacez le 요 du présent par 야, puis ajoutez 해요 ou 돼요. Le sens est le même ; 돼요 est plus courant à l’oral. Le temps se marque sur 하다 ou 되다.',
    en: 'For “have to” or “must”, swap the 요 of the present for 야 and add 해요 or 돼요. They mean the same, and 돼요 is commoner in speech. For “had to”, put the past on 하다 or 되다.',
  },
  mistake: {
    wrong: '지금 가야 되요.',
    right: '지금 가야 돼요.',
    why: { fr: '되 + 어요 s’écrit 돼요.', en: '되 + 어요 is spelt 돼요.' },
  },
  sentences: [
    {
      ko: '저는 지금 [가야 해요].',
      cue: '가다',
      fr: 'Je dois partir maintenant.',
      en: 'I have to go now.',
      also: ['가야 돼요'],
    },
    {
      ko: '저는 내일 일찍 [일어나야 돼요].',
      cue: '일어나다',
      fr: 'Je dois me lever tôt demain.',
      en: 'I have to get up early tomorrow.',
      also: ['일어나야 해요'],
    },
    {
      ko: '저는 이 책을 [읽어야 해요].',
      cue: '읽다',
      fr: 'Je dois lire ce livre.',
      en: 'I have to read this book.',
      also: ['읽어야 돼요'],
    },
    {
      ko: '저는 오늘 [공부해야 해요].',
      cue: '공부하다',
      fr: 'Je dois étudier aujourd’hui.',
      en: 'I have to study today.',
      also: ['공부해야 돼요', '공부를 해야 해요', '공부를 해야 돼요'],
    },
    {
      ko: '어디에서 [내려야 돼요]?',
      cue: '내리다',
      fr: 'Où dois-je descendre ?',
      en: 'Where do I have to get off?',
      also: ['내려야 해요'],
    },
    {
      ko: '저는 한 시간 [기다려야 했어요].',
      cue: '기다리다',
      fr: 'J’ai dû attendre une heure.',
      en: 'I had to wait an hour.',
      also: ['기다려야 됐어요'],
    },
    {
      ko: '여기에 이름을 [써야 해요].',
      cue: '쓰다',
      fr: 'Il faut écrire son nom ici.',
      en: 'You have to write your name here.',
      also: ['써야 돼요', '쓰셔야 해요', '쓰셔야 돼요'],
    },
    {
      ko: '역까지 [걸어야 해요].',
      cue: '걷다',
      fr: 'Il faut marcher jusqu’à la gare.',
      en: 'We have to walk to the station.',
      also: ['걸어야 돼요', '걸어가야 해요', '걸어가야 돼요'],
    },
    {
      ko: '학생증이 [있어야 돼요].',
      cue: '있다',
      fr: 'Il faut avoir une carte d’étudiant.',
      en: 'You must have a student card.',
      also: ['있어야 해요'],
    },
    {
      ko: '우리는 [서둘러야 해요].',
      cue: '서두르다',
      fr: 'Nous devons nous dépêcher.',
      en: 'We have to hurry.',
      also: ['서둘러야 돼요'],
    },
  ],
};
