import { type Form, inflect, withCopula } from '../../korean/inflect.ts';
import { spellCounts } from '../../korean/numbers.ts';
import { type Particle, spellingsWith } from '../../korean/particles.ts';
import { unique } from '../../lists.ts';
import { isNominal, isPredicate, particlesOf, type Token } from './tokens.ts';

const SAME_PARTICLES: readonly (readonly Particle[])[] = [
  ['에게', '한테'],
  ['에게서', '한테서'],
  ['과/와', '하고', '(이)랑'],
];
/**
 * Words that can stand for each other in any sentence. A word's own variants cannot: 주택 is a fair
 * answer for "house", but nobody goes home with 주택에 가요.
 */
const SYNONYMS =
  `이것 이거, 그것 그거, 저것 저거, 무엇 뭐, 같이 함께, 아주 매우, 정말 진짜 정말로, 항상 늘 언제나,
  제일 가장, 가끔 때때로, 하지만 그렇지만 그러나, 그런데 근데, 그럼 그러면, 요즘 요새, 매일 날마다,
  엄마 어머니, 아빠 아버지, 아이 애, 한국어 한국말, 채소 야채, 달걀 계란, 텔레비전 티브이, 휴대폰 핸드폰 휴대전화,
  이야기 얘기, 값 가격, 서점 책방, 식당 음식점, 극장 영화관, 열쇠 키`
    .split(/,\s+/)
    .map((group) => group.split(' '));
const GOES = /^(가다|오다)$/;
const TAKES_WHAT = /^(하다|먹다|마시다|보다|읽다|사다|만들다|배우다|좋아하다|찾다)$/;

function spell(noun: string, stack: readonly Particle[]): string[] {
  return stack.reduce((texts, particle) => texts.flatMap((text) => spellingsWith(text, particle)), [noun]);
}

/** The particles that may stand for a noun's own. */
function stacksOf(token: Token, next: Token | undefined): (readonly Particle[])[] {
  const own = particlesOf(token);
  if (token.inGap || !isNominal(token)) return [own];
  const [first, ...rest] = own;
  const verb = next?.word?.korean ?? '';
  if (first === undefined) {
    if (token.text === '어디' && GOES.test(verb)) return [own, ['에']];
    const isObject = token.text === '뭐' ? TAKES_WHAT.test(verb) : next?.text === '주세요';
    return isObject && token.stop === '' ? [own, ['을/를']] : [own];
  }
  const swaps = SAME_PARTICLES.find((group) => group.includes(first)) ?? [];
  const canDrop =
    (first === '을/를' && !isNominal(next)) ||
    (first === '에' &&
      GOES.test(verb) &&
      /^(어디|집|학교|회사|병원|화장실|시장|도서관|은행)$/.test(token.word?.korean ?? '')) ||
    (first === '의' && token.word?.partOfSpeech === 'noun');
  return [own, ...swaps.map((swap) => [swap, ...rest]), ...(canDrop && rest.length === 0 ? [[]] : [])];
}

/** Empty unless the same call spells the token itself, which guards against a wrong reading. */
function conjugated({ text, word, form }: Token, ending?: Form[number]): string[] {
  if (!word) return [];
  const isCopula = form[0] === 'copula';
  const own = (isCopula ? form.slice(1) : form) as Form;
  const build = (parts: Form): string[] => (isCopula ? withCopula(word.korean, parts) : inflect(word, parts));
  if (!build(own).includes(text)) return [];
  return build(ending === undefined ? own : [...own.slice(0, -1), ending]);
}

/** A 해요 form in 합니다 style. Empty if it is no such form. */
export function formalOf(token: Token): string[] {
  if (token.form.at(-1) !== 'polite') return [];
  return conjugated(token, token.stop.includes('?') ? 'formalQuestion' : 'formal');
}

/** What may be written for a token, itself first. */
export function wordingsOf(token: Token, previous: Token | undefined, next: Token | undefined): string[] {
  const { text, word } = token;
  if (/\d/.test(text)) return unique([text, spellCounts(text)]);
  if (isPredicate(token)) return unique([text, ...conjugated(token)]);
  if (!word || !spell(word.korean, particlesOf(token)).includes(text)) return [text];
  const isBare = (other: Token | undefined): boolean =>
    other?.form.length === 0 && other.stop === '' && other.word?.partOfSpeech !== 'adverb';
  // Words that make a compound or a count keep each other: 한국 사람, 두 사람.
  const isBound = isBare(previous) || (isBare(token) && word.partOfSpeech === 'noun');
  const isTaught = token.inGap && token.form.length === 0;
  const synonyms =
    isTaught || (isBound && word.partOfSpeech === 'noun')
      ? []
      : (SYNONYMS.find((group) => group.includes(word.korean)) ?? []);
  const stacks = stacksOf(token, next);
  const spellings = [word.korean, ...synonyms].flatMap((noun) =>
    stacks.flatMap((stack) => spell(noun, stack)),
  );
  return unique([text, ...spellings]);
}
