import type { GrammarPoint } from '../point.ts';

export const timeClause: GrammarPoint = {
  id: 'time-clause',
  pattern: '-(으)ㄹ 때',
  level: 'beginner',
  name: { fr: 'Quand, au moment où', en: 'When, at the time that' },
  explanation: {
    fr: '때 est un nom, « le moment » : radical + (으)ㄹ 때 veut dire « au moment où ». Ce ㄹ n’a rien d’un futur. Pour une action déjà accomplie à ce moment-là, on dit 았을/었을 때. Le « quand » d’une question reste 언제.',
    en: '때 means “time”, so stem + (으)ㄹ 때 is “when” or “while”; the ㄹ is not a future here. For something already completed at that time, use 았을/었을 때. Some nouns take it directly: 방학 때. 언제 is only for questions.',
  },
  mistake: {
    wrong: '언제 밥을 먹어요, 물을 마셔요.',
    right: '밥을 먹을 때 물을 마셔요.',
    why: {
      fr: '언제 pose une question ; il ne relie pas deux propositions.',
      en: '언제 asks a question; it does not join clauses.',
    },
  },
  contrasts: ['condition'],
  sentences: [
    {
      ko: '밥을 [먹을 때] 말하지 마세요.',
      cue: '먹다',
      fr: 'Ne parlez pas quand vous mangez.',
      en: 'Please don’t talk when you’re eating.',
      also: ['먹을 때는'],
    },
    {
      ko: '저는 [공부할 때] 음악을 들어요.',
      cue: '공부하다',
      fr: 'J’écoute de la musique quand j’étudie.',
      en: 'I listen to music when I study.',
      also: ['공부할 때는', '공부를 할 때'],
    },
    {
      ko: '저는 [심심할 때] 게임을 해요.',
      cue: '심심하다',
      fr: 'Je joue à des jeux quand je m’ennuie.',
      en: 'I play games when I’m bored.',
      also: ['심심할 때는', '심심하면'],
    },
    {
      ko: '시간이 [있을 때] 오세요.',
      cue: '있다',
      fr: 'Venez quand vous avez le temps.',
      en: 'Please come when you have time.',
      also: ['있으실 때'],
    },
    {
      ko: '[나갈 때] 문을 닫으세요.',
      cue: '나가다',
      fr: 'Fermez la porte au moment de sortir.',
      en: 'Please close the door when you go out.',
      also: ['나가실 때', '나갈 때는'],
    },
    {
      ko: '저는 [추울 때] 차를 마셔요.',
      cue: '춥다',
      fr: 'Je bois du thé quand il fait froid.',
      en: 'I drink tea when it’s cold.',
      also: ['추울 때는', '추우면'],
    },
    {
      ko: '한국에 [살 때] 한국어를 배웠어요.',
      cue: '살다',
      fr: 'J’ai appris le coréen quand je vivais en Corée.',
      en: 'I learnt Korean when I lived in Korea.',
      also: ['살았을 때'],
    },
    {
      ko: '[걸을 때] 무릎이 아파요.',
      cue: '걷다',
      fr: 'J’ai mal au genou quand je marche.',
      en: 'My knee hurts when I walk.',
      also: ['걸으면'],
    },
    {
      ko: '집에 [왔을 때] 동생은 자고 있었어요.',
      cue: '오다',
      fr: 'Quand je suis arrivé à la maison, mon petit frère dormait.',
      en: 'When I came home, my younger brother was sleeping.',
      variants: ['집에 왔을 때 동생이 자고 있었어요.'],
    },
    {
      ko: '[방학 때] 뭐 할 거예요?',
      cue: '방학',
      fr: 'Qu’allez-vous faire au moment des vacances ?',
      en: 'What are you going to do in the holidays?',
      also: ['방학에', '방학 때는', '방학 동안'],
    },
  ],
};
