import { withoutSpaces } from '../answers/spelling.ts';
import { type Form, inflect } from '../korean/inflect.ts';
import { attach, type Particle } from '../korean/particles.ts';
import { unique } from '../lists.ts';
import type { Random } from '../random.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Word } from '../words/word.ts';
import { askConjugation, DRILLED_FORMS, isDrillable, PRESENT, weighted } from './drills/conjugation.ts';
import { askCounter } from './drills/counters.ts';
import { askDate, askPrice, askTime } from './drills/figures.ts';
import { askParticle, DRILLED_PARTICLES, FIRST_PARTICLES, takesParticles } from './drills/particles.ts';
import type { DrillKind, DrillQuestion } from './drills/question.ts';

/** What a learner's drills are made of. */
export interface DrillMaterial {
  /** The words that they have met. */
  readonly words: readonly Word[];
  /** The built-in words in teaching order. The first ones help out a learner who has met too few. */
  readonly builtIn: readonly Word[];
  /** The sentences of the grammar points that they have met. Their gaps show which forms to drill. */
  readonly sentences: readonly { readonly ko: string; readonly cue: string }[];
  readonly dictionary: Pick<Dictionary, 'sensesOf'>;
}

const FEWEST_WORDS = 12;
/** A form that one gap happens to hold has not been taught. */
const FEWEST_GAPS = 2;
const TRIES = 5;

function wordsFor({ words, builtIn }: DrillMaterial, fits: (word: Word) => boolean): Word[] {
  const chosen = words.filter(fits);
  for (const word of builtIn) {
    if (chosen.length >= FEWEST_WORDS) break;
    if (fits(word) && !chosen.some(({ korean }) => korean === word.korean)) chosen.push(word);
  }
  return chosen;
}

/** The candidates that the gaps hold. */
function taught<T>(
  candidates: readonly T[],
  { sentences, dictionary }: DrillMaterial,
  spell: (word: Word, candidate: T) => readonly string[],
): T[] {
  const gaps = sentences.map(({ ko, cue }) => ({
    text: ` ${/\[(.*)\]/.exec(ko)?.[1] ?? ''} `,
    words: cue.split(' ').flatMap((korean) => dictionary.sensesOf(korean).slice(0, 1)),
  }));
  return candidates.filter((candidate) => {
    const holding = gaps.filter(({ text, words }) =>
      // A form within a longer one does not count: 먹고 in 먹고 싶어요.
      words.some((word) => spell(word, candidate).some((spelt) => text.endsWith(` ${spelt} `))),
    );
    return holding.length >= FEWEST_GAPS;
  });
}

function askerOf(kind: DrillKind, material: DrillMaterial): (random: Random) => DrillQuestion {
  if (kind === 'conjugation') {
    const words = weighted(wordsFor(material, isDrillable));
    const forms = unique<Form>([PRESENT, ...taught(DRILLED_FORMS, material, inflect)]);
    return (random) => askConjugation(words, forms, random);
  }
  if (kind === 'particles') {
    const nouns = wordsFor(material, takesParticles);
    const met = taught(DRILLED_PARTICLES, material, ({ korean }, particle) => [attach(korean, particle)]);
    const particles = unique<Particle>([...FIRST_PARTICLES, ...met]);
    return (random) => askParticle(nouns, particles, random);
  }
  return { counters: askCounter, prices: askPrice, times: askTime, dates: askDate }[kind];
}

/** As many questions as are asked for. One comes twice only when there are few to draw from. */
export function drillQuestions(
  kind: DrillKind,
  count: number,
  material: DrillMaterial,
  random: Random,
): DrillQuestion[] {
  const ask = askerOf(kind, material);
  const asked = new Set<string | undefined>();
  return Array.from({ length: count }, () => {
    let question = ask(random);
    for (let tries = 1; tries < TRIES && asked.has(question.answers[0]); tries++) question = ask(random);
    asked.add(question.answers[0]);
    // A slip is built without looking at the number or word, so it sometimes spells a right answer.
    const rights = new Set(question.answers.map(withoutSpaces));
    return { ...question, slips: question.slips.filter(({ answer }) => !rights.has(withoutSpaces(answer))) };
  });
}
