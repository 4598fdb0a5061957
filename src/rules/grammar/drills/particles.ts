import { finalOf } from '../../korean/jamo.ts';
import { type Particle, PARTICLES, spellingsWith } from '../../korean/particles.ts';
import type { Localized } from '../../language.ts';
import { at } from '../../lists.ts';
import type { Random } from '../../random.ts';
import type { Word } from '../../words/word.ts';
import type { DrillQuestion } from './question.ts';

/** Those whose shape depends on the noun. The first three are drilled from the start. */
export const DRILLED_PARTICLES: readonly Particle[] = [
  '은/는',
  '이/가',
  '을/를',
  '과/와',
  '(이)랑',
  '(으)로',
  '(이)나',
];

export const FIRST_PARTICLES: readonly Particle[] = DRILLED_PARTICLES.slice(0, 3);

/** Their subject form is irregular. */
const PRONOUNS = /^(저|나|너|누구)$/;

export function takesParticles({ korean, partOfSpeech }: Word): boolean {
  return partOfSpeech === 'noun'
    ? /^[가-힣]+$/.test(korean)
    : partOfSpeech === 'pronoun' && PRONOUNS.test(korean);
}

/** After a consonant, then after a vowel. */
function shapesOf(particle: Particle): string[] {
  return particle.includes('/')
    ? particle.split('/')
    : [particle.replace(/[()]/g, ''), particle.replace(/\(.\)/, '')];
}

function ruleFor(noun: string, particle: Particle, answer: string): Localized {
  const final = finalOf(noun);
  const shape = answer.slice(noun.length);
  if (!answer.startsWith(noun))
    return {
      fr: `Avec 가, ${noun} change de forme\u00a0: ${answer}.`,
      en: `With 가, ${noun} changes shape: ${answer}.`,
    };
  if (final === '')
    return {
      fr: `${noun} finit par une voyelle\u00a0: on met ${shape}.`,
      en: `${noun} ends in a vowel, so it takes ${shape}.`,
    };
  if (final === 'ㄹ' && particle === '(으)로')
    return {
      fr: 'Après ㄹ, on met 로, comme après une voyelle.',
      en: 'After ㄹ it is 로, as after a vowel.',
    };
  return {
    fr: `${noun} finit par une consonne, ${final}\u00a0: on met ${shape}.`,
    en: `${noun} ends in a consonant, ${final}, so it takes ${shape}.`,
  };
}

export function askParticle(
  nouns: readonly Word[],
  particles: readonly Particle[],
  random: Random,
): DrillQuestion {
  const { korean, meanings } = random.pick(nouns);
  const particle = random.pick(particles);
  const answers = spellingsWith(korean, particle);
  const { name } = PARTICLES[particle];
  const shapes = shapesOf(particle);
  return {
    prompt: `${korean} + ${particle}`,
    meaning: { fr: at(meanings.fr, 0), en: at(meanings.en, 0) },
    instruction: {
      fr: `Écrivez le mot avec sa particule (${name.fr}).`,
      en: `Write the word with its particle (${name.en}).`,
    },
    answers,
    explanation: ruleFor(korean, particle, at(answers, 0)),
    slips: shapes.map((answer) => ({
      answer,
      why: { fr: 'Écrivez aussi le mot.', en: 'Write the word too.' },
    })),
  };
}
