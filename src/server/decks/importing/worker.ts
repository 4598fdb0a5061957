import { parentPort } from 'node:worker_threads';
import type { ReadProgress, Refused } from '../../../rules/decks/word-list.ts';
import { type ImportTask, prepareImport, type PreparedImport } from './prepare-import.ts';

export type WorkerMessage =
  { readonly progress: ReadProgress } | { readonly result: PreparedImport | Refused };

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

// A failure is left unhandled: it ends the worker, and its parent hears of it.
parentPort?.on('message', (task: ImportTask) => {
  void prepareImport(task, (progress) => post({ progress })).then((result) => post({ result }));
});
