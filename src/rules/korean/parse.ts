// Finds what follows a word's stem, by writing each form that could come next and comparing. So the analyser
// accepts exactly what `inflect` and `attach` can write.
import { type Ending, ENDINGS, type Extension, EXTENSIONS } from './endings.ts';
import { end, extend, isExtension, withoutYo } from './inflect.ts';
import { splitSyllable, withLast } from './jamo.ts';
import type { Morpheme } from './morphemes.ts';
import { canFollow, endsInVowel, type Particle, PARTICLES, spellingsWith } from './particles.ts';
import { copulaStemsOf, type Stem } from './stems.ts';

/** One way in which the rest of a text can be read. */
export type Parse = readonly Morpheme[];

const ALL_ENDINGS = Object.keys(ENDINGS) as Ending[];
const ALL_EXTENSIONS = Object.keys(EXTENSIONS) as Extension[];
const ALL_PARTICLES = Object.keys(PARTICLES) as Particle[];
const BEFORE_COPULA: readonly Particle[] = ['부터', '까지', '만', '뿐', '에서', '대로'];

/** Bounds the work that a long, repetitive text can cause. */
const MOST_EXTENSIONS = 5;

const after = (first: Morpheme, parses: readonly Parse[]): Parse[] =>
  parses.map((parse) => [first, ...parse]);

/** A text without its last final consonant, which an ending may replace. */
export function keyOf(text: string): string {
  return withLast(text, { final: '' });
}

/** Every word made of this stem starts with one of these, but for a final consonant. */
export function keysOf({ bare, open, infinitives, exceptions }: Stem): string[] {
  const irregular = [exceptions.polite, exceptions.casual, exceptions.quotedRequest].flatMap(
    (list) => list ?? [],
  );
  return [bare, open, ...infinitives, ...irregular].map(keyOf);
}

const signOf = (character: string): string => splitSyllable(character)?.initial ?? character;

const knownSigns = new Map<Ending | Extension, ReadonlySet<string>>();

/**
 * The consonants by which an ending shows within three syllables of the stem: ㅁ for 으면. Empty for one that
 * may merge into the stem whole. Skipping the endings that do not show saves most of the work.
 */
function signsOf(part: Ending | Extension): ReadonlySet<string> {
  let signs = knownSigns.get(part);
  if (!signs) {
    const { spellings } = isExtension(part) ? EXTENSIONS[part] : ENDINGS[part];
    const variants = Object.values(spellings).flatMap((text) => text.split('|'));
    signs = new Set(
      variants.map((text) => signOf(text.replace(/^([어었으은을음읍습]|는(?=[다대]))/, '').charAt(0))),
    );
    knownSigns.set(part, signs);
  }
  return signs;
}

function parseParticles(text: string, sofar: string, allowed: readonly Particle[], isNoun: boolean): Parse[] {
  if (text === sofar) return [[]];
  // Empty where a contraction has changed the last syllable. 요 may be 이요.
  const letter = text.startsWith(sofar) ? text.charAt(sofar.length) : '';
  const showing = allowed.filter((particle) => particle.includes(letter) || particle === '요');
  return showing.flatMap((particle) =>
    spellingsWith(sofar, particle)
      .filter((longer) => text.startsWith(longer))
      .flatMap((longer) => {
        const next = ALL_PARTICLES.filter((other) => canFollow(particle, other));
        const takesCopula =
          isNoun && (PARTICLES[particle].slot === 'suffix' || BEFORE_COPULA.includes(particle));
        return after(particle, [
          ...parseParticles(text, longer, next, isNoun),
          ...(takesCopula ? parseCopula(text, longer) : []),
        ]);
      }),
  );
}

function parseCopula(text: string, noun: string, depth = 0): Parse[] {
  if (text === noun || !text.startsWith(noun.slice(0, -1))) return [];
  return copulaStemsOf(noun, endsInVowel(noun)).flatMap((stem) =>
    after('copula', parseStem(text, stem, depth + 1)),
  );
}

/** The particles and forms of 이다 that make `text` of a noun. */
export function parseNoun(text: string, noun: string, depth = 0): Parse[] {
  return [...parseParticles(text, noun, ALL_PARTICLES, true), ...parseCopula(text, noun, depth)];
}

function parseEnding(text: string, stem: Stem, ending: Ending, depth: number): Parse[] {
  const { takes = [] } = ENDINGS[ending];
  return end(stem, ending).flatMap((word): Parse[] => {
    if (word === text) return [[ending]];
    if (withoutYo(word, ending).includes(text)) return [[ending, 'casual']];
    if (takes.length === 0 || !text.startsWith(word.slice(0, -1))) return [];
    return after(
      ending,
      takes === 'noun' ? parseNoun(text, word, depth) : parseParticles(text, word, takes, false),
    );
  });
}

/** The extensions, endings and particles that make `text` of a stem. */
export function parseStem(text: string, stem: Stem, depth = 0): Parse[] {
  if (depth > MOST_EXTENSIONS || !keysOf(stem).some((key) => keyOf(text.slice(0, key.length)) === key))
    return [];
  const signs = ['', ...[...text.slice(stem.bare.length, stem.bare.length + 3)].map(signOf)];
  const shows = (part: Ending | Extension): boolean => signs.some((sign) => signsOf(part).has(sign));
  return [
    ...ALL_ENDINGS.filter((ending) => shows(ending) || ending in stem.exceptions).flatMap((ending) =>
      parseEnding(text, stem, ending, depth),
    ),
    ...ALL_EXTENSIONS.filter((part) => shows(part) || (part === 'favour' && text.includes('달라'))).flatMap(
      (extension) =>
        extend(stem, extension).flatMap((longer) => after(extension, parseStem(text, longer, depth + 1))),
    ),
  ];
}
