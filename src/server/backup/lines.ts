import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MAX_LINE_BYTES, SIGNATURE } from './format.ts';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const NEWLINE = 0x0a;

/** Some browsers and mail programs gunzip what they download, so both forms are read. */
async function contentOf(file: string): Promise<Readable> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).catch(async (error: unknown) => {
    await handle.close();
    throw error;
  });
  const bytes = handle.createReadStream({ start: 0 });
  // A failure of either stream reaches whoever reads the last.
  return buffer.equals(GZIP_MAGIC) ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
}

export async function looksLikeBackup(file: string): Promise<boolean> {
  try {
    for await (const chunk of await contentOf(file)) return String(chunk).startsWith(SIGNATURE);
  } catch {
    // What cannot be read is not known to be a backup.
  }
  return false;
}

/** Each line with its ending, byte for byte. Unlike `readline`, it bounds their length. */
export async function* linesOf(file: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of (await contentOf(file)) as AsyncIterable<Buffer>) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      length += end - start;
      if (length > MAX_LINE_BYTES) throw new Error(`a line is longer than ${MAX_LINE_BYTES / 2 ** 20} MB`);
      if (chunk[end - 1] === NEWLINE) {
        yield Buffer.concat(pieces);
        [pieces, length] = [[], 0];
      }
      start = end;
    }
  }
  if (length > 0) yield Buffer.concat(pieces);
}
