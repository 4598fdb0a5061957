import { BLOSSOM, GOLD, INK, LEAF, MINT, PAPER, ROSE, VERMILION, WHITE } from '../palette.ts';

/** Shapes are drawn in a square of this side, centred on the origin. */
const SIDE = 32;
const PETAL = 'M-15 0C-8-12 6-13 14-5L9 0 14 5C6 13-8 12-15 0';
const SHARD = 'M-14-7 4-14 15 3-5 13Z';
const STAR = 'M0-16Q2-2 16 0 2 2 0 16-2 2-16 0-2-2 0-16';
const RAY = 'M-16 0 9-14Q22 0 9 14Z';
const STREAK = 'M-16 0Q8-20 16 0 8 20-16 0';
const PUFF = 'M-8 11A7 7 0 0 1-10-3 9 9 0 0 1 8-5 8 8 0 0 1 8 11Z';
const RING = 'M-15 0A15 15 0 1 1-15 .1ZM-13.7 0A13.7 13.7 0 1 0-13.7-.1Z';
const SLIP = 'M-14-8H14V8H-14Z';
const PLATE = 'M-13-16H13Q16-16 16-8V8Q16 16 13 16H-13Q-16 16-16 8V-8Q-16-16-13-16';

const drawings: { path: string; colour: string; pixels: number }[] = [];

/** Registers a shape in each colour, and returns the sprites' numbers. */
function family(path: string, colours: string[], pixels = 48): number[] {
  return colours.map((colour) => drawings.push({ path, colour, pixels }) - 1);
}

export const SPRITES = {
  petal: family(PETAL, [BLOSSOM, '#ffd9ea', ROSE]),
  shard: family(SHARD, [PAPER, INK, GOLD, WHITE]),
  star: family(STAR, [WHITE, GOLD, '#fff0a8'], 64),
  ray: family(RAY, [GOLD, '#fff0a8']),
  streak: family(STREAK, [WHITE]),
  puff: family(PUFF, [PAPER, '#ead9c4']),
  flash: family(PLATE, ['#fffbe0']),
  /** One colour for each combo multiplier. */
  ring: family(RING, [WHITE, MINT, GOLD, BLOSSOM, '#ff8a4d'], 192),
  slip: family(SLIP, [VERMILION, GOLD, MINT, BLOSSOM, LEAF, '#58a6ff', WHITE], 32),
};

/** Paints every sprite once, so that a frame only copies bitmaps. The index is the sprite's number. */
export function bakeSprites(): HTMLCanvasElement[] {
  return drawings.map(({ path, colour, pixels }) => {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = pixels;
    const context = canvas.getContext('2d');
    if (context) {
      context.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, pixels / 2, pixels / 2);
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
    return canvas;
  });
}
