import type { GrammarPoint } from '../point.ts';

export const means: GrammarPoint = {
  id: 'means',
  pattern: '(으)로',
  level: 'beginner',
  name: { fr: 'Le moyen et la direction', en: 'Means and direction' },
  explanation: {
    fr: '(으)로 donne le moyen (« en bus », « avec des baguettes », « en coréen ») ou la direction (« vers »). On écrit 으로 après une consonne, 로 après une voyelle ou ㄹ. « Avec » une personne reste 하고 ou 와/과.',
    en: '(으)로 says how: “by” bus, “with” a pen, “in” Korean. It also says which way, like “towards”. Write 으로 after a consonant, and 로 after a vowel or ㄹ. It never means “together with”.',
  },
  mistake: {
    wrong: '연필으로 쓰세요.',
    right: '연필로 쓰세요.',
    why: { fr: 'Après ㄹ, c’est 로.', en: 'After ㄹ, it is 로.' },
  },
  sentences: [
    {
      ko: '저는 [젓가락으로] 먹어요.',
      cue: '젓가락',
      fr: 'Je mange avec des baguettes.',
      en: 'I eat with chopsticks.',
    },
    { ko: '[한국어로] 말하세요.', cue: '한국어', fr: 'Parlez en coréen.', en: 'Please speak in Korean.' },
    { ko: '[오른쪽으로] 가세요.', cue: '오른쪽', fr: 'Allez vers la droite.', en: 'Please go to the right.' },
    {
      ko: '이름을 [한글로] 쓰세요.',
      cue: '한글',
      fr: 'Écrivez votre nom en hangeul.',
      en: 'Please write your name in Hangeul.',
    },
    {
      ko: '[비누로] 손을 씻으세요.',
      cue: '비누',
      fr: 'Lavez-vous les mains au savon.',
      en: 'Please wash your hands with soap.',
    },
    { ko: '[이쪽으로] 오세요.', cue: '이쪽', fr: 'Venez par ici.', en: 'Please come this way.' },
    {
      ko: '치즈는 [우유로] 만들어요.',
      cue: '우유',
      fr: 'Le fromage se fait avec du lait.',
      en: 'Cheese is made from milk.',
    },
    {
      ko: '저는 [왼손으로] 써요.',
      cue: '왼손',
      fr: 'J’écris de la main gauche.',
      en: 'I write with my left hand.',
    },
    {
      ko: '저는 [물로] 사과를 씻었어요.',
      cue: '물',
      fr: 'J’ai lavé la pomme à l’eau.',
      en: 'I washed the apple with water.',
    },
    {
      ko: '저는 [컴퓨터로] 일해요.',
      cue: '컴퓨터',
      fr: 'Je travaille sur ordinateur.',
      en: 'I work by computer.',
    },
  ],
};
