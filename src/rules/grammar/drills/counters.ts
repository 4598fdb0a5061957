import { nativeCount, nativeNumber, readCount, readPhoneNumber, sinoCount } from '../../korean/numbers.ts';
import type { Localized } from '../../language.ts';
import { at } from '../../lists.ts';
import type { Random } from '../../random.ts';
import type { DrillQuestion, Slip } from './question.ts';

/** A noun, what is counted of it in French and English, and any other counter that it takes. */
type Counted = readonly [noun: string, fr: string, en: string, ...others: string[]];

interface Counter {
  readonly counter: string;
  readonly counts: Localized;
  readonly nouns: readonly Counted[];
}

const counter = (text: string, fr: string, en: string, ...nouns: Counted[]): Counter => ({
  counter: text,
  counts: { fr, en },
  nouns,
});

// prettier-ignore
const COUNTERS: readonly Counter[] = [
  counter('개', 'les objets', 'things', ['사과', 'pommes', 'apples', '알'], ['가방', 'sacs', 'bags'], ['의자', 'chaises', 'chairs'], ['우산', 'parapluies', 'umbrellas', '자루'], ['달걀', 'œufs', 'eggs', '알'], ['지우개', 'gommes', 'erasers']),
  counter('명', 'les personnes', 'people', ['학생', 'élèves', 'students', '사람', '분'], ['친구', 'amis', 'friends', '사람'], ['아이', 'enfants', 'children']),
  counter('분', 'les personnes, avec respect', 'people, with respect', ['선생님', 'professeurs', 'teachers', '명'], ['손님', 'clients', 'customers', '명', '사람']),
  counter('마리', 'les animaux', 'animals', ['고양이', 'chats', 'cats'], ['강아지', 'chiots', 'puppies'], ['새', 'oiseaux', 'birds'], ['물고기', 'poissons', 'fish']),
  counter('권', 'les livres', 'books', ['책', 'livres', 'books'], ['공책', 'cahiers', 'notebooks'], ['사전', 'dictionnaires', 'dictionaries']),
  counter('잔', 'les tasses et les verres', 'cups and glasses', ['커피', 'tasses de café', 'cups of coffee', '컵'], ['녹차', 'tasses de thé vert', 'cups of green tea', '컵'], ['주스', 'verres de jus', 'glasses of juice', '컵']),
  counter('병', 'les bouteilles', 'bottles', ['물', 'bouteilles d’eau', 'bottles of water', '통'], ['콜라', 'bouteilles de cola', 'bottles of cola']),
  counter('장', 'les objets plats et minces', 'thin, flat things', ['종이', 'feuilles de papier', 'sheets of paper', '매'], ['사진', 'photos', 'photos', '매'], ['표', 'billets', 'tickets', '매'], ['우표', 'timbres', 'stamps', '매']),
  counter('대', 'les véhicules et les machines', 'vehicles and machines', ['자동차', 'voitures', 'cars'], ['자전거', 'vélos', 'bicycles'], ['컴퓨터', 'ordinateurs', 'computers']),
  counter('그릇', 'les bols', 'bowls', ['밥', 'bols de riz', 'bowls of rice', '공기'], ['냉면', 'bols de nouilles froides', 'bowls of cold noodles']),
  counter('켤레', 'les paires de chaussures ou de chaussettes', 'pairs of shoes or socks', ['신발', 'paires de chaussures', 'pairs of shoes'], ['양말', 'paires de chaussettes', 'pairs of socks']),
  counter('벌', 'les vêtements', 'clothes', ['옷', 'tenues', 'outfits'], ['양복', 'costumes', 'suits']),
  counter('송이', 'les fleurs', 'flowers', ['장미', 'roses', 'roses'], ['꽃', 'fleurs', 'flowers']),
];

/** Counters that need no noun, each with what it measures and the largest number asked. */
const MEASURES: readonly (readonly [counter: string, fr: string, en: string, most: number])[] = [
  ['살', 'âge', 'age', 99],
  ['시간', 'durée en heures', 'hours', 12],
  ['달', 'durée en mois', 'months', 11],
  ['번째', 'rang', 'rank', 12],
  ['층', 'étage', 'floor', 30],
  ['개월', 'durée en mois', 'months', 11],
  ['인분', 'portions', 'servings', 6],
  ['학년', 'année d’études', 'school year', 6],
];

export const IN_HANGEUL: Localized = {
  fr: 'Écrivez en hangeul, comme on le dit.',
  en: 'Write it in Hangeul, as it is said.',
};

const SHORTENED: Localized = {
  fr: 'Devant un classificateur, 하나, 둘, 셋, 넷 et 스물 deviennent 한, 두, 세, 네 et 스무.',
  en: 'Before a counter, 하나, 둘, 셋, 넷 and 스물 become 한, 두, 세, 네 and 스무.',
};

export function takesNative(text: string): Localized {
  return {
    fr: `${text} demande les nombres coréens\u00a0: 한, 두, 세…`,
    en: `${text} takes native numbers: 한, 두, 세…`,
  };
}

export function takesSino(text: string): Localized {
  return {
    fr: `${text} demande les nombres sino-coréens\u00a0: 일, 이, 삼…`,
    en: `${text} takes Sino-Korean numbers: 일, 이, 삼…`,
  };
}

/** What learners say instead of a native number and its counter. */
export function nativeSlips(value: number, text: string): Slip[] {
  return [
    { answer: sinoCount(value, text), why: takesNative(text) },
    { answer: `${nativeNumber(value)} ${text}`, why: SHORTENED },
  ];
}

function askNoun(random: Random): DrillQuestion {
  const { counter: usual, counts, nouns } = random.pick(COUNTERS);
  const [noun, fr, en, ...others] = random.pick(nouns);
  const value = random.chance(100) ? 20 : random.between(1, random.chance(500) ? 4 : 12);
  const amounts = [usual, ...others].map((text) => nativeCount(value, text));
  const slips = [
    ...nativeSlips(value, usual),
    ...COUNTERS.map((other) => ({
      answer: nativeCount(value, other.counter),
      why:
        other.counter === '개'
          ? { fr: `Ce nom a son propre classificateur.`, en: `This noun has a counter of its own.` }
          : {
              fr: `${other.counter} compte ${other.counts.fr}.`,
              en: `${other.counter} counts ${other.counts.en}.`,
            },
    })),
  ];
  return {
    prompt: `${noun} × ${value}`,
    meaning: { fr, en },
    instruction: {
      fr: 'Écrivez le nom, le nombre en hangeul, puis le classificateur.',
      en: 'Write the noun, the number in Hangeul, then the counter.',
    },
    answers: amounts.flatMap((amount) => [`${noun} ${amount}`, amount, `${amount}의 ${noun}`]),
    explanation: {
      fr: `${usual} compte ${counts.fr}, avec les nombres coréens\u00a0: 한, 두, 세…`,
      en: `${usual} counts ${counts.en}, with native numbers: 한, 두, 세…`,
    },
    slips: slips.flatMap((slip) => [slip, { ...slip, answer: `${noun} ${slip.answer}` }]),
  };
}

const FIRST: Localized = { fr: '« Premier » se dit 첫 번째.', en: '“First” is 첫 번째.' };

function askMeasure(random: Random): DrillQuestion {
  const [text, fr, en, most] = random.chance(300) ? at(MEASURES, 0) : random.pick(MEASURES);
  const value = random.between(1, most);
  const answer = readCount(value, text);
  const question = { prompt: `${value}${text}`, meaning: { fr, en }, instruction: IN_HANGEUL };
  if (answer === sinoCount(value, text))
    return {
      ...question,
      answers: [answer, answer.replace(' ', '')],
      explanation: takesSino(text),
      slips: [{ answer: nativeCount(value, text), why: takesSino(text) }],
    };
  // 석 달 and 넉 달 are as standard as 세 달 and 네 달.
  const older = text === '달' && (value === 3 || value === 4) ? [value === 3 ? '석 달' : '넉 달'] : [];
  return {
    ...question,
    answers: [answer, ...older],
    explanation: answer.startsWith('첫') ? FIRST : takesNative(text),
    slips: answer.startsWith('첫') ? [{ answer: '한 번째', why: FIRST }] : nativeSlips(value, text),
  };
}

function askPhoneNumber(random: Random): DrillQuestion {
  const prompt = `010-${random.between(2000, 9999)}-${random.between(1000, 9999)}`;
  return {
    prompt,
    meaning: { fr: 'numéro de téléphone', en: 'phone number' },
    instruction: IN_HANGEUL,
    answers: readPhoneNumber(prompt),
    explanation: {
      fr: 'Un numéro se lit chiffre par chiffre, en sino-coréen. Zéro se dit 공.',
      en: 'A phone number is read digit by digit, in Sino-Korean. Zero is 공.',
    },
    slips: [],
  };
}

export function askCounter(random: Random): DrillQuestion {
  if (random.chance(650)) return askNoun(random);
  return random.chance(850) ? askMeasure(random) : askPhoneNumber(random);
}
