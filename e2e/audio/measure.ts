export const RATE = 48_000;

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
}

export function rmsOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);
}

export function slice(samples: Float32Array, from: number, seconds: number): Float32Array {
  return samples.subarray(Math.round(from * RATE), Math.round((from + seconds) * RATE));
}

/** The level of each stretch of `seconds`. */
export function levels(samples: Float32Array, seconds: number): number[] {
  const count = Math.floor(samples.length / RATE / seconds);
  return Array.from({ length: count }, (_, index) => rmsOf(slice(samples, index * seconds, seconds)));
}

function hann(samples: Float32Array): Float32Array {
  return samples.map((value, i) => value * Math.sin((Math.PI * i) / samples.length) ** 2);
}

/** Goertzel's algorithm: one bin of a Fourier transform. */
function strengthAt(samples: Float32Array, hertz: number): number {
  const coefficient = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let last = 0;
  let before = 0;
  for (let i = 0; i < samples.length; i++) {
    const next = samples[i]! + coefficient * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(Math.abs(last * last + before * before - coefficient * last * before));
}

/** How many cents the strongest frequency within a semitone of `hertz` is away from it. */
export function centsFrom(hertz: number, samples: Float32Array): number {
  const windowed = hann(samples);
  const strengths = Array.from({ length: 201 }, (_, i) =>
    strengthAt(windowed, hertz * 2 ** ((i - 100) / 1200)),
  );
  return strengths.indexOf(Math.max(...strengths)) - 100;
}

/** A coarse spectrogram of the first 0.8 s, scaled so that loudness plays no part. */
export function fingerprint(samples: Float32Array): number[] {
  const cells = Array.from({ length: 40 }, (_, frame) => {
    const windowed = hann(slice(samples, frame * 0.02, 0.04));
    return Array.from({ length: 72 }, (_, semitone) => strengthAt(windowed, 73.42 * 2 ** (semitone / 12)));
  }).flat();
  const norm = Math.hypot(...cells);
  return cells.map((cell) => cell / norm);
}

/** From 0 for fingerprints with nothing in common, to 1 for the same. */
export function likeness(a: number[], b: number[]): number {
  return a.reduce((sum, cell, i) => sum + cell * b[i]!, 0);
}
