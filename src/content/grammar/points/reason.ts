import type { GrammarPoint } from '../point.ts';

export const reason: GrammarPoint = {
  id: 'reason',
  pattern: '-아서/어서 (이유)',
  level: 'beginner',
  name: { fr: 'La cause', en: 'Giving a reason' },
  explanation: {
    fr: 'La cause vient d’abord, à l’inverse de « parce que ». Prenez le présent et remplacez 요 par 서 : 바빠서. Il ne porte pas le passé, et n’introduit ni ordre ni proposition. C’est aussi le « de » de « merci de » et « désolé de ». Après un nom : (이)라서.',
    en: 'This works like “so”: reason first, result second. Swap the 요 of the present for 서: 바빠서. It takes no past tense and cannot lead to a request or suggestion. Thanks and apologies use it too. After a noun, say (이)라서.',
  },
  mistake: {
    wrong: '아팠어서 못 갔어요.',
    right: '아파서 못 갔어요.',
    why: { fr: 'Seul le dernier verbe porte le passé.', en: 'Only the last verb takes the past.' },
  },
  contrasts: ['because'],
  sentences: [
    {
      ko: '저는 [바빠서] 못 가요.',
      cue: '바쁘다',
      fr: 'Je suis occupé, donc je ne peux pas y aller.',
      en: 'I’m busy, so I can’t go.',
    },
    {
      ko: '비가 [와서] 집에 있었어요.',
      cue: '오다',
      fr: 'Il pleuvait, donc je suis resté à la maison.',
      en: 'It rained, so I stayed at home.',
    },
    {
      ko: '[늦어서] 죄송합니다.',
      cue: '늦다',
      fr: 'Je suis désolé d’être en retard.',
      en: 'I’m sorry for being late.',
      variants: ['늦어서 죄송해요.', '늦어서 미안해요.', '늦어서 미안합니다.'],
    },
    {
      ko: '저는 [피곤해서] 일찍 잤어요.',
      cue: '피곤하다',
      fr: 'J’étais fatigué, donc je me suis couché tôt.',
      en: 'I was tired, so I went to bed early.',
    },
    {
      ko: '시간이 [없어서] 택시를 탔어요.',
      cue: '없다',
      fr: 'Je n’avais pas le temps, donc j’ai pris un taxi.',
      en: 'I had no time, so I took a taxi.',
    },
    {
      ko: '김치가 [매워서] 물을 마셨어요.',
      cue: '맵다',
      fr: 'Le kimchi était piquant, donc j’ai bu de l’eau.',
      en: 'The kimchi was spicy, so I drank water.',
    },
    {
      ko: '많이 [걸어서] 다리가 아파요.',
      cue: '걷다',
      fr: 'J’ai beaucoup marché, donc j’ai mal aux jambes.',
      en: 'I walked a lot, so my legs hurt.',
    },
    {
      ko: '[만나서] 반갑습니다.',
      cue: '만나다',
      fr: 'Ravi de vous rencontrer.',
      en: 'Pleased to meet you.',
      variants: ['만나서 반가워요.'],
    },
    {
      ko: '[주말이라서] 사람이 많아요.',
      cue: '주말',
      fr: 'C’est le week-end, donc il y a beaucoup de monde.',
      en: 'It’s the weekend, so there are a lot of people.',
      also: ['주말이어서'],
    },
    {
      ko: '날씨가 [좋아서] 공원에 갔어요.',
      cue: '좋다',
      fr: 'Il faisait beau, donc je suis allé au parc.',
      en: 'The weather was good, so I went to the park.',
    },
  ],
};
