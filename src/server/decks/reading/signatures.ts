import type { FileHandle } from 'node:fs/promises';
import type { Refusal, WrongKind } from '../../../rules/decks/word-list.ts';

/* eslint-disable no-control-regex -- Signatures are made of control bytes. */
/** How files start, read as Latin-1. */
const SIGNATURES: readonly (readonly [WrongKind, RegExp])[] = [
  ['pdf', /^%PDF-/],
  ['image', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4})/s],
  ['image', /^\0.{3}ftyp(?:hei|mif1|avif)/s],
  [
    'audio_or_video',
    /^(?:ID3[\x02-\x04]|OggS\0|fLaC\0|RIFF.{4}(?:WAVE|AVI )|\0.{3}ftyp|\x1aE\xdf\xa3|\xff[\xfb\xf3])/s,
  ],
  ['document', /^\{\\rtf/],
  ['archive', /^(?:Rar!\x1a|7z\xbc\xaf|\x1f\x8b\x08|\xfd7zXZ|\(\xb5\/\xfd)/],
  ['binary', /^SQLite format 3\0/],
];
/* eslint-enable no-control-regex */
const OLE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';
const HEAD_BYTES = 512;

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** A workbook with a password is wrapped in the container of old Office files, whose directory tells. */
async function isEncryptedOffice(file: FileHandle, head: Buffer): Promise<boolean> {
  if (head.length < HEAD_BYTES) return false;
  const sectorBytes = head.readUInt16LE(30) === 12 ? 4096 : 512;
  const directory = await readAt(file, (head.readUInt32LE(48) + 1) * sectorBytes, 4096);
  return /Encrypt|DataSpaces/.test(directory.toString('utf16le'));
}

/** What a file is, going by its first bytes. */
export async function sniff(file: FileHandle): Promise<'zip' | 'text' | Refusal> {
  const head = await readAt(file, 0, HEAD_BYTES);
  const start = head.toString('latin1');
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  if (start.startsWith(OLE)) {
    return (await isEncryptedOffice(file, head))
      ? { code: 'encrypted' }
      : { code: 'wrong_kind', kind: 'old_office' };
  }
  const kind = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return kind ? { code: 'wrong_kind', kind } : 'text';
}

/** Text that is no list, though it may hold one. */
export function wrongKindOfText(text: string): WrongKind | null {
  const start = text.slice(0, HEAD_BYTES).trimStart();
  if (/^(?:<\?xml[^>]*>\s*)?<svg/i.test(start)) return 'image';
  if (/^<(?:!doctype html|html|\?xml)/i.test(start)) return 'web_page';
  return /^(?:\[\s*)?\{\s*"[^"]*"\s*:|^\[\s*\[\s*"/.test(start) ? 'json' : null;
}
