import type { Section, Track } from '../arrange.ts';
import { gutgeori, jajinmori, jungjungmori, semachi } from '../jangdan.ts';

/** The theme: pyeongjo, swaying. */
const courtyard: Section = {
  jangdan: gutgeori,
  roots: 'DD GE GE AD',
  phrases: [
    [['D-E G-G A-B AGE', 'G-A B-d A~-- --.']],
    [
      ['B-d e-d B-A GAB', 'A-G E-G E>-- --.'],
      ['d-B d-e dBA G-A', 'B-A G-A E>-- --.'],
    ],
    [
      ['d/-- d-e g-e d-B', 'd-e dBA B~-- --.'],
      ['d-e g-g a-g edB', 'd-e g-e B~-- --.'],
    ],
    [
      ['A-B d-B A-G E-G', 'A-G E-E D~-- --.'],
      ['ABd B-A GAG E-D', 'E-G AGE D~-- --.'],
    ],
  ],
};

/** A folk song in three, at rest on G. */
const lanterns: Section = {
  jangdan: semachi,
  roots: 'GG AE GE DG',
  phrases: [
    [['B-- B-A B-d', 'e-d B~-- --.']],
    [
      ['A-- A-G A-B', 'A-G E>-- --.'],
      ['d-B A-B AGE', 'G-A E>-- --.'],
    ],
    [
      ['G-A B-d e-g', 'e-d e~-- --.'],
      ['g/-- g-e d-e', 'g-a e~-- --.'],
    ],
    [
      ['d-- B-A BAG', 'E-D G~-- --.'],
      ['ged B-d A-B', 'AGE G~-- --.'],
    ],
  ],
};

/** Gyemyeonjo as sung in the south: B shakes, E stays level and G breaks. */
const rain: Section = {
  jangdan: jungjungmori,
  roots: 'EE AE EG AE',
  phrases: [
    [['B,~-- E-- E-A G^-E', 'A-B A-G^ E-- --.']],
    [
      ['E-G A-- G^-E D-E', 'G^-E E-D B,~-- --.'],
      ['A/-- --B A-G^ E--', 'D-E G^-E B,~-- --.'],
    ],
    [
      ['B/-- B-d e-- d^-B', 'A-B d^-B B~-- --.'],
      ['e/-- --- g^-e d-e', 'd^-B A-d B~-- --.'],
    ],
    [
      ['A-B AGE G-A G^-E', 'B,~-- D-G^ E-- --.'],
      ['e-d B-A B-A G^-E', 'A-G^ E-D E-- --.'],
    ],
  ],
};

/** A dance, whose answers cross the beat in twos. */
const gust: Section = {
  jangdan: jajinmori,
  roots: 'DG GA DG AD',
  phrases: [
    [['A-A d-A B-A G-A', 'B-d e-d B~-- --.']],
    [
      ['e-d -B- A-G -A-', 'B-A G-E A~-- --.'],
      ['G-A -B- d-e -d-', 'BdB A-G A~-- --.'],
    ],
    [
      ['d-d a-g e-d e-g', 'a-g ege d~-- --.'],
      ['A-A d-A d-e g-a', 'b-a g-e d~-- --.'],
    ],
    [
      ['g-e -d- B-A -G-', 'ABA G-E D~-- --.'],
      ['ede dBd BAB AGA', 'G-E G-A d~-- --.'],
    ],
  ],
};

/** Long notes and silences, to rest the ear. */
const mist: Section = {
  jangdan: gutgeori,
  roots: 'GG EE GA DD',
  phrases: [
    [['d/-- --- --e d-B', 'd~-- --- --. ...']],
    [
      ['... B-A B~-- ---', 'A-G E>-- --. ...'],
      ['... G-A B-- e--', 'B~-- --- --. ...'],
    ],
    [
      ['g/-- --- --a g-e', 'e~-- --- --. ...'],
      ['B-- d-- g~-- ---', 'a-g e>-- --. ...'],
    ],
    [
      ['... d-B A~-- --G', 'E-- D~-- --- ...'],
      ['... A-B d~-- --e', 'd-B A~-- --- ...'],
    ],
  ],
};

/** The climax: gyemyeonjo, high and driving. */
const ridge: Section = {
  jangdan: jajinmori,
  roots: 'EE GE AG AE',
  phrases: [
    [['e-- e-d e-g^ e--', 'B-d e-d B~-- --.']],
    [
      ['B-B A-B d^-B A-G', 'A-G^ E-G B~-- --.'],
      ['d-B -A- B-G -A-', 'BAG E-D E-- --.'],
    ],
    [
      ['a/-- a-g a-b a-g^', 'e-g e-d B~-- --.'],
      ['e-g -a- b/-- a-g^', 'ege d-e d~-- --.'],
    ],
    [
      ['A-B -d- e-g -e-', 'd^-B B-d e-- --.'],
      ['ege ded BdB ABA', 'G^-E B,-D E-- --.'],
    ],
  ],
};

export const solo: Track = {
  form: [courtyard, lanterns, gust, mist, rain, ridge, courtyard, gust, lanterns, rain, mist, ridge],
  topSpeed: 1.3,
  entries: { ripples: 0.1, buk: 0.35, doubling: 0.55, kkwaenggwari: 0.8 },
};
