import type { GrammarPoint } from '../point.ts';

export const irregularReu: GrammarPoint = {
  id: 'irregular-reu',
  pattern: '르 불규칙',
  level: 'beginner',
  name: { fr: 'Les irréguliers en 르', en: 'Irregular stems in 르' },
  explanation: {
    fr: 'Devant 아 ou 어, la plupart des radicaux en 르 perdent ㅡ et doublent leur ㄹ, un peu comme « appeler » donne « appelle » : 모르다 fait 몰라요, 부르다 fait 불러요. C’est 라 après ㅏ ou ㅗ, 러 sinon. Les autres terminaisons ne changent rien : 모르고.',
    en: 'Before 아 or 어, most stems in 르 drop ㅡ and double the ㄹ: 모르다 gives 몰라요, and 부르다 gives 불러요. Use 라 after ㅏ or ㅗ and 러 otherwise. Other endings leave the stem alone: 모르고, 모릅니다.',
  },
  mistake: {
    wrong: '지하철이 빠라요.',
    right: '지하철이 빨라요.',
    why: {
      fr: 'Un second ㄹ se glisse sous la syllabe précédente.',
      en: 'A second ㄹ goes under the syllable before.',
    },
  },
  contrasts: ['irregular-eu'],
  sentences: [
    {
      ko: '저는 그 사람을 [몰라요].',
      cue: '모르다',
      fr: 'Je ne connais pas cette personne-là.',
      en: 'I don’t know that person.',
    },
    {
      ko: '지하철은 [빨라요].',
      cue: '빠르다',
      fr: 'Le métro est rapide.',
      en: 'The underground is fast.',
      variants: ['지하철이 빨라요.'],
    },
    {
      ko: '색깔이 [달라요].',
      cue: '다르다',
      fr: 'La couleur est différente.',
      en: 'The colour is different.',
      variants: ['색깔은 달라요.'],
    },
    {
      ko: '친구가 노래를 [불렀어요].',
      cue: '부르다',
      fr: 'Mon ami a chanté une chanson.',
      en: 'My friend sang a song.',
      variants: ['친구는 노래를 불렀어요.'],
    },
    {
      ko: '택시를 [불러 주세요].',
      cue: '부르다',
      fr: 'Appelez-moi un taxi, s’il vous plaît.',
      en: 'Please call me a taxi.',
      variants: ['택시 좀 불러 주세요.'],
    },
    {
      ko: '길을 [몰라서] 늦었어요.',
      cue: '모르다',
      fr: 'Je ne connaissais pas le chemin, donc j’étais en retard.',
      en: 'I didn’t know the way, so I was late.',
    },
    { ko: '저는 [목말라요].', cue: '목마르다', fr: 'J’ai soif.', en: 'I’m thirsty.', also: ['목이 말라요'] },
    { ko: '저는 [서둘렀어요].', cue: '서두르다', fr: 'Je me suis dépêché.', en: 'I hurried.' },
    {
      ko: '비행기는 [빠르지만] 비싸요.',
      cue: '빠르다',
      fr: 'L’avion est rapide, mais cher.',
      en: 'The plane is fast but expensive.',
      also: ['빠른데'],
      variants: ['비행기가 빠르지만 비싸요.'],
    },
    {
      ko: '저는 너무 [배불러요].',
      cue: '배부르다',
      fr: 'Je suis vraiment rassasié.',
      en: 'I’m so full.',
      also: ['배가 불러요'],
    },
  ],
};
