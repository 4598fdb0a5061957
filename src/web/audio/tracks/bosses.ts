// Each land's boss has two themes of its own, and shares the battle's exchange of blows.
import type { LandKey } from '../../../rules/combat/monster.ts';
import type { Section, Track } from '../arrange.ts';
import { gutgeori, hwimori, jajinmori, jungjungmori, semachi } from '../jangdan.ts';
import { parry } from './battle.ts';

/** `haste` shortens the pulse of the themes, for the cycles that are usually danced slowly. */
function boss(haste: number, ...themes: [Section, Section]): Track {
  const [first, second] = themes.map((theme) => ({
    ...theme,
    jangdan: { ...theme.jangdan, pulse: theme.jangdan.pulse / haste },
  })) as typeof themes;
  return {
    form: [first, second, parry],
    topSpeed: 1.25,
    entries: { buk: 0, ripples: 0.1, doubling: 0.3, kkwaenggwari: 0.6 },
  };
}

/** The centipede: a thousand feet, low and close together. */
const marsh = boss(
  1,
  {
    jangdan: hwimori,
    roots: 'EE EE AA DE',
    phrases: [
      [['EDE GED EDE G-E', 'EDE GAG E>-- --.']],
      [
        ['EGE AGE EGE B-A', 'GAG EDE B,~-- --.'],
        ['GEG AGA BAB G-E', 'DED EGE B,~-- --.'],
      ],
      [
        ['AGA BAG AGA d-B', 'ABA dBA e>-- --.'],
        ['ABd BAB ded B-A', 'BdB ede A~-- --.'],
      ],
      [
        ['dBd AGA GEG D-E', 'G^-E D-D E~-- --.'],
        ['ded BAB AGA E-D', 'E-B, D-G^ E~-- --.'],
      ],
    ],
  },
  {
    jangdan: jajinmori,
    roots: 'AA EE GA EE',
    phrases: [
      [['A/-- --- G-A G^-E', 'A-- B-- A>-- ...']],
      [
        ['E/-- --- D-E G^-E', 'B,~-- --- --- ...'],
        ['B/-- --- A-G E-G', 'E~-- --- --- ...'],
      ],
      [
        ['d/-- --- B-d e-d', 'B-- d-- A~-- --.'],
        ['G-A B-- d/-- B-d', 'e-- d^-B A~-- --.'],
      ],
      [
        ['B-A G-E G-A G^-E', 'E~-- --- --- ...'],
        ['e-d B-A B-G A-G^', 'E~-- --- --- ...'],
      ],
    ],
  },
);

/** The dokkaebi: a stamping dance in three, full of pranks. */
const forest = boss(
  1.35,
  {
    jangdan: semachi,
    roots: 'GG DD GG DG',
    phrases: [
      [['G.g G.g e-d', 'B.d B.G A>-.']],
      [
        ['D.d D.d B-A', 'B-d e-d A~--'],
        ['A.a A.a g-e', 'd-e d-B A~--'],
      ],
      [
        ['g.g e.e d-B', 'd-e g-a g>-.'],
        ['B.d e.g a/--', 'g-e g-e d>-.'],
      ],
      [
        ['e-d B-A B-d', 'G.D G.. G>-.'],
        ['a-g e-d e-B', 'd.B A.. G>-.'],
      ],
    ],
  },
  {
    jangdan: semachi,
    roots: 'EE AA EE DG',
    phrases: [
      [['.E- .G- .A-', 'B/-- e>-- ...']],
      [
        ['.A- .B- .d-', 'e/-- a>-- ...'],
        ['.e- .d- .B-', 'A/-- E>-- ...'],
      ],
      [
        ['e-e g-e d-B', 'e-B G-B E~--'],
        ['B-B d-B A-G', 'B-e g-e B~--'],
      ],
      [
        ['D-E G-A B-d', 'e-d g~-- --.'],
        ['a-g e-d B-A', 'B-A G~-- --.'],
      ],
    ],
  },
);

/** The gumiho: a high, swaying song that slides away from every note. */
const mountain = boss(
  1.3,
  {
    jangdan: gutgeori,
    roots: 'EE AA GG AE',
    phrases: [
      [['b/-- a-g^ e~-- g-a', 'b-a g^-e B~-- --.']],
      [
        ['a/-- g-e d~-- e-g', 'a-g e-d e>-- --.'],
        ['e/-- a-- g^-e d-e', 'd-B d-e A~-- --.'],
      ],
      [
        ['g/-- a-b a~-- g-e', 'g-a b-- b>-- --.'],
        ['d-e g-- b/-- a-g', 'e-g e-d B~-- --.'],
      ],
      [
        ['a-g e-d e-- d^-B', 'A-B g^-e e~-- --.'],
        ['e-d B-A B-- e-d', 'B-A G^-E E~-- --.'],
      ],
    ],
  },
  {
    jangdan: jajinmori,
    roots: 'AA EE AA DE',
    phrases: [
      [['age a-. age d-.', 'e-a g^-e A~-- --.']],
      [
        ['ged g-. ged B-.', 'd-g e-d B~-- --.'],
        ['edB e-. edB G-.', 'A-d B-G E~-- --.'],
      ],
      [
        ['Ade a-- bag a-e', 'g-a g^-e a>-- --.'],
        ['e-a e-a bag e-d', 'e-g a-b a>-- --.'],
      ],
      [
        ['a-d g-d e-d B-A', 'B-d g^-e e~-- --.'],
        ['d-A e-A d-B A-G', 'A-B G^-E E~-- --.'],
      ],
    ],
  },
);

/** The Dragon King: a court procession, then waves that rise and break. */
const sea = boss(
  1.25,
  {
    jangdan: jungjungmori,
    roots: 'DD GG AA AD',
    phrases: [
      [['D-- A-- d/-- --e', 'd-- A-B A~-- --.']],
      [
        ['G-- d-- g/-- --a', 'g-- e-g d~-- --.'],
        ['B-- d-- e/-- --d', 'B-- A-B G~-- --.'],
      ],
      [
        ['A-- e-- a/-- --b', 'a-- g-e e~-- --.'],
        ['e-- e-g a/-- g-e', 'd-- e-d A~-- --.'],
      ],
      [
        ['a-- g-e d-- B-A', 'B-d e-- d~-- --.'],
        ['e-- d-B A-- G-E', 'G-A E-- D~-- --.'],
      ],
    ],
  },
  {
    jangdan: gutgeori,
    roots: 'GG DD GA DD',
    phrases: [
      [['DEG ABd g/-- e-d', 'edB AGE G~-- --.']],
      [
        ['EGA Bde a/-- g-e', 'ged BAB A~-- --.'],
        ['ABd e-d ABd e-g', 'age d-B d~-- --.'],
      ],
      [
        ['GAB deg b/-- a-g', 'age deg e~-- --.'],
        ['g-d g-a b-a g-e', 'deg a-g a~-- --.'],
      ],
      [
        ['age d-B edB A-G', 'A-G E-G D~-- --.'],
        ['d-A d-e g-e d-B', 'A-B d-e d~-- --.'],
      ],
    ],
  },
);

/** The bulgasari: hammers on an anvil, and the tread of something made of iron. */
const fortress = boss(
  1.1,
  {
    jangdan: jajinmori,
    roots: 'EE ED EE GE',
    phrases: [
      [['E-. E-. E-E G^-E', 'E-. E-. B,-- D>--']],
      [
        ['E-. E-. E-E A-G', 'B-. A-. G-E D>--'],
        ['B-. B-. B-B A-G', 'E-. G-. E-D D>--'],
      ],
      [
        ['e-. e-. e-e g^-e', 'e-. d-. B~-- --.'],
        ['B-. e-. B-B d^-B', 'e-. g-. e>-- --.'],
      ],
      [
        ['G-. G-. A-A B-G', 'E-. E-. E>-- ...'],
        ['d-. B-. A-A G-D', 'E-. B,-. E>-- ...'],
      ],
    ],
  },
  {
    jangdan: hwimori,
    roots: 'AA GG AA DE',
    phrases: [
      [['AAA e-- AAA d--', 'AAA B-d A>-- ...']],
      [
        ['GGG d-- GGG B--', 'G-A B-A G>-- ...'],
        ['ddd g-- ddd e--', 'd-B A-B G>-- ...'],
      ],
      [
        ['eee a-- eee g--', 'e-g a-g e~-- --.'],
        ['A-e a-e A-e g-e', 'a-g e-d e~-- --.'],
      ],
      [
        ['ddd A-- ddd B--', 'A-G E-D E~-- --.'],
        ['a-d g-d e-d B-A', 'B-B G^-E E~-- --.'],
      ],
    ],
  },
);

/** The imugi: it climbs toward the sky, falls back, and climbs again. */
const sky = boss(
  1.05,
  {
    jangdan: hwimori,
    roots: 'EG AA EG DE',
    phrases: [
      [['E-- B-- e/-- d-e', 'g-- a-- b>-- --.']],
      [
        ['a-g e-d e-d B-A', 'B-d e-- A~-- --.'],
        ['b-a g-e a-g e-d', 'e-d B-- A~-- --.'],
      ],
      [
        ['B-- e-- g/-- e-g', 'a-- b-- b~-- --.'],
        ['e-B e-g a/-- g-a', 'b-- a-g g~-- --.'],
      ],
      [
        ['a-g e-d B-d e-g', 'e-- g^-e e~-- --.'],
        ['age d-B edB A-G', 'B-- G^-E E~-- --.'],
      ],
    ],
  },
  {
    jangdan: jajinmori,
    roots: 'DD AA GG AE',
    phrases: [
      [['d/-- --- a/-- ---', 'b-a g-e d~-- --.']],
      [
        ['e/-- --- a/-- g-e', 'd-e d-B A~-- --.'],
        ['A/-- --- e/-- d-e', 'g-e g-a e~-- --.'],
      ],
      [
        ['g/-- --- b/-- a-b', 'a-g e-g d~-- --.'],
        ['G-B d-g b/-- ---', 'a-b a-e g~-- --.'],
      ],
      [
        ['a-- e-- a-- g^-e', 'B-d g^-e e~-- --.'],
        ['e-- A-- e-- d^-B', 'A-B G^-E E~-- --.'],
      ],
    ],
  },
);

export const bossTracks: Readonly<Record<LandKey, Track>> = { marsh, forest, mountain, sea, fortress, sky };
