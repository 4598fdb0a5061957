import type { GrammarPoint } from '../point.ts';

export const past: GrammarPoint = {
  id: 'past',
  pattern: '-았어요/었어요',
  level: 'beginner',
  name: { fr: 'Le passé', en: 'The past' },
  explanation: {
    fr: 'Une seule forme rend le passé composé et, le plus souvent, l’imparfait, sans auxiliaire ni accord. Partez du présent, ôtez 요, glissez ㅆ sous la dernière syllabe et ajoutez 어요 : 가요 donne 갔어요, 먹어요 donne 먹었어요, 해요 donne 했어요. Les adjectifs font de même. Après un nom, « c’était » se dit 이었어요 (consonne) ou 였어요 (voyelle).',
    en: 'One form covers “ate” and “have eaten”, and questions need no “did”. Take the present, drop 요, put ㅆ under the last syllable and add 어요: 가요 gives 갔어요, 먹어요 gives 먹었어요, 해요 gives 했어요. Adjectives work the same way. After a noun, “was” is 이었어요 following a consonant and 였어요 following a vowel.',
  },
  mistake: {
    wrong: '어제 친구를 만났아요.',
    right: '어제 친구를 만났어요.',
    why: {
      fr: 'Après ㅆ, c’est toujours 어요, quelle que soit la voyelle.',
      en: 'After ㅆ it is always 어요, whatever the vowel.',
    },
  },
  contrasts: ['present', 'future'],
  sentences: [
    {
      ko: '어제 친구를 [만났어요].',
      cue: '만나다',
      fr: 'Hier, j’ai rencontré un ami.',
      en: 'I met a friend yesterday.',
    },
    { ko: '점심을 [먹었어요]?', cue: '먹다', fr: 'Vous avez déjeuné ?', en: 'Have you had lunch?' },
    {
      ko: '어제 집에서 [쉬었어요].',
      cue: '쉬다',
      fr: 'Hier, je me suis reposé à la maison.',
      en: 'I rested at home yesterday.',
    },
    { ko: '저는 한국에서 [왔어요].', cue: '오다', fr: 'Je suis venu de Corée.', en: 'I came from Korea.' },
    {
      ko: '어제 뭐 [했어요]?',
      cue: '하다',
      fr: 'Qu’avez-vous fait hier ?',
      en: 'What did you do yesterday?',
    },
    { ko: '저는 우유를 [마셨어요].', cue: '마시다', fr: 'J’ai bu du lait.', en: 'I drank some milk.' },
    {
      ko: '그 책은 [재미있었어요].',
      cue: '재미있다',
      fr: 'Ce livre était intéressant.',
      en: 'That book was interesting.',
      variants: ['그 책이 재미있었어요.'],
    },
    { ko: '저는 창문을 [닫았어요].', cue: '닫다', fr: 'J’ai fermé la fenêtre.', en: 'I closed the window.' },
    {
      ko: '할머니는 [선생님이었어요].',
      cue: '선생님',
      fr: 'Grand-mère était professeure.',
      en: 'Grandma was a teacher.',
      also: ['선생님이셨어요'],
      variants: ['할머니가 선생님이었어요.'],
    },
    { ko: '우리는 [친구였어요].', cue: '친구', fr: 'Nous étions amis.', en: 'We were friends.' },
  ],
};
