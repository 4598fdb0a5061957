import { expect, it } from 'vitest';
import { STEPS } from '../../content/quests/story/index.ts';
import { ATTACKS } from '../../content/quests/puzzles.ts';
import * as things from '../../content/quests/things.ts';
import { unique } from '../../rules/lists.ts';
import { PICTURES } from './pictures.ts';

it('has each picture that a quest can show, and no other', () => {
  const named = JSON.stringify([{ ...things }, ATTACKS, STEPS]).matchAll(/"picture":"([^"]+)"/g);
  expect(Object.keys(PICTURES).sort()).toEqual(unique([...named].map(([, name]) => name)).sort());
});
