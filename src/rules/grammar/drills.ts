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

interface Sentence {
  readonly ko: string;
  readonly cue: string;
}

/** What a learner's drills are made of. */
export interface DrillMaterial {
  /** The words that they have met. */
  readonly words: readonly Word[];
  /** The built-in words in teaching order. The first ones help out a learner who has met too few. */
  readonly builtIn: readonly Word[];
  /** The sentences of the grammar points that they have met. Their gaps show which forms to drill. */
  readonly sentences: readonly Sentence[];
  readonly dictionary: Pick<Dictionary, 'sensesOf'>;
}

const FEWEST_WORDS = 12;
/** One call draws from a sample, since classing every verb of a large vocabulary is slow. */
const MOST_WORDS = 60;
/** A form that one gap happens to hold has not been taught. */
const FEWEST_GAPS = 2;
const TRIES = 5;

function wordsFor({ words, builtIn }: DrillMaterial, fits: (word: Word) => boolean, random: Random): Word[] {
  const chosen: Word[] = [];
  const fill = (candidates: readonly Word[], wanted: number): void => {
    for (const word of candidates) {
      if (chosen.length >= wanted) return;
      if (!chosen.some(({ korean }) => korean === word.korean) && fits(word)) chosen.push(word);
    }
  };
  fill(random.shuffle(words), MOST_WORDS);
  fill(builtIn, FEWEST_WORDS);
  return chosen;
}

/** Finding it conjugates a word in every form, so it is done once for each sentence. */
const HELD = new WeakMap<Sentence, readonly (Form | Particle)[]>();

/** The forms and particles that a gap ends in: 먹고 싶어요 does not teach 먹고. */
function heldBy(sentence: Sentence, dictionary: DrillMaterial['dictionary']): readonly (Form | Particle)[] {
  const known = HELD.get(sentence);
  if (known) return known;
  const gap = ` ${/\[(.*)\]/.exec(sentence.ko)?.[1] ?? ''}`;
  const endsGap = (text: string): boolean => gap.endsWith(` ${text}`);
  const words = sentence.cue.split(' ').flatMap((korean) => dictionary.sensesOf(korean).slice(0, 1));
  const held = words.flatMap((word): (Form | Particle)[] =>
    word.polite === null
      ? DRILLED_PARTICLES.filter((particle) => endsGap(attach(word.korean, particle)))
      : DRILLED_FORMS.filter((form) => inflect(word, form).some(endsGap)),
  );
  HELD.set(sentence, held);
  return held;
}

function taught<T extends Form | Particle>(
  candidates: readonly T[],
  { sentences, dictionary }: DrillMaterial,
): T[] {
  const held = sentences.flatMap((sentence) => heldBy(sentence, dictionary));
  return candidates.filter((candidate) => held.filter((other) => other === candidate).length >= FEWEST_GAPS);
}

function askerOf(kind: DrillKind, material: DrillMaterial, random: Random): () => DrillQuestion {
  if (kind === 'conjugation') {
    const words = weighted(wordsFor(material, isDrillable, random));
    const forms = unique<Form>([PRESENT, ...taught(DRILLED_FORMS, material)]);
    return () => askConjugation(words, forms, random);
  }
  if (kind === 'particles') {
    const nouns = wordsFor(material, takesParticles, random);
    const particles = unique<Particle>([...FIRST_PARTICLES, ...taught(DRILLED_PARTICLES, material)]);
    return () => askParticle(nouns, particles, random);
  }
  return () => ({ counters: askCounter, prices: askPrice, times: askTime, dates: askDate })[kind](random);
}

/** As many questions as are asked for. One comes twice only when there are few to draw from. */
export function drillQuestions(
  kind: DrillKind,
  count: number,
  material: DrillMaterial,
  random: Random,
): DrillQuestion[] {
  const ask = askerOf(kind, material, random);
  const asked = new Set<string | undefined>();
  return Array.from({ length: count }, () => {
    let question = ask();
    for (let tries = 1; tries < TRIES && asked.has(question.answers[0]); tries++) question = ask();
    asked.add(question.answers[0]);
    // A slip is built without looking at the number or word, so it sometimes spells a right answer.
    const rights = new Set(question.answers.map(withoutSpaces));
    return { ...question, slips: question.slips.filter(({ answer }) => !rights.has(withoutSpaces(answer))) };
  });
}
