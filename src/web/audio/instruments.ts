import type { Instrument } from './notation.ts';
import { blow, pluck, SAMPLE_RATE, strike, type Strike } from './synthesis.ts';

/** A rendered sound and the pitch at which it plays unchanged. */
export interface Recording {
  buffer: AudioBuffer;
  pitch: number;
}

const D4_HERTZ = 293.665;
/** Strings and flute are rendered every so many semitones, and resampled in between. */
const SPACING = 6;

const tuned = { gayageum: pluck, daegeum: blow };

// prettier-ignore
const struck: Record<Exclude<Instrument, keyof typeof tuned>, Strike & { pitch?: number }> = {
  kung: { modes: [[98, 1, 0.11], [156, 0.5, 0.07], [221, 0.35, 0.05]], noise: [900, 1.6, 0.015], tension: 0.35 },
  deok: { modes: [[392, 0.6, 0.035], [630, 0.5, 0.025], [1130, 0.35, 0.015]], noise: [6000, 1.8, 0.016], tension: 0.1 },
  buk: { modes: [[73, 1, 0.17], [118, 0.6, 0.09], [196, 0.45, 0.06]], noise: [700, 3, 0.025], tension: 0.7 },
  // Pairs of close modes beat, which is the gong's slow wave.
  jing: {
    modes: [[146.8, 1, 0.9], [148.6, 0.45, 0.9], [294, 0.55, 0.8], [296.9, 0.3, 0.8], [441, 0.3, 0.6], [742, 0.1, 0.3]],
    noise: [400, 1, 0.03], tension: -0.04, attack: 0.012,
  },
  kkwaenggwari: {
    modes: [[1175, 0.8, 0.06], [1790, 0.7, 0.07], [2710, 0.7, 0.05], [3930, 0.5, 0.04], [5480, 0.3, 0.03]],
    noise: [8000, 0.8, 0.015],
  },
  bell: {
    modes: [[1174.7, 1, 0.26], [2349, 0.3, 0.14], [3530, 0.1, 0.08], [4930, 0.06, 0.03]],
    noise: [6000, 0.15, 0.003], pitch: 24,
  },
  wood: { modes: [[880, 1, 0.018], [2210, 0.3, 0.008]], noise: [3000, 0.4, 0.003] },
  tap: { modes: [[330, 0.8, 0.012], [720, 0.5, 0.008], [1650, 0.2, 0.004]], noise: [3200, 1.3, 0.005] },
  burst: { modes: [[520, 0.5, 0.02]], noise: [6000, 1, 0.045], tension: -0.6 },
  // Air alone, which swells as a blade or a sleeve goes by.
  swish: { modes: [], noise: [5000, 1, 0.05], attack: 0.12 },
};

const recordings = new Map<string, Recording>();

function record(instrument: Instrument, nearPitch: number): Recording {
  let samples, pitch;
  if (instrument === 'gayageum' || instrument === 'daegeum') {
    // A period is a whole number of samples: the true pitch is kept, for playback to correct.
    const period = Math.round(SAMPLE_RATE / D4_HERTZ / 2 ** (nearPitch / 12));
    samples = tuned[instrument](period);
    pitch = 12 * Math.log2(SAMPLE_RATE / period / D4_HERTZ);
  } else {
    samples = strike(struck[instrument]);
    pitch = struck[instrument].pitch ?? 0;
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return { buffer, pitch };
}

/** The recording nearest to `pitch`, rendered on first use. */
export function recordingFor(instrument: Instrument, pitch: number): Recording {
  const nearPitch = instrument in tuned ? SPACING * Math.round(pitch / SPACING) : 0;
  const key = instrument + nearPitch;
  const recording = recordings.get(key) ?? record(instrument, nearPitch);
  recordings.set(key, recording);
  return recording;
}

/** Renders the recordings ahead of use, one a task, so that neither a keystroke nor a frame waits for them. */
export function prepareRecordings(): void {
  recordingFor('tap', 0);
  const wanted: (readonly [Instrument, number])[] = [
    ...Object.keys(struck).map((instrument) => [instrument as Instrument, 0] as const),
    ...[6, 12, 0, 18, 24, -6, -12, -18, -24].map((pitch) => ['gayageum', pitch] as const),
    ...[0, 6, 12, 18, 24].map((pitch) => ['daegeum', pitch] as const),
  ];
  wanted.forEach(([instrument, pitch], index) =>
    setTimeout(() => recordingFor(instrument, pitch), 30 * index),
  );
}
