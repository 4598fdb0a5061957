import { createRandom } from '../../rules/random.ts';

export type Samples = Float32Array<ArrayBuffer>;

/** A partial of something struck: its hertz, its level and the seconds in which it falls by a factor e. */
export type Mode = [hertz: number, level: number, decay: number];

export interface Strike {
  modes: Mode[];
  /** The noise of the contact, low-passed at its hertz. */
  noise: Mode;
  /** How sharp a skin starts, as a share of its pitch, before it slackens. */
  tension?: number;
  attack?: number;
}

export const SAMPLE_RATE = 44_100;

const TURN = 2 * Math.PI;

function lowpassedNoise(hertz: number, seed: number, rate = SAMPLE_RATE): () => number {
  const openness = 1 - Math.exp((-TURN * hertz) / rate);
  const random = createRandom(seed);
  // Two poles: with one, breath and skins hiss.
  const poles = { first: 0, second: 0 };
  return () => {
    poles.first += openness * (random.below(2001) / 1000 - 1 - poles.first);
    return (poles.second += openness * (poles.first - poles.second));
  };
}

/** Fades both ends to zero, so that nothing clicks, and brings the peak to 1. */
function finish(samples: Samples, attack: number): Samples {
  const { length } = samples;
  let peak = 0;
  for (let i = 0; i < length; i++) {
    const value =
      (samples[i] ?? 0) * Math.min(1, i / (attack * SAMPLE_RATE), (5 * (length - 1 - i)) / length);
    samples[i] = value;
    peak = Math.max(peak, Math.abs(value));
  }
  for (let i = 0; i < length; i++) samples[i] = (samples[i] ?? 0) / peak;
  return samples;
}

function silence(seconds: number, rate = SAMPLE_RATE): Samples {
  return new Float32Array(Math.ceil(seconds * rate));
}

/** One period of a wave, given the level of each harmonic. Staggered phases keep its peak low. */
function onePeriod(period: number, harmonics: number, levelOf: (harmonic: number) => number): Samples {
  return new Float32Array(period).map((_, i) => {
    let sum = 0;
    for (let n = 1; n <= harmonics; n++) sum += levelOf(n) * Math.sin((TURN * n * i) / period + n * n);
    return sum;
  });
}

/** A silk string by Karplus-Strong. The loop's filter is symmetric, so the period is exactly `period` samples. */
export function pluck(period: number): Samples {
  const hertz = SAMPLE_RATE / period;
  const samples = silence(2.6);
  // Plucked a sixth of the way along, by a fingertip too soft to excite much above 3 kHz.
  const levelOf = (n: number): number => Math.sin(n * 0.53) / n ** 1.25 / (1 + ((n * hertz) / 3000) ** 2);
  samples.set(onePeriod(period, Math.min(40, period / 3), levelOf));
  const sustain = Math.exp(-1.25 / hertz);
  for (let i = period; i < samples.length; i++) {
    const echo = i - period;
    const neighbours = (samples[echo ? echo - 1 : period - 1] ?? 0) + (samples[echo + 1] ?? 0);
    samples[i] = sustain * (0.56 * (samples[echo] ?? 0) + 0.22 * neighbours);
  }
  // The finger's knock on the board, and the quick first decay of a real string.
  const knock = lowpassedNoise(1600, period);
  for (let i = 0, bloom = 1; bloom > 1e-4; i++, bloom *= 0.9997) {
    samples[i] = (samples[i] ?? 0) * (1 + 0.7 * bloom) + 2 * knock() * bloom ** 10;
  }
  return finish(samples, 0.002);
}

/** A bamboo flute: a round tone, breath that resonates in the tube, and a reed membrane that buzzes as it swells. */
export function blow(period: number): Samples {
  const tone = onePeriod(period, 5, (n) => (n % 2 ? 1 : 0.7) / n ** 1.7);
  const membrane = onePeriod(period, Math.min(16, period / 7), (n) => (n > 3 ? 0.22 / n : 0));
  const tube = new Float32Array(period);
  const breath = lowpassedNoise(3500, period);
  const samples = silence(4);
  for (let i = 0, chiff = 1, swell = 0; i < samples.length; i++) {
    const phase = i % period;
    chiff *= 0.9996;
    swell += (1 - swell) * 0.00005;
    const air = breath() * (0.17 + 0.5 * chiff) + 0.8 * (tube[phase] ?? 0);
    tube[phase] = air;
    samples[i] =
      (tone[phase] ?? 0) * (0.8 + 0.2 * swell - 0.5 * chiff) + (membrane[phase] ?? 0) * swell + air;
  }
  return finish(samples, 0.035);
}

/** Drums, gongs and bells: decaying sines over a puff of noise. */
export function strike({ modes, noise, tension = 0, attack = 0.001 }: Strike): Samples {
  const samples = silence(5 * Math.max(...[noise, ...modes].map(([, , decay]) => decay)));
  const fallOf = (decay: number): number => Math.exp(-1 / (decay * SAMPLE_RATE));
  for (const [hertz, level, decay] of modes) {
    // Two coupled sums trace a sine for far less than Math.sin a sample.
    const angle = 2 * Math.sin((Math.PI * hertz) / SAMPLE_RATE);
    const fall = fallOf(decay);
    for (let i = 0, sine = 0, cosine = 1, gain = level, sharp = tension; i < samples.length; i++) {
      const speed = angle * (1 + (sharp *= 0.999));
      cosine -= speed * sine;
      sine += speed * cosine;
      samples[i] = (samples[i] ?? 0) + (gain *= fall) * sine;
    }
  }
  const [hertz, level, decay] = noise;
  const contact = lowpassedNoise(hertz, hertz);
  for (let i = 0, gain = level, fall = fallOf(decay); i < samples.length && gain > 1e-4; i++) {
    samples[i] = (samples[i] ?? 0) + (gain *= fall) * contact();
  }
  return finish(samples, attack);
}

/** One channel of a wooden hall's impulse response. A convolver needs it at its context's own rate. */
export function hall(channel: number, rate: number): Samples {
  const air = lowpassedNoise(4000, channel + 1, rate);
  const samples = silence(1.5, rate);
  const fall = Math.exp(-4.4 / rate);
  for (let i = Math.floor(0.018 * rate), level = 1; i < samples.length; i++, level *= fall) {
    samples[i] = level * air();
  }
  return samples;
}
