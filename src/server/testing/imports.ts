import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect } from 'vitest';
import type { ImportReport } from '../../api/deck-import.ts';
import type { DeckWord } from '../../api/decks.ts';
import { endpoints } from '../../api/endpoints.ts';
import { UPLOAD_PREFIX } from '../decks/importing/upload-files.ts';
import type { Client } from './client.ts';

export const FRUIT = 'Korean,English,Theme\n사과,apple,Fruit\n포도,grape,Fruit\n물,water,Drinks\n';

/** A different Korean word for each index. */
export function koreanAt(index: number): string {
  return String.fromCharCode(0xac00 + (index % 400) * 7, 0xac00 + Math.floor(index / 400) * 7);
}

export function longList(count: number, meaning = 'thing'): string {
  const rows = Array.from({ length: count }, (_, index) => `${koreanAt(index)},${meaning} ${index}`);
  return ['Korean,English', ...rows].join('\n');
}

/** Its parts go in the order given. */
export async function sendForm(
  client: Client,
  url: string,
  parts: Record<string, string | File>,
): Promise<Response> {
  const form = new FormData();
  for (const [name, value] of Object.entries(parts)) form.set(name, value);
  const encoded = new Response(form);
  const headers = { 'content-type': encoded.headers.get('content-type') ?? '' };
  return client.raw({ method: 'POST', url, headers, body: Buffer.from(await encoded.arrayBuffer()) });
}

export function sendList(
  client: Client,
  content: string | Uint8Array<ArrayBuffer>,
  fields: Record<string, string> = {},
): Promise<Response> {
  return sendForm(client, '/api/decks/import', { file: new File([content], 'week 1.csv'), ...fields });
}

export async function importList(...request: Parameters<typeof sendList>): Promise<ImportReport> {
  const response = await sendList(...request);
  const reply: unknown = await response.json();
  expect(response.status, JSON.stringify(reply).slice(0, 200)).toBe(200);
  expect(endpoints['POST /api/decks/import'].reply.parse(reply)).toEqual(reply);
  return reply as ImportReport;
}

export function wordsOf(client: Client, id: string): Promise<DeckWord[]> {
  return client.call('GET /api/decks/:id/words', { params: { id } });
}

/** Those of this process. */
export function temporaryFiles(): string[] {
  return readdirSync(tmpdir()).filter((name) => name.startsWith(`${UPLOAD_PREFIX}${process.pid}-`));
}
