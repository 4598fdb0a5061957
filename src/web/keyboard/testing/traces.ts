import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Keys } from './rig.ts';

/** One event as Chromium reported it under ibus-hangul, or a `PAGE:` line where the page emptied the field. */
export interface TraceLine {
  readonly type: string;
  readonly key?: string;
  readonly value?: string;
  readonly t?: number;
}

const FOLDER = join(import.meta.dirname, '../fixtures');

export const TRACE_NAMES = readdirSync(FOLDER).map((file) => file.replace('.jsonl', ''));

export function readTrace(name: string): TraceLine[] {
  const [, ...lines] = readFileSync(join(FOLDER, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as TraceLine);
}

export function replayTrace<Rig extends Keys>(rig: Rig, lines: readonly TraceLine[]): Rig {
  const origin = rig.now - (lines[0]?.t ?? 0);
  let prevented = false;
  for (const [index, { type, value = '', t, ...fields }] of lines.entries()) {
    if (t !== undefined) rig.now = Math.max(rig.now, origin + t);
    if (type === 'document-keydown') rig.fire('keydown', fields, document.body);
    else if (type === 'keydown') prevented = !rig.fire(type, fields);
    else if (type === 'input') {
      if (prevented) continue;
      rig.input.value = value;
      rig.fire(type, fields);
    } else if (!type.startsWith('PAGE:')) rig.fire(type, fields);
    // The recording page submitted at Space's keydown. This one lets the browser type the space.
    else if (lines[index - 1]?.key === ' ') rig.change(`${value} `, 'insertText', ' ');
    else if (lines[index - 1]?.key !== 'Enter') rig.entry.erase();
  }
  return rig;
}
