import type { Language } from '../language.ts';
import { type Ending, ENDINGS, type Extension, EXTENSIONS, type Label } from './endings.ts';
import { type Particle, PARTICLES } from './particles.ts';

const OTHERS = {
  copula: { pattern: '이다', name: { fr: '« être »', en: '“to be”' } },
  counted: { pattern: '1, 2, 3…', name: { fr: 'après un nombre', en: 'after a number' } },
  numeral: { pattern: '1, 2, 3…', name: { fr: 'partie d’un nombre', en: 'part of a number' } },
} as const;

/** Anything that a word can carry. */
export type Morpheme = Extension | Ending | Particle | keyof typeof OTHERS;

const LABELS: Readonly<Record<Exclude<Morpheme, Particle>, Label>> = { ...EXTENSIONS, ...ENDINGS, ...OTHERS };

const isParticle = (morpheme: Morpheme): morpheme is Particle => morpheme in PARTICLES;

export function labelOf(morpheme: Morpheme): Label {
  if (isParticle(morpheme)) return { pattern: morpheme, name: PARTICLES[morpheme].name };
  const { pattern, name } = LABELS[morpheme];
  return { pattern, name };
}

const STYLES: readonly Morpheme[] = ['polite', 'formal', 'formalQuestion', 'casual', 'plain'];
const TENSES: readonly Morpheme[] = ['past', 'remotePast', 'will', 'future', 'resolve'];
const PRESENT = { fr: 'présent', en: 'present' };

/** A form in words: "past, polite style". The present has no morpheme, but is named. */
export function nameOfForm(form: readonly Morpheme[], language: Language): string {
  const tensed = form.some((part) => TENSES.includes(part));
  const ending = form.findIndex((part) => part in ENDINGS);
  return form
    .flatMap((part, index) => [
      ...(index === ending && !tensed && STYLES.includes(part) ? [PRESENT[language]] : []),
      labelOf(part).name[language],
    ])
    .join(', ');
}
