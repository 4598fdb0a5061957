import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import type { ReadChoices, Reading, Refusal, WordList } from '../../../../rules/decks/word-list.ts';
import { newFolder } from '../../../testing/scratch.ts';
import { readWordList } from '../read-word-list.ts';

export type Content = string | Uint8Array;

let path: string | undefined;

/** The name never tells the kind. */
export function fileOf(content: Content): string {
  path ??= join(newFolder(), 'upload');
  writeFileSync(path, content);
  return path;
}

export function fixture(name: string): Buffer {
  return readFileSync(fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url)));
}

export function read(content: Content, choices?: ReadChoices): Promise<Reading> {
  return readWordList(fileOf(content), choices);
}

export async function listOf(content: Content, choices?: ReadChoices): Promise<WordList> {
  const reading = await read(content, choices);
  if (!reading.ok) expect.fail(`Refused: ${JSON.stringify(reading.refusal)}`);
  return reading;
}

export async function refusalOf(content: Content, choices?: ReadChoices): Promise<Refusal | null> {
  const reading = await read(content, choices);
  return reading.ok ? null : reading.refusal;
}

/** A list in one line: "물=fr:eau en:water #theme; 밥=…", then each skipped row as "!3:reason". */
export function summaryOf({ words, skipped }: WordList): string {
  const shown = words.map(({ korean, koreanVariants, meanings, theme }) => {
    const lists = Object.entries(meanings).filter(([, answers]) => answers.length > 0);
    const answers = lists.map(([language, list]) => `${language}:${list.join('|')}`).join(' ');
    return `${[korean, ...koreanVariants].join('|')}=${answers}${theme === null ? '' : ` #${theme}`}`;
  });
  return [...shown, ...skipped.map(({ row, reason }) => `!${row}:${reason}`)].join('; ');
}
