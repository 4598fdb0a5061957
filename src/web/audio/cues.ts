import { drum } from './jangdan.ts';
import {
  hit,
  type Instrument,
  type Note,
  OCTAVE_DEGREES,
  perform,
  type Pitched,
  pitchOf,
  readTones,
} from './notation.ts';

type Cue = (step: number) => Note[];

function line(instrument: Pitched, text: string, pulse: number, level: number): Note[] {
  return perform(instrument, readTones(text), pulse, level);
}

/** Climbs two octaves from G4, then circles the top one so that a long combo keeps moving without shrilling. */
function comboDegree(step: number): number {
  const climbed = Math.max(0, step - 1);
  return 2 + (climbed < OCTAVE_DEGREES ? climbed : OCTAVE_DEGREES + (climbed % OCTAVE_DEGREES));
}

function clear(step: number): Note[] {
  const degree = comboDegree(step);
  return [
    hit('burst', 0.4, 0, degree / 2),
    hit('kung', 0.4, 0, 5),
    hit('gayageum', 0.55, 0, pitchOf(degree)),
    hit('bell', 0.3, 0.01, pitchOf(degree)),
    hit('bell', 0.2, 0.07, pitchOf(degree + OCTAVE_DEGREES)),
  ];
}

/** One blow for each pitch, `gap` seconds apart and dying away. */
function rattle(instrument: Instrument, pitches: number[], gap: number, level: number): Note[] {
  return pitches.map((pitch, index) => hit(instrument, level * 0.88 ** index, index * gap, pitch));
}

/** A short note that slides up to its pitch or falls from it. */
function slide(note: Note, ornament: '/' | '>', length: number): Note {
  return { ...note, ornament, length };
}

const combatCues = {
  strikeMelee: () => [hit('swish', 0.55), hit('kkwaenggwari', 0.36, 0.09, 5), hit('deok', 0.5, 0.09, -5)],
  // The string, the flight, then the point in its mark.
  strikeRanged: () => [
    slide(hit('gayageum', 0.55, 0, -5), '/', 0.12),
    hit('swish', 0.35, 0.04, 9),
    ...rattle('wood', [-9, -9, -9], 0.035, 0.5).map((note) => ({ ...note, at: note.at + 0.17 })),
  ],
  strikeMagic: () => [
    hit('swish', 0.35, 0, -8),
    ...line('bell', "e'd'bge", 0.04, 0.2),
    slide(hit('daegeum', 0.28, 0.04, 14), '/', 0.26),
  ],
  critical: () => [
    hit('burst', 0.45, 0, -4),
    hit('buk', 0.45, 0, 7),
    ...rattle('kkwaenggwari', [0, 0, 7], 0.07, 0.36),
    hit('jing', 0.3, 0.02, 12),
  ],
  hurt: () => [
    hit('kung', 0.55, 0, 9),
    hit('burst', 0.45, 0, -12),
    slide(hit('daegeum', 0.26, 0.03, -1), '>', 0.16),
  ],
  dodge: () => [hit('swish', 0.45, 0, 4), ...line('daegeum', '.g/b/', 0.06, 0.2)],
  // A growl that gathers.
  trick: () => [...rattle('buk', [-8, -5, -2], 0.07, 0.4), slide(hit('daegeum', 0.32, 0.2, 1), '/', 0.35)],
  hurl: () => [hit('swish', 0.4, 0, -16), hit('kung', 0.2, 0.1, 16)],
  // Metal on metal.
  blocked: () => [hit('kkwaenggwari', 0.4, 0, -7), hit('wood', 0.4, 0, 9), hit('bell', 0.2, 0, 13)],
  phase: () => [hit('jing', 0.45, 0, -9), ...drum('B..B..B.BBB', 0.08, 0.45)],
  fire: () => rattle('burst', [-14, -6, -18, -3, -10, -16, -8], 0.06, 0.5),
  charm: () => line('bell', "DAdad'", 0.09, 0.24),
  coins: () => [
    ...rattle('bell', [38, 33, 36, 41, 38, 43], 0.055, 0.2),
    ...rattle('kkwaenggwari', [14, 17, 12], 0.11, 0.12),
  ],
  rest: () => [
    ...line('gayageum', 'G,DGB-----', 0.14, 0.32),
    ...line('daegeum', '...d-B-A-G~----', 0.14, 0.22),
  ],
  statUp: () => [...line('gayageum', 'Ee/---', 0.08, 0.42), ...line('bell', "..e'", 0.08, 0.22)],
} satisfies Record<string, Cue>;

const duelCues = {
  // A blade half drawn.
  attackOpen: () => [hit('swish', 0.25, 0, 12), slide(hit('daegeum', 0.24, 0, 19), '/', 0.14)],
  attackSent: () => [
    ...drum('O..X', 0.06, 0.42),
    hit('swish', 0.5, 0, -3),
    ...line('gayageum', 'EBeb~----', 0.06, 0.42),
  ],
  // The ground heaves, and stones roll down it.
  attackSuffered: () => [
    ...rattle('buk', [-5, -3, 0, 2, 4], 0.085, 0.55),
    hit('swish', 0.6, 0, -30),
    ...rattle('tap', [-7, -12, -5, -10, -14, -8], 0.09, 0.35),
  ],
  // A tritone, which the scale does not have.
  attackFailed: () => [
    hit('kkwaenggwari', 0.3, 0, -15),
    ...[4, -2].map((pitch, index) =>
      slide(hit('daegeum', 0.36, index * 0.16, pitch), '>', 0.14 + index * 0.2),
    ),
    hit('buk', 0.45, 0.16, -4),
  ],
  // Soft, since a gust whitens several blocks in a row.
  whiten: () => [hit('bell', 0.15, 0, 29), hit('swish', 0.12, 0, 14)],
  countdown: () => [hit('wood', 0.4, 0, -5), hit('bell', 0.34, 0, 7), hit('kung', 0.3)],
  matchFound: () => [
    ...drum('O.O.X', 0.09, 0.4),
    ...line('daegeum', 'B.B.e/-b~----', 0.09, 0.33),
    hit('jing', 0.3, 0.36, 2),
  ],
} satisfies Record<string, Cue>;

// Named after the specification's files. Both are soft, since a pointer crosses many sites.
const tooltipCues = {
  'pop.mp3': () => [hit('kung', 0.22, 0, 31), hit('tap', 0.1, 0, 10)],
  'ui_tooltip_soft.mp3': () => line('bell', '.eab', 0.06, 0.1),
} satisfies Record<string, Cue>;

export const cues = {
  key: () => [hit('tap', 0.27 + Math.random() * 0.1, 0, Math.random() * 5 - 0.5)],
  wrongKey: () => [hit('wood', 0.38, 0, -20), hit('wood', 0.32, 0.06, -23)],
  click: () => [hit('wood', 0.3, 0, 2)],
  clear,
  comboUp: () => [...line('bell', "..gabd'", 0.055, 0.2), ...line('gayageum', '..G.Bd~----', 0.055, 0.3)],
  // The one cue outside the scale, so that it sounds wrong.
  miss: () => [
    { ...hit('gayageum', 0.5, 0, -8), length: 0.1 },
    { ...hit('gayageum', 0.55, 0.11, -11), length: 0.3, ornament: '>' },
  ],
  hint: () => line('bell', "b.e'", 0.07, 0.2),
  land: () => [hit('buk', 0.9, 0, -2), hit('burst', 0.5, 0, -20), hit('wood', 0.25, 0.09, -12)],
  danger: () => [...drum('t.t', 0.1, 0.45), ...line('daegeum', 'b/.b/-', 0.1, 0.3)],
  tier: () => [
    hit('jing', 0.4),
    ...drum('tttO', 0.08, 0.45),
    ...line('daegeum', '...A-d-a~-----', 0.08, 0.33),
  ],
  start: () => [...drum('B.B.tO', 0.11, 0.55), ...line('gayageum', '......DGAd~-------', 0.07, 0.45)],
  pause: () => line('gayageum', 'dA---', 0.11, 0.4),
  victory: () => [
    hit('jing', 0.35, 0.78),
    ...drum('O.t ktt O.. ...', 0.13, 0.5),
    ...line('daegeum', 'A-B deg a~-- --- ---', 0.13, 0.35),
    ...line('gayageum', 'D-E GAB d~-- --- ---', 0.13, 0.45),
    ...line('bell', "... ... d'ad'", 0.13, 0.16),
  ],
  defeat: () => [
    hit('jing', 0.4, 0, -5),
    ...line('daegeum', 'B-A G^-- E>-- ---', 0.19, 0.32),
    ...line('gayageum', 'E,-- ... B,~-- ---', 0.19, 0.4),
  ],
  newBest: () => [
    ...line('gayageum', 'DEGABdeg~--------', 0.05, 0.34),
    ...line('bell', "....b.d'.bd'g'", 0.09, 0.26),
    ...drum('....O', 0.09, 0.45),
  ],
  levelUp: () => [
    ...drum('k.k.O', 0.09, 0.45),
    ...line('bell', 'G.B.d.g', 0.09, 0.3),
    ...line('daegeum', '....d-g~-------', 0.09, 0.3),
  ],
  reward: () => [hit('kkwaenggwari', 0.14, 0, 12), ...line('bell', "ad'a'", 0.06, 0.26)],
  ...combatCues,
  ...duelCues,
  ...tooltipCues,
} satisfies Record<string, Cue>;

export type CueName = keyof typeof cues;

export function cueNotes(name: CueName, step = 0): Note[] {
  const cue: Cue = cues[name];
  return cue(Number.isFinite(step) ? Math.floor(step) : 0);
}
