import type { Locator, Page } from '@playwright/test';
import type { Character } from '../../src/api/character.ts';
import type { DeckWord } from '../../src/api/decks.ts';

/** Asks from inside the page, since only the browser knows the classroom's host name. */
export function getJson<T>(page: Page, path: string): Promise<T> {
  return page.evaluate(async (path) => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return response.json();
  }, path);
}

export function characterOf(page: Page): Promise<Character> {
  return getJson(page, '/api/character');
}

export function wordsOf(page: Page, deck: string): Promise<DeckWord[]> {
  return getJson(page, `/api/decks/${deck}/words`);
}

/** The word that a block carries, and so its answers. */
export async function wordOf(block: Locator, deck: string): Promise<DeckWord> {
  const id = await block.getAttribute('data-word-id');
  const word = (await wordsOf(block.page(), deck)).find((candidate) => candidate.id === id);
  if (!word) throw new Error(`The deck "${deck}" has no word with the block's id, ${id}.`);
  return word;
}

/** Changes something from inside the page, as `getJson` reads. */
export function send<T>(page: Page, method: string, path: string, body: object = {}): Promise<T> {
  const request = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return page.evaluate(
    async ([path, request]) => {
      const response = await fetch(path, request);
      if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
      return response.json();
    },
    [path, request] as const,
  );
}
