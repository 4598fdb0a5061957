import iconv from 'iconv-lite';
import { FILE_LIMITS } from '../../src/rules/decks/tuning.ts';
import { getJson, wordsOf } from '../support/api.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  chooseFile,
  confirmImport,
  dropFile,
  openLibrary,
  pasteOnPage,
  wordRows,
} from './library.ts';

test('a dropped file is previewed, imported and played in its own language', async ({ page, solo }) => {
  await openLibrary(page);
  await expectAccessible(page, 'the library');
  await dropFile(page, 'Semaine 3.csv', 'coréen;français\n물;eau\n학교;école\n두리안;\n물;eau\n바다;\n');
  await expect(page.getByRole('heading', { name: '3 words found' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Row 4' })).toContainText(/두리안.*meaning/);
  await expect(page.getByRole('list', { name: 'taken from the dictionary' })).toContainText('바다 · sea');
  await expect(page.getByText('1 repeated word merged')).toBeVisible();
  await expect(page.getByLabel('Name of the deck')).toHaveValue('Semaine 3');
  await page.getByText('Correct the columns').click();
  await expectAccessible(page, 'the preview');
  await confirmImport(page);

  await page.getByRole('main').getByRole('link', { name: 'Interpreter' }).click();
  await expect(page.getByText('plays in French')).toBeVisible();
  await solo.startButton.click();
  await solo.startButton.filter({ hasText: 'ready' }).click();
  await expect(await solo.nextBlock()).toHaveAttribute('data-prompt', /^(eau|école|mer)$/);
});

test('a pasted list makes a deck, which a corrected file then updates @long', async ({ page }) => {
  await openLibrary(page);
  await pasteOnPage(page, '1. 책 - book\n2. 꽃 - flower');
  const id = await confirmImport(page);
  const [book] = await wordsOf(page, id);

  await button(page, 'All decks').click();
  await chooseFile(page, 'more.csv', 'korean,french,english\n책,livre,textbook\n집,maison,house\n');
  await page.getByLabel('Import into').selectOption({ label: 'Pasted list' });
  await page.getByText('Correct the columns').click();
  await page.getByRole('combobox', { name: /^english/ }).selectOption({ label: 'Left out' });
  await expect(page.getByRole('listitem').filter({ hasText: '집maison' }).first()).toHaveText('집maison');
  await expect(page.getByRole('list', { name: '1 changed word' }).locator('ins')).toHaveText('livre');
  await expect(page.getByText('Left out: english')).toBeVisible();
  expect(await confirmImport(page)).toBe(id);
  expect(await wordsOf(page, id)).toMatchObject([
    { id: book!.id, meanings: { fr: ['livre'], en: ['book'] } },
    { korean: '꽃' },
    { korean: '집', meanings: { fr: ['maison'], en: [] } },
  ]);
});

test('an import keeps a homonym, and is undone after leaving the page @long', async ({ page }) => {
  await openLibrary(page);
  await chooseFile(page, 'fruit.csv', 'korean,french\n배,poire\n사과,pomme\n');
  const id = await confirmImport(page);
  const before = await wordsOf(page, id);

  await page.goto(`/decks?into=${id}`);
  await expect(page.getByText('fruit').first()).toBeVisible();
  await chooseFile(page, 'sea.csv', 'korean,french,english\n배,bateau,boat\n사과,pomme,apple\n');
  await expect(page.getByRole('list', { name: 'spelt like one in the deck' })).toContainText(/poire.*bateau/);
  await expectAccessible(page, 'the changes');
  await confirmImport(page);
  expect(await wordsOf(page, id)).toHaveLength(3);

  await page.goto(`/decks/${id}`);
  await expect(page.getByText('“sea.csv”, until')).toBeVisible();
  await button(page, 'Undo the import').click();
  await button(page, 'Yes, undo it').click();
  await expect(page.getByText('Import undone.')).toBeVisible();
  await expect(wordRows(page)).toHaveCount(2);
  expect(await wordsOf(page, id)).toEqual(before);

  await button(page, 'Undo the import').click();
  await button(page, 'Yes, undo it').click();
  await expect(page.getByText('The imported deck was deleted.')).toBeVisible();
  expect(await getJson(page, '/api/app/decks')).toEqual([]);
});

test('the preview asks what the file leaves open, and follows the answer', async ({ page }) => {
  await openLibrary(page);
  await chooseFile(page, 'music.csv', '색소폰,saxophone\n트롬본,trombone\n');
  await page
    .getByRole('group', { name: /French or English/ })
    .getByText('French', { exact: true })
    .click();
  await expect(page.getByRole('listitem').filter({ hasText: /^French meaning$/ })).toBeVisible();
  const [word] = await wordsOf(page, await confirmImport(page));
  expect(word?.meanings).toEqual({ fr: ['saxophone'], en: [] });
});

test('a refusal names its cause in French, and an oversized file is never sent', async ({ page }) => {
  await openLibrary(page, 'fr');
  await chooseFile(page, 'cours.pdf', '%PDF-1.7\n');
  await expect(page.getByRole('alert')).toContainText(/type de fichier/);

  const uploads: string[] = [];
  page.on('request', (request) => request.url().endsWith('/deck-uploads') && uploads.push(request.url()));
  await dropFile(page, 'énorme.csv', { bytes: FILE_LIMITS.textBytes + 1 });
  await expect(page.getByRole('alert')).toContainText('Ce fichier pèse 33 Mo');
  expect(uploads).toEqual([]);
  expect(await getJson(page, '/api/app/decks')).toEqual([]);
});

test('a wrong guess of encoding is named, and the menu mends it', async ({ page }) => {
  await openLibrary(page, 'fr');
  await chooseFile(page, 'mots.txt', iconv.encode('딸\tdaughter', 'cp949'));
  await expect(page.getByRole('alert')).toContainText('lu en Windows-1252 et découpé aux tabulations');
  await page.getByText(/^Corriger/).click();
  await page.getByLabel('Encodage').selectOption('cp949');
  await expect(page.getByRole('heading', { name: /^1 mot/ })).toBeVisible();
});
