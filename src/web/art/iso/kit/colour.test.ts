import { describe, expect, it } from 'vitest';
import { fade, oklch, shade } from './colour.ts';

describe('a colour', () => {
  it.each([
    [oklch(0, 0, 0), '#000000ff'],
    [oklch(1, 0, 0), '#ffffffff'],
    [oklch(0.62796, 0.25768, 29.234), '#ff0000ff'],
    [oklch(0.86644, 0.29483, 142.495), '#00ff00ff'],
    [oklch(0.45201, 0.31321, 264.052), '#0000ffff'],
    [oklch(0.59987, 0, 0), '#808080ff'],
  ])('converts to sRGB (%#)', (colour, css) => {
    expect(colour.css).toBe(css);
  });

  it('stays a valid colour outside the gamut', () => {
    for (const colour of [oklch(1.2, 0.4, 100), oklch(-0.1, 0.3, 300)])
      expect(colour.css).toMatch(/^#[0-9a-f]{8}$/);
  });

  it('keeps its hue and opacity when shaded, and is shaded once', () => {
    const glass = fade(oklch(0.7, 0.1, 200), 0.5);
    expect(shade(glass, -0.2).css).toBe(oklch(0.5, 0.1, 200, 0.5).css);
    expect(shade(glass, -0.2)).toBe(shade(glass, -0.201));
  });
});
