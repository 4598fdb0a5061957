import { at } from '../../../../rules/lists.ts';
import type { Colour } from '../kit/colour.ts';
import type { Pen } from '../kit/pen.ts';
import type { Vector } from '../kit/space.ts';
import { panel } from './faces.ts';
import { GOLD, INK } from './materials.ts';
import { spread } from './model.ts';

/**
 * Signs are drawn as strokes, so that a sprite never waits for a font.
 * A stroke is a run of points, each two digits: across, then down.
 */
const SYLLABLES = {
  가: '11413508 7079 7494',
  나: '111757 7079 7494',
  다: '51111757 7079 7494',
  주: '1080 5014 4284 0696 4649',
  막: '0040440400 7075 7292 267679',
  도: '81111585 4548 0898',
  장: '0050 3004 2254 7075 7292 46677849282746',
  서: '3108 2457 8089 5484',
  당: '40000454 7075 7292 46677849282746',
  동: '80101383 4345 0595 46677849282746',
  물: '2070722220 0393 4345 257577272979',
  원: '30515233121130 0464 3436 8087 6686 272989',
  빈: '0004444042 0242 8086 262989',
  터: '51111757 1444 8089 6484',
  분: '20237370 2171 0595 4547 272989',
  식: '3004 2254 8085 278789',
  선: '3005 2355 8087 5383 262989',
  쉼: '3002 2152 0363 3334 8084 2686892926',
  찻: '2040 0151 3105 2355 7075 7393 4629 4779',
  집: '0050 3004 2254 8084 25298985 2787',
  아: '214153564828060321 7079 7494',
  기: '11413508 8089',
  방: '0004444042 0242 7075 7292 46677849282746',
  표: '1181 1585 3135 6165 3538 6568 0898',
};

type Word = readonly (keyof typeof SYLLABLES)[];

export const WORDS = {
  inn: ['주', '막'],
  dojo: ['도', '장'],
  school: ['서', '당'],
  zoo: ['동', '물', '원'],
  vacantLot: ['빈', '터'],
  snacks: ['분', '식'],
  gifts: ['선', '물'],
  shelter: ['쉼', '터'],
  teaHouse: ['찻', '집'],
  nursery: ['아', '기', '방'],
  tickets: ['표'],
  alphabet: ['가', '나', '다'],
} as const satisfies Record<string, Word>;

/** Writes one syllable in a square of side `size`, around the face's origin. */
export function drawSyllable(face: Pen, syllable: Word[number], size: number, colour: Colour): void {
  const point = (digits: string): Vector => [
    (Number(digits[0]) / 9 - 0.5) * size,
    0,
    (0.5 - Number(digits[1]) / 9) * size,
  ];
  const strokes = SYLLABLES[syllable].split(' ').map((stroke) => (stroke.match(/../g) ?? []).map(point));
  face.lines(strokes, colour, size * 4.6);
}

/** A framed name board, centred on the face's origin. */
export function drawSignboard(face: Pen, word: Word, size: number, board = INK, letters = GOLD): void {
  const [width, height] = [word.length * size * 1.3, size * 1.4];
  panel(face, 0, -height / 2 - 0.025, width + 0.11, height + 0.05, letters);
  panel(face, 0, -height / 2, width + 0.06, height, board);
  spread(word.length, width).forEach((x, index) =>
    drawSyllable(face.moved(x, 0), at(word, index), size, letters),
  );
}
