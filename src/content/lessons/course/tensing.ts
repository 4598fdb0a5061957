import { type LessonEntry, read, word } from '../lesson.ts';

const AFTER_STOP = {
  fr: 'Après une finale lue ㄱ, ㄷ ou ㅂ, la consonne suivante se tend.',
  en: 'After a final read as ㄱ, ㄷ or ㅂ, the next consonant turns tense.',
};
const AFTER_STEM = {
  fr: 'Après un radical de verbe en ㄴ ou ㅁ, la terminaison se tend.',
  en: 'After a verb stem in ㄴ or ㅁ, the ending turns tense.',
};
const AFTER_RIEUL = {
  fr: 'Dans un mot sino-coréen, ㄷ, ㅅ et ㅈ se tendent après ㄹ.',
  en: 'In a Sino-Korean word, ㄷ, ㅅ and ㅈ turn tense after ㄹ.',
};
const NO_CHANGE = {
  fr: 'Dans ce nom, rien ne se tend après ㄴ : ㄱ se lit « g ».',
  en: 'In this noun nothing turns tense after ㄴ: ㄱ is read as “g”.',
};

export const tensing: LessonEntry = {
  id: 'tensing',
  kind: 'reading',
  title: { fr: 'Les consonnes qui se tendent', en: 'Tensing' },
  emblem: '학교',
  teaches: [],
  cards: [
    {
      title: { fr: 'Après « k », « t » ou « p »', en: 'After “k”, “t” or “p”' },
      text: {
        fr: 'Après une finale lue ㄱ, ㄷ ou ㅂ, les consonnes ㄱ, ㄷ, ㅂ, ㅅ et ㅈ se lisent ㄲ, ㄸ, ㅃ, ㅆ et ㅉ. Dites-les sans souffle, comme le « t » de « acteur ». C’est le changement le plus fréquent, et il n’a pas d’exception.',
        en: 'After a final read as ㄱ, ㄷ or ㅂ, the consonants ㄱ, ㄷ, ㅂ, ㅅ and ㅈ are read as ㄲ, ㄸ, ㅃ, ㅆ and ㅉ. Say them with no puff, like the t of “stop”. This is the commonest change, and it has no exception.',
      },
      examples: [word('학교', 'école', 'school', '학꾜'), word('접시', 'assiette', 'plate', '접씨')],
    },
    {
      title: { fr: 'Après un radical en ㄴ ou ㅁ', en: 'After a stem in ㄴ or ㅁ' },
      text: {
        fr: 'Quand le radical d’un verbe ou d’un adjectif finit par le son ㄴ ou ㅁ, les terminaisons comme 다, 고 et 지 se tendent. Cette règle ne touche pas les noms : 친구 et 감기 se lisent comme ils s’écrivent.',
        en: 'When the stem of a verb or adjective ends in the sound ㄴ or ㅁ, endings such as 다, 고 and 지 turn tense. This rule leaves nouns alone: 친구 and 감기 are read as they are written.',
      },
      examples: [
        word('신다', 'mettre (des chaussures)', 'to put on (shoes)', '신따'),
        word('앉다', 's’asseoir', 'to sit down', '안따'),
      ],
    },
    {
      title: { fr: 'Après ㄹ', en: 'After ㄹ' },
      text: {
        fr: 'Dans les mots d’origine chinoise, ㄷ, ㅅ et ㅈ se tendent presque toujours après ㄹ. La terminaison -(으)ㄹ tend aussi ce qui la suit : 할 수 se lit [할 쑤], et 할게요 [할께요].',
        en: 'In words of Chinese origin, ㄷ, ㅅ and ㅈ nearly always turn tense after ㄹ. The ending -(으)ㄹ tenses what follows it too: 할 수 is read [할 쑤], and 할게요 [할께요].',
      },
      examples: [
        word('실수', 'erreur', 'mistake', '실쑤'),
        word('일주일', 'une semaine', 'one week', '일쭈일'),
      ],
    },
    {
      title: { fr: 'Mot par mot', en: 'Word by word' },
      text: {
        fr: 'Certains mots, surtout des composés, se tendent sans que rien ne le montre : 물고기 oui, mais 불고기 non. Leur carte donne la prononciation entre crochets.',
        en: 'Some words, mostly compounds, turn tense with nothing to show it: 물고기 does, but 불고기 does not. Their card gives the pronunciation in square brackets.',
      },
      examples: [word('물고기', 'poisson', 'fish', '물꼬기'), word('여권', 'passeport', 'passport', '여꿘')],
    },
  ],
  words: [word('식당', 'restaurant', 'restaurant', '식땅'), word('숟가락', 'cuillère', 'spoon', '숟까락')],
  questions: [
    read('학생', '학쌩 학생 항생 학챙', AFTER_STOP),
    read('잡지', '잡찌 잡지 잡치 잠지', AFTER_STOP),
    read('듣기', '듣끼 듣기 드키 든기', AFTER_STOP),
    read('남다', '남따 남다 남타 난다', AFTER_STEM),
    read('결정', '결쩡 결정 결청 견정', AFTER_RIEUL),
    read('친구', '친구 친꾸 친쿠 칠구', NO_CHANGE),
  ],
};
