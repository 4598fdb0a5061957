import type { Particle } from '../../korean/particles.ts';
import { at } from '../../lists.ts';
import { isOneClause, isPredicate, type Lexicon, particlesOf, type Token } from './tokens.ts';

type Phrase = readonly Token[];

const MOST_PHRASES = 4;
const TIME_WORD = /^(어제|오늘|내일|모레|그저께|지금|요즘|매일|아까|방금|올해)$/;
/** What a time word describes rather than stands beside: 어제 저녁, 오늘 날씨. */
const DATED = /^(아침|점심|저녁|밤|낮|새벽|오전|오후|날씨|수업|숙제|시험|회의|신문|뉴스|하루)$/;
/** These tie a noun to the next one. */
const LINKS: readonly Particle[] = ['의', '과/와', '하고', '(이)랑', '(이)나', '들', '님', '쯤', '짜리'];
/** These do not say which noun is the subject, so only the order does. */
const UNMARKED: readonly Particle[] = ['은/는', '이/가', '도', '만', '밖에'];
/** Their complement stays just before them. */
const CLINGING = /^(아니다|되다|들다|대하다|위하다|나다|걸리다|하다|같다)$/;

const lastParticleOf = (phrase: Phrase): Particle | undefined =>
  particlesOf(at(phrase, phrase.length - 1)).at(-1);
const isTime = (phrase: Phrase): boolean => TIME_WORD.test(at(phrase, 0).text);

function endsPhrase(token: Token, later: readonly Token[]): boolean {
  const particle = particlesOf(token).at(-1);
  const [next] = later;
  if (particle === undefined) {
    const isDated = DATED.test(next?.word?.korean ?? '') || /^\d/.test(next?.text ?? '');
    return TIME_WORD.test(token.text) && !isDated && later[1]?.word?.korean !== '시';
  }
  const startsRange = /^(부터|에서)$/.test(particle) && later.some(({ form }) => form.includes('까지'));
  return !LINKS.includes(particle) && !startsRange;
}

/** The phrases that open a sentence, up to its first adverb, verb or adjective. */
function leadingPhrases(tokens: readonly Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  let start = 0;
  for (const [index, token] of tokens.entries()) {
    const isAdverb = token.word?.partOfSpeech === 'adverb' && !TIME_WORD.test(token.text);
    const isIdiom = token.word?.korean.includes(' ') ?? true;
    if (isPredicate(token) || isAdverb || isIdiom || token.stop !== '') break;
    if (!endsPhrase(token, tokens.slice(index + 1))) continue;
    phrases.push(tokens.slice(start, index + 1));
    start = index + 1;
  }
  const next = tokens[start];
  // A count stays after its noun: 사과를 세 개.
  const isCount = next && (/^\d/.test(next.text) || /number|determiner/.test(next.word?.partOfSpeech ?? ''));
  const clings = isCount || CLINGING.test(next?.word?.korean ?? '');
  return (clings ? phrases.slice(0, -1) : phrases).slice(0, MOST_PHRASES);
}

function permutations<T>(values: readonly T[]): T[][] {
  if (values.length <= 1) return [[...values]];
  return values.flatMap((first, index) =>
    permutations(values.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

/** The orders that a sentence's words may come in, its own first. */
export function ordersOf(tokens: readonly Token[], lexicon: Lexicon): Token[][] {
  const opening = tokens[0]?.stop === ',' ? tokens.slice(0, 1) : [];
  const body = tokens.slice(opening.length);
  let phrases = leadingPhrases(body);
  // A phrase must not leave its clause, so with several only the topic and a time word change places.
  if (!isOneClause(body, lexicon)) {
    const pair = phrases.slice(0, 2);
    phrases = pair.some(isTime) && pair.some((phrase) => lastParticleOf(phrase) === '은/는') ? pair : [];
  }
  const isUnmarked = (phrase: Phrase): boolean =>
    UNMARKED.some((particle) => particle === lastParticleOf(phrase));
  // After a place, the topic of 있다 turns into a contrast: "keys, at least, are in the bag".
  const isPlaced = body.some(({ word }) => /^(있다|없다|계시다)$/.test(word?.korean ?? ''));
  const topic = phrases.findIndex((phrase) => lastParticleOf(phrase) === '은/는');
  const keepsTopic = (order: readonly Phrase[]): boolean =>
    !isPlaced || topic !== 0 || order.slice(0, order.indexOf(at(phrases, 0))).every(isTime);
  const unmarked = phrases.filter(isUnmarked);
  const rest = body.slice(phrases.flat().length);
  return permutations(phrases)
    .filter(keepsTopic)
    .filter((order) => order.filter(isUnmarked).every((phrase, index) => phrase === unmarked[index]))
    .map((order) => [...opening, ...order.flat(), ...rest]);
}
