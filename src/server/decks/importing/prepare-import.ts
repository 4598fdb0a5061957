import type { ChangeList, ImportChoices, ImportReport } from '../../../api/deck-import.ts';
import { DICTIONARY } from '../../../content/words/dictionary.ts';
import type {
  OnProgress,
  Reading,
  ReadProgress,
  Refused,
  SkippedRow,
} from '../../../rules/decks/word-list.ts';
import { type Language, LANGUAGES } from '../../../rules/language.ts';
import { sum, inBatches } from '../../../rules/lists.ts';
import { readWordList } from '../reading/read-word-list.ts';
import { encodeWords } from '../stored-words.ts';
import { mergeWords } from './merge-words.ts';
import { type PackageSound, soundsOf } from './package-sounds.ts';
import { encodeUndo, entryOf, type StoredWord } from './rewrites.ts';
import { DRAFTS, SAMPLE_WORDS } from './tuning.ts';

export interface ImportTask {
  readonly path: string;
  readonly choices: ImportChoices;
  readonly playerLanguage: Language;
  /** The words of the deck to update, removed ones too, in its order: JSON arrays of `StoredWord`. */
  readonly stored: readonly string[];
  readonly idPrefix: string;
}

/** Text, which costs the main thread nothing to pass on. */
export interface Batch {
  readonly kind: 'words' | 'schedules';
  readonly json: string;
  /** What takes its words back. */
  readonly undo?: string;
}

export interface PreparedImport {
  readonly ok: true;
  readonly report: Omit<ImportReport, 'deck' | 'skipped' | 'undoable'> & {
    readonly skipped: readonly SkippedRow[];
  };
  /** How many more words the deck will have. */
  readonly growth: number;
  readonly languages: readonly Language[];
  readonly batchCount: number;
  readonly sounds: readonly PackageSound[];
}

/** A language that the player names overrules detection, unless the file has a column in it. */
async function read({ path, choices, playerLanguage }: ImportTask, onProgress: OnProgress): Promise<Reading> {
  const { language, columns: chosen = [] } = choices;
  const reading = await readWordList(path, { ...choices, language: language ?? playerLanguage }, onProgress);
  if (!reading.ok || !language || chosen.some((choice) => choice.language)) return reading;
  if (reading.words.some(({ meanings }) => meanings[language].length > 0)) return reading;
  const columns = reading.detected.tables.flatMap((detected, table) =>
    detected.columns.map(({ role }, column) => ({
      table,
      column,
      role,
      ...(role === 'meaning' && { language }),
    })),
  );
  return readWordList(path, { ...choices, columns }, onProgress);
}

/** What a worker sends: its progress, then one result, then as many batches as the result says. */
export type WorkerMessage =
  | { readonly progress: ReadProgress }
  | { readonly result: PreparedImport | Refused }
  | { readonly batch: Batch };

/** All the work of an import that needs no database. Batches are encoded while the earlier ones are being saved. */
export async function prepareImport(task: ImportTask, post: (message: WorkerMessage) => void): Promise<void> {
  const reading = await read(task, (progress) => post({ progress }));
  if (!reading.ok) return post({ result: reading });
  const { words, skipped, merged, detected } = reading;
  const { dryRun, keepSchedule, asTranslations } = task.choices;
  const stored = task.stored.flatMap((page) => JSON.parse(page) as StoredWord[]);
  const options = { idPrefix: task.idPrefix, dictionary: DICTIONARY, asTranslations };
  const { rewrites, ids, ...merge } = mergeWords(reading, stored, options);
  const countOf = (kind: ChangeList['kind']): number =>
    merge.changes.find((list) => list.kind === kind)?.count ?? 0;
  const schedules = words.flatMap(({ anki }, index) => (anki ? { wordId: ids[index], anki } : []));
  const wordBatches = inBatches(dryRun ? [] : rewrites, DRAFTS.wordsPerBatch);
  const sounds = soundsOf(words, ids);
  // An import that brings only sounds can be undone too, which takes a batch.
  if (!dryRun && wordBatches.length === 0 && sounds.some(({ isOfWord }) => isOfWord)) wordBatches.push([]);
  const scheduleBatches = inBatches(keepSchedule && !dryRun ? schedules : [], DRAFTS.schedulesPerBatch);
  const result: PreparedImport = {
    ok: true,
    report: {
      ...merge,
      imported: words.length,
      added: countOf('added') + countOf('homonym'),
      updated: countOf('updated'),
      scheduled: schedules.length,
      skipped,
      merged,
      detected,
      sample: words.slice(0, SAMPLE_WORDS).map(entryOf),
    },
    growth: sum(
      rewrites.map(({ before, after }) => Number(!after.retired) - Number(before?.retired === false)),
    ),
    languages: LANGUAGES.filter((language) => words.some(({ meanings }) => meanings[language].length > 0)),
    batchCount: wordBatches.length + scheduleBatches.length,
    sounds,
  };
  post({ result });
  for (const batch of wordBatches)
    post({
      batch: { kind: 'words', json: encodeWords(batch.map(({ after }) => after)), undo: encodeUndo(batch) },
    });
  for (const batch of scheduleBatches) post({ batch: { kind: 'schedules', json: JSON.stringify(batch) } });
}
