import type { Site } from '../../src/api/world.ts';
import { findLesson } from '../../src/content/lessons/index.ts';
import { keyOf, regionOf } from '../../src/rules/world/grid.ts';
import { getJson, send } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { addressOver, Atlas } from './atlas.ts';

const TRIPS = [
  { type: 'dojo', link: 'Train in Scribe', leadsTo: /\/play\?mode=scribe/ },
  { type: 'quiz', link: 'Multiple choice', leadsTo: /\/sites\// },
  { type: 'duel', link: 'Duel: Interpreter', leadsTo: /\/duel\?mode=interpreter/ },
  { type: 'lair', link: 'Enter the lair', leadsTo: /\/sites\// },
  { type: 'city', link: 'Go to the inn', leadsTo: /\/sites\// },
  { type: 'event', link: 'Join the festival', leadsTo: /\/sites\// },
] as const;

test('each kind of site leads to its activity, and back to the same view @long', async ({ page, clock }) => {
  const atlas = new Atlas(page);
  await page.goto('/settings');
  await expect(page.getByRole('meter', { name: 'XP' })).toBeVisible();
  await atlas.awaitEvent(clock, ({ unavailable }) => !unavailable);
  const sites = await atlas.townSites();
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await atlas.ready();

  for (const { type, link, leadsTo } of TRIPS) {
    const site = sites.find((candidate) => candidate.type === type)!;
    await page.getByRole('combobox').fill(type === 'city' ? site.name : site.romanised.toLowerCase());
    await expect(page.getByRole('option').first()).toContainText(site.name);
    const view = await atlas.viewAfter(() => page.keyboard.press('Enter'));
    await expect(atlas.notice).toHaveText('Site selected.');

    await atlas.panel.getByRole('link', { name: link }).click();
    await expect(page).toHaveURL(leadsTo);
    await expect(page.getByTestId('back-to-map')).toBeVisible();
    await (type === 'duel' ? page.goBack() : page.getByTestId('back-to-map').click());
    await atlas.ready();
    await expect(atlas.panel.getByRole('heading', { name: site.name })).toBeFocused();
    expect(atlas.view(), type).toEqual(view);
  }

  // The laboratory and the zoo have only a panel. The keyboard reaches them through the list.
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'List' }).press('Enter');
  const zoo = atlas.list.getByRole('button', { name: 'your zoo' });
  await zoo.press('Enter');
  await expect(atlas.panel).toContainText('동물원dongmurwon · zoo');
  await expectAccessible(page, 'the list and a panel');
  await page.keyboard.press('Escape');
  await expect(zoo).toBeFocused();

  const laboratory = sites.find(({ type }) => type === 'laboratory')!;
  const view = await atlas.viewAfter(() =>
    atlas.list.getByRole('button', { name: laboratory.name }).press('Enter'),
  );
  await page.reload();
  await atlas.ready();
  await expect(atlas.panel).toContainText('Danger: 0 / 100');
  expect(atlas.view()).toEqual(view);
});

test('a festival is unavailable while it is set up, then opens, ends and leaves the map @long', async ({
  page,
  clock,
}) => {
  const atlas = new Atlas(page);
  await page.goto('/settings?lang=fr');
  await expect(page.getByRole('meter', { name: 'XP' })).toBeVisible();
  const festival = await atlas.awaitEvent(clock, ({ unavailable }) => unavailable !== null);
  const { opensAt, endsAt } = festival.event!;
  await atlas.open(addressOver(festival));
  const { x, y } = await atlas.spotOf(festival);
  await page.mouse.click(x, y);
  await expect(atlas.notice).toHaveText(/^Site indisponible\. La fête se prépare jusqu’à \S+ \d+:\d\d\.$/);
  await expect(atlas.panel.getByRole('link')).toHaveCount(0);

  await clock.advance(Date.parse(opensAt) - clock.now());
  await expect(atlas.notice).toHaveText('Site sélectionné.');
  await expect(atlas.panel.getByRole('link', { name: 'Participer à la fête' })).toBeVisible();

  await page.getByRole('button', { name: 'Lieux' }).click();
  await expect(atlas.list).toContainText(festival.name);
  await clock.advance(Date.parse(endsAt) - clock.now());
  await expect(page.getByText('la fête est terminée')).toBeVisible();
  await expect(atlas.panel).toHaveCount(0);
  await expect(atlas.list).not.toContainText(festival.name);
  await expect(page).not.toHaveURL(/site=/);
});

test('a lesson opens the region that the map had promised, and is celebrated once @long', async ({
  page,
}) => {
  const atlas = new Atlas(page);
  await atlas.open('/map?x=1e99&y=nowhere&z=-1&site=00000000-0000-4000-8000-000000000000');
  await expect(page).not.toHaveURL(/site=|nowhere/);
  await expect(page.getByTestId('next-region')).toHaveText('Next region: finish 1 lesson or learn 5 words');
  const { next } = await atlas.world();
  const promised = (): Promise<{ sites: Site[] }[]> =>
    getJson(page, `/api/app/world/regions?at=${keyOf(next.region)}`);
  expect(await promised()).toEqual([]);

  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(atlas.board).toHaveCount(0);
  const answers = findLesson('liaison')!.test.map(({ right }) => right);
  await send(page, 'POST', '/api/app/lessons/liaison/test', { answers });
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await atlas.ready();
  await expect(page.getByText('A new region is open!')).toBeVisible();
  await expectAccessible(page, 'the celebration');

  const seen = page.waitForResponse('**/world/seen');
  const view = await atlas.viewAfter(() => page.getByRole('button', { name: 'Go and see' }).click());
  expect(regionOf(view)).toEqual(next.region);
  expect(await promised()).toHaveLength(1);
  await seen;
  await page.reload();
  await atlas.ready();
  await expect(page.getByText('A new region is open!')).toHaveCount(0);
  expect(atlas.view()).toEqual(view);
});
