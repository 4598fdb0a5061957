import type { Terrain } from '../../../../rules/world/ground.ts';
import type { Season } from '../../../../rules/world/seasons.ts';

const WATERSIDE = { sea: '#3aa9d8', river: '#5fd3ea', sand: '#f7e3ac' };

const COLOURS: Record<Season, Record<Terrain, string>> = {
  spring: {
    ...WATERSIDE,
    marsh: '#6fbc8c',
    rice: '#a5dcc4',
    meadow: '#9bd95f',
    forest: '#55b058',
    mountain: '#aaa79c',
  },
  summer: {
    ...WATERSIDE,
    marsh: '#55ab7c',
    rice: '#a4dc48',
    meadow: '#7ccb4e',
    forest: '#349650',
    mountain: '#9da394',
  },
  autumn: {
    ...WATERSIDE,
    marsh: '#9aac68',
    rice: '#f5c843',
    meadow: '#c2cb5c',
    forest: '#dc8438',
    mountain: '#b09f8c',
  },
  winter: {
    sea: '#3f8fc2',
    river: '#8fd0ec',
    sand: '#eee6d4',
    marsh: '#c4dde4',
    rice: '#e3e2dc',
    meadow: '#f2f7fd',
    forest: '#9fc3bd',
    mountain: '#aab2c6',
  },
};

export function minimapColour(terrain: Terrain, season: Season): string {
  return COLOURS[season][terrain];
}
