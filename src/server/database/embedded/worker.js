// @ts-check
// JavaScript, because Node loads a worker's file itself, even when tests run the rest from TypeScript.
/** @import { EngineReply, EngineRequest } from './messages.ts' */
import { parentPort } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { flushingFolder } from './flushing-folder.js';

const NOTHING = new Uint8Array();

/** @type {PGlite} */
let database;

/**
 * @param {Uint8Array} message
 * @returns {Promise<Uint8Array>}
 */
async function execute(message) {
  // All connections share one session: a new one must not inherit the last one's transaction or statements.
  const opensConnection = message[0] === 0;
  if (opensConnection) await database.exec('ROLLBACK; DEALLOCATE ALL');
  return database.execProtocolRaw(message);
}

/**
 * @param {EngineRequest} request
 * @returns {Promise<Uint8Array>}
 */
async function perform(request) {
  switch (request.type) {
    case 'open': {
      const { folder, dump } = request.options;
      database = await PGlite.create({
        ...(folder && flushingFolder(folder)),
        loadDataDir: dump && new Blob([Buffer.from(dump)]),
      });
      return NOTHING;
    }
    case 'exchange': {
      const replies = [];
      for (const message of request.messages) replies.push(await execute(message));
      return new Uint8Array(Buffer.concat(replies));
    }
    case 'dump':
      return new Uint8Array(await (await database.dumpDataDir('none')).arrayBuffer());
    case 'close':
      await database.close();
      return NOTHING;
  }
}

/**
 * @param {EngineRequest} request
 * @returns {Promise<EngineReply>}
 */
async function answer(request) {
  try {
    return { bytes: await perform(request) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : JSON.stringify(error) };
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (/** @type {EngineRequest} */ request) => {
  queue = queue.then(async () => parentPort?.postMessage(await answer(request)));
});
