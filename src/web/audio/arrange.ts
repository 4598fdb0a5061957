import { createRandom, type Random } from '../../rules/random.ts';
import { drum, type Jangdan, signsOf } from './jangdan.ts';
import {
  cycle,
  hit,
  type Note,
  OCTAVE_DEGREES,
  perform,
  type Pitched,
  pitchOf,
  readTones,
  type Tone,
} from './notation.ts';

/** Two bars of melody. */
export type Phrase = [string, string];

/** Eight bars: a call, an answer left open, a second call and an answer that closes. */
export interface Section {
  jangdan: Jangdan;
  /** The root of each bar. B has no fifth in the scale, so it is never one. */
  roots: string;
  /** The ways each of the four phrases may go. */
  phrases: [Phrase[], Phrase[], Phrase[], Phrase[]];
}

export interface Track {
  /** The sections in order; the list loops. */
  form: Section[];
  /** How many times faster it plays at full intensity. */
  topSpeed: number;
  /** The intensity at which each layer joins the melody, bass and janggu. */
  entries: Record<'ripples' | 'buk' | 'doubling' | 'kkwaenggwari', number>;
}

export interface Bar {
  seconds: number;
  /** In order of time. */
  notes: Note[];
}

export const SECTION_BARS = 8;

const melodyLevels = { gayageum: 0.52, daegeum: 0.3 };

function transpose(tones: Tone[], degrees: number): Tone[] {
  return tones.map((tone) => ({ ...tone, degree: tone.degree + degrees }));
}

/** Now and then turns the end of a plain held note into a step towards the next, as a player would. */
function embellish(tones: Tone[], perMille: number, random: Random): Tone[] {
  return tones.flatMap((tone, index) => {
    const next = tones[index + 1];
    if (!next || tone.ornament || tone.pulses < 2 || !random.chance(perMille)) return tone;
    const leap = next.degree - tone.degree;
    const degree = Math.abs(leap) > 1 ? next.degree - Math.sign(leap) : next.degree + (leap || 1);
    const pulses = tone.pulses - 1;
    return [
      { ...tone, pulses },
      { start: tone.start + pulses, pulses: 1, degree },
    ];
  });
}

/** The other instrument follows the tune by its held notes: heterophony rather than harmony. */
function double(lead: Pitched, tones: Tone[], pulse: number): Note[] {
  const outline = tones.filter((tone) => tone.pulses > 1);
  return lead === 'daegeum'
    ? perform('gayageum', outline, pulse, 0.3)
    : perform('daegeum', outline, pulse, 0.15);
}

function accompany(pattern: string, root: number, pulse: number, level: number, rings: number): Note[] {
  return signsOf(pattern).flatMap((sign, start) => {
    const interval = { 1: 0, 5: 7, 8: 12 }[sign];
    if (interval === undefined) return [];
    return { ...hit('gayageum', level, start * pulse, root + interval), length: rings * pulse };
  });
}

/** Leans on the beats and strays a little in time and force, so that no two bars are quite alike. */
function humanise(note: Note, pulse: number, random: Random): Note {
  const accent = Math.round(note.at / pulse) % 3 === 0 ? 1 : 0.85;
  return {
    ...note,
    at: note.at + random.below(12) / 1000,
    level: note.level * accent * (random.between(88, 108) / 100),
  };
}

/** The bar at `index` of an endless performance. The same arguments give the same bar. */
export function arrangeBar(track: Track, index: number, intensity: number, seed: number): Bar {
  const sectionIndex = Math.floor(index / SECTION_BARS);
  const place = index % SECTION_BARS;
  const turn = Math.floor(place / 2);
  const { jangdan, roots, phrases } = cycle(track.form, sectionIndex);
  const pulse = jangdan.pulse / (1 + (track.topSpeed - 1) * intensity);

  // Choices that span bars come from the section's own sequence, so that every bar of it agrees on them.
  const sectionRandom = createRandom(seed, sectionIndex);
  const phrase = cycle(
    phrases.map((ways) => sectionRandom.pick(ways)),
    turn,
  );
  const caller = sectionRandom.below(2);
  const ripples = sectionRandom.pick(jangdan.ripples);
  const stringsDrop = sectionRandom.chance(300) ? -OCTAVE_DEGREES : 0;
  const random = createRandom(seed, sectionIndex, place);

  const lead = cycle(['gayageum', 'daegeum'] as const, turn + caller);
  const tones = readTones(cycle(phrase, place));
  const tune = embellish(
    transpose(tones, lead === 'gayageum' ? stringsDrop : 0),
    120 + 200 * intensity,
    random,
  );
  const root = pitchOf(cycle(readTones(roots), place).degree);
  const janggu =
    place === SECTION_BARS - 1 ? jangdan.fill : place % 2 ? random.pick(jangdan.janggu) : jangdan.janggu[0];

  const { entries } = track;
  const notes = [
    ...perform(lead, tune, pulse, melodyLevels[lead]),
    ...accompany(jangdan.bass, root - 24, pulse, 0.3, 5),
    ...drum(janggu, pulse, 0.4 + 0.14 * intensity),
  ];
  if (place === 0) notes.push(hit('jing', 0.14 + 0.1 * intensity, 0, root));
  if (intensity >= entries.ripples) notes.push(...accompany(ripples, root - 12, pulse, 0.2, 2));
  if (intensity >= entries.buk) notes.push(...drum(jangdan.buk, pulse, 0.36));
  if (intensity >= entries.doubling) notes.push(...double(lead, tones, pulse));
  if (intensity >= entries.kkwaenggwari) notes.push(...drum(jangdan.kkwaenggwari, pulse, 0.17));

  return {
    seconds: signsOf(janggu).length * pulse,
    notes: notes.map((note) => humanise(note, pulse, random)).sort((a, b) => a.at - b.at),
  };
}
