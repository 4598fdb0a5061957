import { hit, type Note } from './notation.ts';

/** A rhythmic cycle, which is one bar here. Every pattern has one sign a pulse, three to a beat. */
export interface Jangdan {
  /** Seconds a pulse at the lowest intensity. */
  pulse: number;
  /** The plain pattern, then its variations. */
  janggu: [string, ...string[]];
  /** Replaces the janggu pattern in the last bar of a section. */
  fill: string;
  buk: string;
  kkwaenggwari: string;
  /** For the strings: `1` is the bar's root, `5` its fifth and `8` its octave. */
  bass: string;
  ripples: string[];
}

/** Each stroke as its notes, timed in pulses. */
const strokes: Record<string, Note[]> = {
  O: [hit('kung', 0.8), hit('deok', 0.9)], // deong: both heads
  k: [hit('kung', 0.7)],
  t: [hit('deok', 0.85)],
  g: [hit('deok', 0.3, -0.25), hit('deok', 1)], // gideok: a flam
  r: [0.6, 0.45, 0.33, 0.24].map((level, bounce) => hit('deok', level, bounce * 0.36)), // deoreoreoreo: a roll
  B: [hit('buk', 1)],
  b: [hit('buk', 0.55)],
  X: [hit('kkwaenggwari', 1)],
  x: [hit('kkwaenggwari', 0.5)],
};

export function signsOf(pattern: string): string[] {
  return [...pattern.replaceAll(' ', '')];
}

export function drum(pattern: string, pulse: number, level: number): Note[] {
  return signsOf(pattern).flatMap((sign, start) =>
    (strokes[sign] ?? []).map((note) => ({
      ...note,
      at: (start + note.at) * pulse,
      level: note.level * level,
    })),
  );
}

export const gutgeori: Jangdan = {
  pulse: 0.29,
  janggu: ['O.g kr. k.g kr.', 'O.g kr. ktt k.t', 'O.g ktt k.g kr.'],
  fill: 'O.g ktt Okt Ogg',
  buk: 'B.. ..b B.. b..',
  kkwaenggwari: 'X.x Xxx X.x Xx.',
  bass: '1.. ... 5.. ...',
  ripples: ['.15 8.5 .15 8.5', '..1 5.8 ..5 851', '.58 ..5 .18 5.1'],
};

export const semachi: Jangdan = {
  pulse: 0.25,
  janggu: ['O.. O.t kt.', 'O.. O.g kr.', 'O.t O.t ktt'],
  fill: 'O.t Okt Ogg',
  buk: 'B.. b.. b..',
  kkwaenggwari: 'X.. X.x xX.',
  bass: '1.. 5.. ...',
  ripples: ['..1 8.5 15.', '.15 8.5 8.5'],
};

export const jungjungmori: Jangdan = {
  pulse: 0.27,
  janggu: ['O.t ktt kkg k.k', 'O.t kr. k.g k..'],
  fill: 'O.t ktt kkg Ogg',
  buk: 'B.. b.. ..B b..',
  kkwaenggwari: 'X.x x.x x.X x..',
  bass: '1.. ... ..5 1..',
  ripples: ['..5 8.. 51. ..5', '.15 ..8 5.. .51'],
};

export const jajinmori: Jangdan = {
  pulse: 0.21,
  janggu: ['O.. k.. k.t kt.', 'O.t k.t k.t kt.', 'O.O .t. k.t kt.'],
  fill: 'O.O .O. Okt Ott',
  buk: 'B.. b.. B.b .b.',
  kkwaenggwari: 'X.x X.x X.x xX.',
  bass: '1.. ..1 5.. 1..',
  ripples: ['..5 8.5 ..5 85.', '.15 .18 .15 8.5'],
};

/** The fastest cycle, with the drums of a farmers' band. */
export const hwimori: Jangdan = {
  pulse: 0.165,
  janggu: ['O.t O.t k.t ktt', 'O.O .tt k.t ktt', 'Okt Okt O.t kt.'],
  fill: 'Ott Ott Okt OOO',
  buk: 'B.b B.. B.b Bb.',
  kkwaenggwari: 'X.x Xxx X.x XxX',
  bass: '1.1 ..1 5.1 8.5',
  ripples: ['.51 .58 .51 .85', '8.5 85. 8.5 158'],
};
