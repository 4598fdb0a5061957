import { conjugationOf, type Form, HONORIFIC_VERBS, inflect } from '../../korean/inflect.ts';
import { finalOf, lastSyllableOf } from '../../korean/jamo.ts';
import { labelOf, nameOfForm } from '../../korean/morphemes.ts';
import { type Conjugation, stemOf } from '../../korean/stems.ts';
import type { Localized } from '../../language.ts';
import { at } from '../../lists.ts';
import type { Random } from '../../random.ts';
import type { Word } from '../../words/word.ts';
import type { DrillQuestion, Slip } from './question.ts';

export const PRESENT: Form = ['polite'];

/** Any verb or adjective can be put in these. */
const NEUTRAL_FORMS: readonly Form[] = [
  PRESENT,
  ['past', 'polite'],
  ['future', 'polite'],
  ['not', 'polite'],
  ['formal'],
  ['past', 'formal'],
  ['formalQuestion'],
  ['casual'],
  ['and'],
  ['but'],
  ['so'],
  ['because'],
  ['if'],
  ['background'],
  ['surprise'],
  ['agreement'],
];

/** These make sense only of what a person chooses to do. */
const WILLED_FORMS: readonly Form[] = [
  ['request'],
  ['doNot', 'request'],
  ['want', 'polite'],
  ['can', 'polite'],
  ['must', 'polite'],
  ['may', 'polite'],
  ['progressive', 'polite'],
  ['shallWe'],
  ['letUs'],
  ['promise'],
  ['wish'],
  ['intention'],
  ['while'],
];

export const DRILLED_FORMS: readonly Form[] = [...NEUTRAL_FORMS, ...WILLED_FORMS];

/** By their 해요 form, which tells homonyms apart. */
const ACTIONS = new Set(
  `가요 와요 먹어요 마셔요 봐요 읽어요 써요 들어요 사요 팔아요 만나요 기다려요 배워요 가르쳐요 쉬어요 놀아요 자요
  앉아요 걸어요 뛰어요 타요 입어요 벗어요 신어요 씻어요 열어요 닫아요 만들어요 찾아요 받아요 보내요 찍어요 도와요
  불러요 골라요 잘라요 눌러요 구워요 누워요 지어요 저어요 물어요 꺼요 켜요 넣어요 바꿔요 빌려요 그려요 해요 공부해요
  일해요 운동해요 전화해요 요리해요 청소해요 노래해요 시작해요 준비해요 연습해요 이야기해요`.split(/\s+/),
);

/** Auxiliaries, and verbs that live in a few forms only. */
const DEFECTIVE =
  /^(이|아니|않|말|싶|못하|데리|뵙|더불|그러|이러|저러|어떠하|어떡하|안녕하|(대|위|관|의|인|비|통|비롯|불구)하)다$/;
/** Their negative is another word, or is seldom built with 않다. */
const NO_LONG_NEGATIVE = /(있|없|^알|^모르)다$/;
/** An irregular word comes up this many times as often as a regular one. */
const IRREGULAR_WEIGHT = 4;

const RULES: Readonly<Record<Exclude<Conjugation, 'regular'> | 'ㄹ' | 'ㅡ' | '하', Localized>> = {
  ㄷ: {
    fr: 'Irrégulier en ㄷ : devant une voyelle, ㄷ devient ㄹ.',
    en: 'Irregular in ㄷ: before a vowel, ㄷ becomes ㄹ.',
  },
  ㅂ: {
    fr: 'Irrégulier en ㅂ : devant une voyelle, ㅂ devient 우. Avec 어, cela donne 워 (와 pour 돕다 et 곱다).',
    en: 'Irregular in ㅂ: before a vowel, ㅂ becomes 우. With 어, that makes 워 (와 for 돕다 and 곱다).',
  },
  ㅅ: {
    fr: 'Irrégulier en ㅅ : devant une voyelle, ㅅ tombe, et les voyelles ne se contractent pas.',
    en: 'Irregular in ㅅ: before a vowel, ㅅ drops, and the vowels do not merge.',
  },
  ㅎ: {
    fr: 'Irrégulier en ㅎ : ㅎ tombe devant une voyelle ou ㄴ. Avec 아/어, la voyelle devient ㅐ (ㅒ après ㅑ).',
    en: 'Irregular in ㅎ: ㅎ drops before a vowel or ㄴ. With 아/어, the vowel becomes ㅐ (ㅒ after ㅑ).',
  },
  르: {
    fr: 'Irrégulier en 르 : avec 아/어, 르 devient 라 ou 러, et la syllabe d’avant gagne un ㄹ.',
    en: 'Irregular in 르: with 아/어, 르 becomes 라 or 러, and the syllable before gains a ㄹ.',
  },
  러: {
    fr: 'Irrégulier : après ce radical, 어 devient 러.',
    en: 'Irregular: after this stem, 어 becomes 러.',
  },
  ㄹ: {
    fr: 'Un radical en ㄹ ne prend pas de 으, et perd son ㄹ devant ㄴ, ㅂ et ㅅ.',
    en: 'A stem in ㄹ takes no 으, and loses its ㄹ before ㄴ, ㅂ and ㅅ.',
  },
  ㅡ: {
    fr: 'ㅡ tombe devant 아/어. On met 아 si la syllabe d’avant contient ㅏ ou ㅗ, sinon 어.',
    en: 'ㅡ drops before 아/어. Use 아 if the syllable before has ㅏ or ㅗ, and otherwise 어.',
  },
  하: { fr: 'Avec 아/어, 하 devient 해.', en: 'With 아/어, 하 becomes 해.' },
};
const HARMONY: Localized = {
  fr: 'On met 아 si la dernière voyelle du radical est ㅏ, ㅑ ou ㅗ, sinon 어. Deux voyelles qui se suivent se contractent souvent.',
  en: 'Use 아 if the stem’s last vowel is ㅏ, ㅑ or ㅗ, and otherwise 어. Two vowels that meet often merge.',
};
const BUFFER: Localized = {
  fr: 'La syllabe entre parenthèses ne s’ajoute qu’après une consonne.',
  en: 'The syllable in brackets is added only after a consonant.',
};
const BACKGROUND: Localized = {
  fr: 'Les verbes, 있다 et 없다 prennent -는데. Les adjectifs prennent -(으)ㄴ데.',
  en: 'Verbs, 있다 and 없다 take -는데. Adjectives take -(으)ㄴ데.',
};
const UNCHANGED: Localized = {
  fr: 'On retire 다, et la terminaison s’ajoute au radical tel quel.',
  en: 'Take off 다, and add the ending to the stem as it is.',
};

export function isDrillable(word: Word): boolean {
  const { korean, polite } = word;
  if (polite === null || polite.endsWith('세요') || korean.includes(' ') || DEFECTIVE.test(korean))
    return false;
  return inflect(word, PRESENT).includes(polite);
}

function takes(word: Word, form: Form): boolean {
  if (inflect(word, form).length === 0) return false;
  if (form.includes('not') && NO_LONG_NEGATIVE.test(word.korean)) return false;
  if (form.includes('request') && word.korean in HONORIFIC_VERBS) return false;
  return NEUTRAL_FORMS.includes(form) || (word.partOfSpeech === 'verb' && ACTIONS.has(word.polite ?? ''));
}

/** What the form would be if the word were regular. */
function asRegular(word: Word, form: Form): string[] {
  const [infinitive] = stemOf(word.korean.slice(0, -1), 'regular', 'verb', true)?.infinitives ?? [];
  return infinitive === undefined ? [] : inflect({ ...word, polite: `${infinitive}요` }, form);
}

function classOf(word: Word): keyof typeof RULES | null {
  const conjugation = conjugationOf(word);
  if (conjugation !== null && conjugation !== 'regular') return conjugation;
  const stem = word.korean.slice(0, -1);
  if (finalOf(stem) === 'ㄹ') return 'ㄹ';
  if (finalOf(stem) === '' && lastSyllableOf(stem)?.vowel === 'ㅡ') return 'ㅡ';
  return stem.endsWith('하') ? '하' : null;
}

function ruleFor(word: Word, form: Form, answer: string): Localized {
  const { pattern } = labelOf(at(form, 0));
  const kind = classOf(word);
  const keepsStem = answer.startsWith(word.korean.slice(0, -1));
  const hasHarmony = /아\/어|았\/었/.test(pattern);
  const hasBuffer = /\([으스]\)/.test(pattern);
  if (kind !== null && (!keepsStem || (kind === '러' && hasHarmony))) {
    if (hasHarmony || !'ㅡ하르'.includes(kind)) return RULES[kind];
  }
  if (form.includes('background')) return BACKGROUND;
  if (hasHarmony) return HARMONY;
  if (!hasBuffer) return UNCHANGED;
  return kind === 'ㄹ' ? RULES.ㄹ : BUFFER;
}

function slipsOf(word: Word, form: Form): Slip[] {
  const regular = asRegular(word, form).map((answer) => ({
    answer,
    why: { fr: `${word.korean} est irrégulier.`, en: `${word.korean} is irregular.` },
  }));
  const others = DRILLED_FORMS.flatMap((other) =>
    inflect(word, other)
      .slice(0, 1)
      .map((answer) => ({
        answer,
        why: {
          fr: `C’est une autre forme\u00a0: ${nameOfForm(other, 'fr')}.`,
          en: `That is another form: ${nameOfForm(other, 'en')}.`,
        },
      })),
  );
  return [...regular, ...others];
}

/** The words to draw from, with each irregular one several times. */
export function weighted(words: readonly Word[]): Word[] {
  return words.flatMap((word) => {
    const kind = classOf(word);
    return Array<Word>(kind === null || kind === '하' ? 1 : IRREGULAR_WEIGHT).fill(word);
  });
}

/** `words` are drillable, and `forms` are among `DRILLED_FORMS`. */
export function askConjugation(
  words: readonly Word[],
  forms: readonly Form[],
  random: Random,
): DrillQuestion {
  const word = random.pick(words);
  const fitting = forms.filter((candidate) => takes(word, candidate));
  const form = fitting.length > 0 ? random.pick(fitting) : PRESENT;
  const answers = inflect(word, form);
  // After a tense, the -아/어요 of a textbook would suggest 갔아요.
  const shown = form.filter((part, index) => index === 0 || part !== 'polite');
  const patterns = shown.map((part) => labelOf(part).pattern).join(' + ');
  return {
    prompt: word.korean,
    meaning: { fr: at(word.meanings.fr, 0), en: at(word.meanings.en, 0) },
    instruction: {
      fr: `Conjuguez avec ${patterns}\u00a0: ${nameOfForm(form, 'fr')}.`,
      en: `Conjugate with ${patterns}: ${nameOfForm(form, 'en')}.`,
    },
    answers,
    explanation: ruleFor(word, form, at(answers, 0)),
    slips: slipsOf(word, form),
  };
}
