import { Decompress, decompress } from 'fzstd';
import { FILE_LIMITS } from '../../../rules/decks/tuning.ts';
import { unpackedTooLarge } from './zip.ts';

/** The stream decoder shifts its whole window for each block. Anki's is 2 MB. */
const LARGEST_WINDOW = 16 * 1024 * 1024;

/** The sizes that a frame states (RFC 8878, 3.1.1.1), which fzstd would allocate unchecked. */
function readFrameHeader(frame: Buffer): { content: number | null; window: number } {
  const flags = frame.readUInt8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeBytes = flags >> 6 === 0 ? Number(isOneSegment) : 1 << (flags >> 6);
  const sizeAt = (isOneSegment ? 5 : 6) + ((1 << (flags & 3)) >> 1);
  const window = 2 ** (10 + (frame.readUInt8(5) >> 3));
  if (sizeBytes === 0) return { content: null, window };
  const stated =
    sizeBytes === 8 ? Number(frame.readBigUInt64LE(sizeAt)) : frame.readUIntLE(sizeAt, sizeBytes);
  return { content: stated + (sizeBytes === 2 ? 256 : 0), window };
}

/** Decompresses a collection, and stops as soon as it passes the cap. */
export function unzstd(frame: Buffer): Uint8Array {
  if (frame.readUInt32LE(0) !== 0xfd2fb528) throw new Error('Not a zstd frame.');
  const { content, window } = readFrameHeader(frame);
  if (content !== null) {
    if (content > FILE_LIMITS.unpackedBytes) throw unpackedTooLarge();
    return decompress(frame, new Uint8Array(content));
  }
  if (window > LARGEST_WINDOW) throw unpackedTooLarge();
  // Pages that are never written cost nothing, and no second copy is made.
  const bytes = new Uint8Array(FILE_LIMITS.unpackedBytes);
  let length = 0;
  new Decompress((block) => {
    if (length + block.length > bytes.length) throw unpackedTooLarge();
    bytes.set(block, length);
    length += block.length;
  }).push(frame, true);
  return bytes.subarray(0, length);
}
