import { type LessonEntry, read, word } from '../lesson.ts';

const TO_M = { fr: 'Devant ㄴ ou ㅁ, ㅂ se lit ㅁ.', en: 'Before ㄴ or ㅁ, ㅂ is read as ㅁ.' };
const TO_NG = { fr: 'Devant ㄴ ou ㅁ, ㄱ se lit ㅇ.', en: 'Before ㄴ or ㅁ, ㄱ is read as ㅇ.' };
const TO_N = {
  fr: 'ㅅ se lit ㄷ, qui devient ㄴ devant ㄴ.',
  en: 'ㅅ is read as ㄷ, which becomes ㄴ before ㄴ.',
};
const RIEUL = { fr: 'Après ㅇ, ㄹ se lit ㄴ.', en: 'After ㅇ, ㄹ is read as ㄴ.' };

export const nasalisation: LessonEntry = {
  id: 'nasalisation',
  kind: 'reading',
  title: { fr: 'La nasalisation', en: 'Nasalisation' },
  emblem: '국물',
  teaches: [],
  cards: [
    {
      title: { fr: '« p » devient « m »', en: '“p” becomes “m”' },
      text: {
        fr: 'Devant ㄴ ou ㅁ, l’air passe déjà par le nez, comme dans « maintenant » dit vite : « main-nnant ». Une finale lue ㅂ devient ㅁ. Seule la consonne change, pas la voyelle.',
        en: 'Before ㄴ or ㅁ, the air is already going through the nose, as when “give me” becomes “gimme”. A final that is read as ㅂ becomes ㅁ. In Korean this is the rule, even in careful speech.',
      },
      examples: [
        word('합니다', 'je fais (formel)', 'I do (formal)', '함니다'),
        word('앞문', 'porte de devant', 'front door', '암문'),
      ],
    },
    {
      title: { fr: '« k » devient « ng »', en: '“k” becomes “ng”' },
      text: {
        fr: 'Devant ㄴ ou ㅁ, une finale lue ㄱ devient ㅇ. La langue reste au même endroit, au fond de la bouche.',
        en: 'Before ㄴ or ㅁ, a final that is read as ㄱ becomes ㅇ. The tongue stays in the same place, at the back of the mouth.',
      },
      examples: [
        word('국물', 'bouillon', 'broth', '궁물'),
        word('작년', 'l’an dernier', 'last year', '장년'),
      ],
    },
    {
      title: { fr: '« t » devient « n »', en: '“t” becomes “n”' },
      text: {
        fr: 'Devant ㄴ ou ㅁ, une finale lue ㄷ devient ㄴ. Cela vaut donc aussi pour ㅅ, ㅆ, ㅈ, ㅊ et ㅌ.',
        en: 'Before ㄴ or ㅁ, a final that is read as ㄷ becomes ㄴ. So the same goes for ㅅ, ㅆ, ㅈ, ㅊ and ㅌ.',
      },
      examples: [
        word('끝나다', 'se terminer', 'to end', '끈나다'),
        word('거짓말', 'mensonge', 'lie', '거진말'),
      ],
    },
    {
      title: { fr: 'ㄹ devient ㄴ', en: 'ㄹ becomes ㄴ' },
      text: {
        fr: 'Après une finale ㅁ ou ㅇ, c’est la consonne suivante qui change : ㄹ se lit ㄴ.',
        en: 'After a final ㅁ or ㅇ, it is the next consonant that changes: ㄹ is read as ㄴ.',
      },
      examples: [
        word('음료수', 'boisson', 'drink', '음뇨수'),
        word('정류장', 'arrêt de bus', 'bus stop', '정뉴장'),
      ],
    },
  ],
  words: [
    word('한국말', 'coréen (langue)', 'Korean (language)', '한궁말'),
    word('감사합니다', 'merci', 'thank you', '감사함니다'),
  ],
  questions: [
    read('입니다', '임니다 입니다 인니다 잉니다', TO_M),
    read('십만', '심만 십만 신만 싱만', TO_M),
    read('학년', '항년 학년 한년 함년', TO_NG),
    read('박물관', '방물관 박물관 반물관 밤물관', TO_NG),
    read('옛날', '옌날 옏날 옝날 옘날', TO_N),
    read('종로', '종노 종로 졸로 존노', RIEUL),
  ],
};
