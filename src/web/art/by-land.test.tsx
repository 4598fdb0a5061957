// @vitest-environment happy-dom
import { act, render, renderHook, waitFor } from '@testing-library/react';
import type { ReactElement } from 'react';
import { expect, it, vi } from 'vitest';
import { LANDS } from '../../content/monsters/index.ts';
import { LAND_KEYS, type LandKey, MONSTER_KEYS } from '../../rules/combat/monster.ts';
import { artByLand } from './by-land.ts';
import { LandArt } from './lands/land-art.tsx';
import { MonsterArt } from './monsters/monster-art.tsx';

const POSES = ['idle', 'attack', 'hurt', 'defeated'] as const;

/** The shapes and colours of a picture once it has loaded. Ids and the pose's CSS do not count as a difference. */
async function shapes(picture: ReactElement): Promise<string> {
  const { container, unmount } = render(picture);
  await act(() => vi.dynamicImportSettled());
  const drawn = container.innerHTML.match(/ (d|fill|transform)="[^"]*"/g) ?? [];
  unmount();
  expect(drawn.length).toBeGreaterThan(30);
  expect(drawn.join('')).not.toMatch(/NaN|undefined/);
  return drawn.filter((attribute) => !attribute.includes('url(')).join('');
}

async function countDistinct(pictures: ReactElement[]): Promise<number> {
  const seen = new Set<string>();
  for (const picture of pictures) seen.add(await shapes(picture));
  return seen.size;
}

it('every monster has a drawing of its own in each pose', async () => {
  const pictures = MONSTER_KEYS.flatMap((key) =>
    POSES.map((pose) => <MonsterArt monster={key} pose={pose} />),
  );
  expect(await countDistinct(pictures)).toBe(pictures.length);
}, 60_000);

it.each(LANDS)('the boss of the $key changes with each phase', async ({ boss }) => {
  const phases = [boss, ...(boss.phases ?? [])].map((_, phase) => (
    <MonsterArt monster={boss.key} phase={phase} />
  ));
  expect(await countDistinct(phases)).toBe(3);
});

it('every land has a backdrop of its own', async () => {
  expect(await countDistinct(LAND_KEYS.map((land) => <LandArt land={land} />))).toBe(LAND_KEYS.length);
}, 60_000);

it('loads only the land that is shown, once, and outlives a failed load', async () => {
  const forest = vi
    .fn<() => Promise<string>>()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue('trees');
  const other = vi.fn<() => Promise<string>>();
  const useArt = artByLand({
    forest,
    marsh: other,
    mountain: other,
    sea: other,
    fortress: other,
    sky: other,
  });
  const show = (land: LandKey) => renderHook(() => useArt(land)).result;

  const offline = show('forest');
  await act(() => Promise.resolve());
  expect(offline.current).toBeUndefined();

  const online = show('forest');
  await waitFor(() => expect(online.current).toBe('trees'));
  expect(show('forest').current).toBe('trees');
  expect(forest).toHaveBeenCalledTimes(2);
  expect(other).not.toHaveBeenCalled();
});
