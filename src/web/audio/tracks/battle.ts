import type { Section, Track } from '../arrange.ts';
import { hwimori, jajinmori } from '../jangdan.ts';

/** The hero's theme: pyeongjo, leaping from D. */
const sally: Section = {
  jangdan: jajinmori,
  roots: 'DD GA DD AD',
  phrases: [
    [['D-A A-A B-d A-.', 'd-d e-d B-A A~--']],
    [
      ['G-B d-d e-d B-G', 'A-B d-B A~-- --.'],
      ['B-B d-B G-A B-d', 'e-d B-G A~-- --.'],
    ],
    [
      ['d-a a-a g-e d-e', 'g-e d-B d~-- --.'],
      ['d/-- e-g a-- g-e', 'g-a g^-e d~-- --.'],
    ],
    [
      ['e-d B-A B-d A-G', 'A-G E-E D~-- --.'],
      ['A-e e-d e-g e-d', 'B-A B-e d~-- --.'],
    ],
  ],
};

/** Blow for blow: a figure, then its echo lower down. */
export const parry: Section = {
  jangdan: hwimori,
  roots: 'EE GG AA DE',
  phrases: [
    [
      ['e-B e-B d-e B-.', 'B-E B-E G-A E-.'],
      ['B-e B-e g-e d-.', 'E-B E-B A-G E-.'],
    ],
    [
      ['g-d g-d e-g d-.', 'd-G d-G A-B G~--'],
      ['d-g d-g a-g e-.', 'G-d G-d B-A G~--'],
    ],
    [
      ['a-e a-e g-a e-.', 'e-A e-A B-d A~--'],
      ['e-a e-a b-a g-.', 'A-e A-e d-B A~--'],
    ],
    [
      ['d-e d-B A-B A-G', 'E-G A-G^ E~-- --.'],
      ['A-B d-e d-B A-B', 'd-B A-G^ E~-- --.'],
    ],
  ],
};

/** The hero takes a breath. */
const rally: Section = {
  jangdan: jajinmori,
  roots: 'GG DD GA AD',
  phrases: [
    [['G-- B-d g/-- e-d', 'e-- d-B d~-- --.']],
    [
      ['A-- d-e a/-- g-e', 'd-- B-d A~-- --.'],
      ['d-- A-B d/-- e-d', 'B-- A-G A~-- --.'],
    ],
    [
      ['B-d g-- a-g e-d', 'e-g a-- a~-- --.'],
      ['g-e d-- B-d e-g', 'a-g e-d e~-- --.'],
    ],
    [
      ['a-- g-e d-e d-B', 'A-B d-e d~-- --.'],
      ['e-- d-B A-B A-G', 'E-G A-E D~-- --.'],
    ],
  ],
};

/** For every monster but a boss. */
export const battle: Track = {
  form: [sally, parry, rally],
  topSpeed: 1.2,
  entries: { buk: 0, ripples: 0.1, doubling: 0.4, kkwaenggwari: 0.65 },
};
