import { heard, type LessonEntry, word } from '../lesson.ts';

const SILENT = { fr: 'En tête de bloc, ㅇ est muet.', en: 'At the start of a block, ㅇ is silent.' };
const SOUNDED = { fr: 'En bas du bloc, ㅇ se lit « ng ».', en: 'At the bottom of a block, ㅇ is “ng”.' };
const BOTH = {
  fr: 'Le premier ㅇ est muet, le second se lit « ng ».',
  en: 'The first ㅇ is silent and the second is “ng”.',
};

export const silentIeung: LessonEntry = {
  id: 'silent-ieung',
  kind: 'reading',
  title: { fr: 'Les deux visages de ㅇ', en: 'The two faces of ㅇ' },
  emblem: '응',
  teaches: ['-ㅇ'],
  cards: [
    {
      title: { fr: 'En tête, il se tait', en: 'Silent at the start' },
      text: {
        fr: 'Au début d’un bloc, ㅇ ne se prononce pas. Il faut pourtant le taper : sans lui, la voyelle ne forme pas de syllabe.',
        en: 'At the start of a block, ㅇ is not pronounced. You must still type it: without it, the vowel makes no syllable.',
      },
      examples: [word('우산', 'parapluie', 'umbrella'), word('오이', 'concombre', 'cucumber')],
    },
    {
      title: { fr: 'En bas, il sonne « ng »', en: '“ng” at the bottom' },
      text: {
        fr: 'En finale, ㅇ est le « ng » de « parking », sans faire entendre de « g ». La voyelle reste claire : 방 se lit « ba-ng », pas comme « banc ».',
        en: 'As a final, ㅇ is the ng of “sing”. No hard g follows it: think of “singer”, not “finger”.',
      },
      examples: [word('공', 'ballon', 'ball'), word('방', 'chambre', 'room')],
    },
    {
      title: { fr: 'Les deux à la suite', en: 'Both in a row' },
      text: {
        fr: 'Quand un ㅇ final rencontre un ㅇ muet, on tape deux fois la touche et l’on n’entend qu’un « ng ».',
        en: 'When a final ㅇ meets a silent one, you press the key twice and hear one “ng”.',
      },
      examples: [word('오징어', 'calmar', 'squid'), word('종이', 'papier', 'paper')],
    },
  ],
  words: [word('사랑', 'amour', 'love'), word('강아지', 'chiot', 'puppy')],
  questions: [
    heard('« a », tout seul', '“ah”, on its own', '아 앙 하 나', SILENT),
    heard('« ba-ng »', '“bahng”', '방 반 밤 바', SOUNDED),
    heard('« ô-i »', '“oh-ee”', '오이 옹이 오잉 호이', SILENT),
    heard('« sa-ra-ng »', '“sah-rahng”', '사랑 사람 사라 상아', SOUNDED),
    heard('« ou-sane »', '“oo-sahn”', '우산 웅산 우상 후산', SILENT),
    heard('« ô-ng »', '“ohng”', '옹 오 온 공', BOTH),
  ],
};
