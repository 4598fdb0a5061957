import { expect, test } from '../support/test.ts';
import { button, chooseFile, confirmImport, openLibrary } from './library.ts';

test('an imported word that is built in too is studied in its own wording, with the course’s details', async ({
  page,
  solo,
}) => {
  await openLibrary(page);
  await chooseFile(page, 'verbs.csv', 'korean,english\n먹다,eat (a meal)\n');
  await confirmImport(page);
  await page.getByRole('main').getByRole('link', { name: 'Interpreter' }).click();
  await solo.startButton.click();
  const card = page.getByRole('listitem').filter({ hasText: 'eat (a meal)' });
  await expect(card).toContainText('먹어요');
  await expect(card).toContainText('먹따');
});

test('on a small phone, a deck names its modes whole, and its editor knows a month in digits @long', async ({
  page,
  clock,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openLibrary(page);
  await chooseFile(page, 'months.csv', 'korean,english\n4월,April\n');
  await page.goto(`/decks/${await confirmImport(page)}?lang=fr`);
  const linesOf = (name: string): Promise<number> =>
    page.getByRole('link', { name }).evaluate((link) => {
      const label = document.createRange();
      label.selectNode(link.lastChild!);
      return label.getClientRects().length;
    });
  expect([await linesOf('Interprète'), await linesOf('Traducteur')]).toEqual([1, 1]);

  await button(page, 'Ajouter un mot').click();
  await page.getByLabel('Coréen', { exact: true }).fill('4월');
  await clock.advance(1000);
  await expect(page.getByText('Déjà dans cette liste')).toBeVisible();
  await expect(button(page, /^avril/)).toBeVisible();
});
