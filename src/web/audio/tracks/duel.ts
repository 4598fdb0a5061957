import type { Section, Track } from '../arrange.ts';
import { hwimori, jajinmori } from '../jangdan.ts';

/** The theme: gyemyeonjo, hammering on E. */
const challenge: Section = {
  jangdan: hwimori,
  roots: 'EE GA EE DE',
  phrases: [
    [['E-E B-- A-B G^-E', 'E-E d-- B~-- --.']],
    [
      ['d-d B-d e-d B-G', 'A-B AGE A~-- --.'],
      ['G-A -B- d-B -G-', 'A-A BAG A~-- --.'],
    ],
    [
      ['e-e B-e g^-e d-e', 'g-a g^-e B~-- --.'],
      ['e/-- e-d e-g a-g^', 'e-d ede B~-- --.'],
    ],
    [
      ['d-B -A- d-A -G-', 'AGE D-D E-- --.'],
      ['ded BdB ABA GAG', 'E-B, D-G^ E-- --.'],
    ],
  ],
};

/** Short jabs and rests, as two fighters circle. */
const feint: Section = {
  jangdan: jajinmori,
  roots: 'AA EE AG DE',
  phrases: [
    [['A.A ... G-A d^-.', 'A.A ... e-d A>-.']],
    [
      ['E.E ... G-A B-.', 'd^-B A-G B~-- --.'],
      ['B.B ... A-G E-.', 'G^-E D-E B,~-- --.'],
    ],
    [
      ['e.e ... d-e a/-.', 'g.g ... e-d B~--'],
      ['A-d -e- a/-- g-e', 'g-e -d- B~-- --.'],
    ],
    [
      ['d.d A.A d-e d-A', 'B-A G^-E E-- --.'],
      ['A-B -d- A-G -D-', 'E-G B-G^ E-- --.'],
    ],
  ],
};

/** Running notes that climb a step a bar. */
const chase: Section = {
  jangdan: hwimori,
  roots: 'EG AA GA DE',
  phrases: [
    [['EGA B-B BAG E-.', 'GAB d-d dBA G-.']],
    [
      ['ABd e-e edB A-B', 'd-e d-B A~-- --.'],
      ['A-e -d- A-e -d-', 'edB dBG A~-- --.'],
    ],
    [
      ['Bde g-g ged B-d', 'ega a-g a~-- --.'],
      ['g-d -g- b-a -g-', 'age ged e~-- --.'],
    ],
    [
      ['a-g ede d-B ABd', 'B-B d^-B e-- --.'],
      ['a-d -a- g-e -d-', 'edB AGD E-- --.'],
    ],
  ],
};

/** Long cries above the drums: the eye of the storm. */
const standoff: Section = {
  jangdan: hwimori,
  roots: 'GG DD AA EE',
  phrases: [
    [['g/-- --- --- e-d', 'B~-- --- --- --.']],
    [
      ['d/-- --- e-- g--', 'a~-- --- --- --.'],
      ['A/-- --- B-- e--', 'd~-- --- --- --.'],
    ],
    [
      ['a/-- --- b-- a-g^', 'e~-- --- --- --.'],
      ['e/-- --- a-- g^-e', 'A~-- --- --- --.'],
    ],
    [
      ['g^-- e-- d^-- B--', 'e~-- --- --. B-d'],
      ['B-- d^-B A-- G^--', 'E~-- --- --. B,-D'],
    ],
  ],
};

/** Quicker than the solo track, with the barrel drum from the first bar and the other layers sooner. */
export const duel: Track = {
  form: [challenge, chase, feint, challenge, standoff, chase, feint, standoff],
  topSpeed: 1.25,
  entries: { buk: 0, ripples: 0.15, kkwaenggwari: 0.35, doubling: 0.6 },
};
