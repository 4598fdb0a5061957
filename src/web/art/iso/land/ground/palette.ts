import type { Season } from '../../../../../rules/world/seasons.ts';

/** The colours of an upright face, as it turns from the light on the left to the shade on the right. */
export type Faces = readonly [left: string, front: string, right: string];

/** A surface with its sunny and its shaded patches. */
export interface Mottled {
  readonly plain: string;
  readonly light: string;
  readonly dark: string;
}

interface Waters {
  /** From the open sea to the shallows. */
  readonly depths: readonly [string, string, string, string, string];
  readonly foam: string;
  readonly wetSand: string;
  readonly sand: string;
  readonly pool: string;
}

export interface GroundPalette {
  readonly waters: Waters;
  readonly grass: Mottled;
  /** The turf that hangs over a bank. */
  readonly lip: string;
  readonly forestFloor: string;
  readonly marsh: string;
  readonly mud: string;
  readonly scree: Omit<Mottled, 'dark'>;
  readonly dyke: string;
  readonly earth: Faces;
  readonly rock: Faces;
  readonly road: Mottled;
  readonly paving: Mottled;
  readonly shadow: string;
  readonly blade: string;
  /** Each drift of flowers has one of these. */
  readonly flowers: readonly string[];
  /** What lies under the trees. */
  readonly litter: readonly string[];
}

export const MIST = '#dfe9f5';

const WARM_WATERS: Waters = {
  depths: ['#2f9fd8', '#34aadd', '#42c0e4', '#5cd5e6', '#8ae8e2'],
  foam: '#f4fffd',
  wetSand: '#e9cf98',
  sand: '#fae8b6',
  pool: '#63cfd2',
};

const SPRING: GroundPalette = {
  waters: WARM_WATERS,
  grass: { plain: '#94d65c', light: '#a3dd63', dark: '#86cd57' },
  lip: '#5cb247',
  forestFloor: '#69bb52',
  marsh: '#72c27c',
  mud: '#579c6c',
  scree: { plain: '#9dbd7c', light: '#bcc4a2' },
  dyke: '#7cc452',
  earth: ['#c48a55', '#ae7547', '#96613c'],
  rock: ['#bdb5ab', '#a39e9e', '#888692'],
  road: { plain: '#eed6a2', light: '#f6e3b8', dark: '#d3b67c' },
  paving: { plain: '#dccfb6', light: '#f0e7d4', dark: '#cdbfa6' },
  shadow: 'rgb(20 70 70 / 0.17)',
  blade: '#55ab44',
  flowers: ['#ffe14a', '#ff9cc6', '#ffffff', '#c39bf5'],
  litter: ['#ffd0e2', '#8fd468'],
};

export const GROUND_PALETTES: Record<Season, GroundPalette> = {
  spring: SPRING,
  summer: {
    ...SPRING,
    grass: { plain: '#74c84e', light: '#86d152', dark: '#66bd4c' },
    lip: '#429e41',
    forestFloor: '#4aa64b',
    marsh: '#55b372',
    mud: '#408c60',
    scree: { plain: '#84b26e', light: '#aebb98' },
    dyke: '#5cb046',
    blade: '#3b983f',
    flowers: ['#ffffff', '#ff7a4d', '#7fa8ff', '#ffd633'],
    litter: ['#76c457', '#37904a'],
  },
  autumn: {
    ...SPRING,
    waters: { ...WARM_WATERS, pool: '#62bcc0' },
    grass: { plain: '#a9c655', light: '#bdcc59', dark: '#99be52' },
    lip: '#8ea244',
    forestFloor: '#93a648',
    marsh: '#9db56a',
    mud: '#7d8f58',
    scree: { plain: '#bbb27a', light: '#ccc2a2' },
    dyke: '#9cb04a',
    shadow: 'rgb(70 50 40 / 0.17)',
    blade: '#8b963a',
    flowers: ['#ff8fbf', '#ffffff', '#b48cf0', '#ff9f2e'],
    litter: ['#e8552f', '#ffc933'],
  },
  winter: {
    waters: {
      depths: ['#3785c0', '#3d91c8', '#4da5d2', '#6cbfde', '#a6dfec'],
      foam: '#ffffff',
      wetSand: '#d6ccb8',
      sand: '#f0e9da',
      pool: '#b4e2f4',
    },
    grass: { plain: '#edf4fc', light: '#f9fcff', dark: '#e1ebf9' },
    lip: '#c3d5ef',
    forestFloor: '#d7e4f5',
    marsh: '#d9e8ee',
    mud: '#9ebdcd',
    scree: { plain: '#e4ebf7', light: '#f9fcff' },
    dyke: '#fbfdff',
    earth: ['#ab8f7c', '#917768', '#755f59'],
    rock: ['#b5b9c8', '#969cb1', '#767d98'],
    road: { plain: '#d5c8ba', light: '#e0d6cb', dark: '#c3c3cf' },
    paving: { plain: '#c2c1c9', light: '#dddde4', dark: '#b4b3bf' },
    shadow: 'rgb(60 90 160 / 0.16)',
    blade: '#bfb398',
    flowers: [],
    litter: ['#ffffff', '#bfd0ea'],
  },
};
