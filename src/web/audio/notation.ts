export type Pitched = 'gayageum' | 'daegeum' | 'bell';
/** `kung` and `deok` are the low and high heads of the janggu; `jing` and `kkwaenggwari` are gongs. */
export type Drum = 'kung' | 'deok' | 'buk' | 'jing' | 'kkwaenggwari' | 'wood' | 'tap' | 'burst' | 'swish';
export type Instrument = Pitched | Drum;

/** `~` shakes the note (nonghyeon), `/` pushes up to it, `^` breaks down onto it, `>` lets its end fall. */
export type Ornament = '~' | '/' | '^' | '>';

export interface Note {
  instrument: Instrument;
  /** Seconds from the start of the bar or cue. */
  at: number;
  /** Semitones above D4, or above a drum's own pitch. */
  pitch: number;
  level: number;
  /** Seconds until it is damped. Without it the note rings out. */
  length?: number;
  ornament?: Ornament;
}

/** A written note, timed in pulses. */
export interface Tone {
  start: number;
  pulses: number;
  degree: number;
  ornament?: Ornament;
}

export const OCTAVE_DEGREES = 5;

/** The item at `index`, going round the list as often as needed, either way. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items.at(index % items.length) as Item;
}

/** D E G A B is pyeongjo from D and gyemyeonjo from E, so a cue is in key with music in either mode. */
export function pitchOf(degree: number): number {
  return 12 * Math.floor(degree / OCTAVE_DEGREES) + cycle([0, 2, 5, 7, 9], degree);
}

/**
 * Reads one sign a pulse: `DEGAB` from D4, `degab` from D5, `-` to hold and `.` to rest. A letter may take
 * `,` or `'` (an octave down or up), then an ornament. Spaces only help the eye.
 */
export function readTones(text: string): Tone[] {
  const tones: Tone[] = [];
  let start = 0;
  for (const [, letter, octave, ornament, holds = ''] of text
    .replaceAll(' ', '')
    .matchAll(/([DEGABdegab])([,']?)([~/^>])?(-*)|\./g)) {
    const pulses = 1 + holds.length;
    if (letter) {
      const shift = octave ? (octave === ',' ? -OCTAVE_DEGREES : OCTAVE_DEGREES) : 0;
      const degree = 'DEGABdegab'.indexOf(letter) + shift;
      tones.push({ start, pulses, degree, ornament: ornament as Ornament | undefined });
    }
    start += pulses;
  }
  return tones;
}

/** Gives written tones to an instrument. Breath stops with the note, whereas a string rings into the next. */
export function perform(instrument: Pitched, tones: Tone[], pulse: number, level: number): Note[] {
  const overhang = { daegeum: -0.02, gayageum: 0.12, bell: 1 }[instrument];
  return tones.map(({ start, pulses, degree, ornament }) => ({
    instrument,
    at: start * pulse,
    pitch: pitchOf(degree),
    level,
    length: pulses * pulse + overhang,
    ornament,
  }));
}

export function hit(instrument: Instrument, level: number, at = 0, pitch = 0): Note {
  return { instrument, at, pitch, level };
}
