import type { Source } from '../../../rules/decks/read-tables.ts';
import type { OnProgress, WrongKind } from '../../../rules/decks/word-list.ts';
import { at } from '../../../rules/lists.ts';
import { readCollection } from './anki-package.ts';
import { orDamaged, RefusalError } from './refusal.ts';
import { readWorkbook } from './workbook.ts';
import { Zip } from './zip.ts';
import { unzstd } from './zstd.ts';

const NEWEST_COLLECTION = 'collection.anki21b';
/** Newest first: beside a newer one, `anki2` is a decoy. */
const COLLECTIONS = [NEWEST_COLLECTION, 'collection.anki21', 'collection.anki2'];
const WORKBOOK_PART = /^xl\/(?:[^/]+\.xml|_rels\/[^/]+\.rels|worksheets\/[^/]+\.xml)$/;

async function wrongKindOf(zip: Zip, entries: Awaited<ReturnType<Zip['list']>>): Promise<WrongKind> {
  const has = (pattern: RegExp): boolean => [...entries.keys()].some((name) => pattern.test(name));
  if (has(/^(?:word|ppt)\//)) return 'document';
  if (has(/^xl\/|^Index\/.*\.iwa$/)) return 'other_spreadsheet';
  const type = entries.get('mimetype');
  if (!type || type.uncompressedSize > 100) return 'archive';
  return at(await zip.unpack([type]), 0).includes('spreadsheet') ? 'other_spreadsheet' : 'document';
}

/** Reads an Anki package or a workbook, and names any other zip. */
export async function readZipFile(path: string, onProgress: OnProgress): Promise<Source> {
  onProgress({ stage: 'unpacking', share: 0 });
  const zip = await Zip.open(path, onProgress);
  try {
    const entries = await zip.list(NEWEST_COLLECTION);
    const [collection] = COLLECTIONS.flatMap((name) => entries.get(name) ?? []);
    if (collection) {
      const packed = at(await zip.unpack([collection]), 0);
      onProgress({ stage: 'reading', share: 0 });
      return await readCollection(
        entries.has(NEWEST_COLLECTION) ? await orDamaged(() => unzstd(packed)) : packed,
      );
    }
    if (entries.has('xl/workbook.xml')) {
      const parts = [...entries].filter(([name]) => WORKBOOK_PART.test(name));
      const unpacked = await zip.unpack(parts.map(([, entry]) => entry));
      onProgress({ stage: 'reading', share: 0 });
      return await readWorkbook(new Map(parts.map(([name], index) => [name, at(unpacked, index)])));
    }
    if ([...entries.values()].some((entry) => entry.isEncrypted()))
      throw new RefusalError({ code: 'encrypted' });
    throw new RefusalError({ code: 'wrong_kind', kind: await wrongKindOf(zip, entries) });
  } finally {
    zip.close();
  }
}
