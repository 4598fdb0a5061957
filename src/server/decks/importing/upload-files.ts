import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Player } from '../../../api/players.ts';
import { FILE_LIMITS } from '../../../rules/decks/tuning.ts';
import { sum } from '../../../rules/lists.ts';
import { readForm } from '../../http/forms.ts';
import { isRunning } from '../../is-running.ts';
import { ImportRefused } from './refusals.ts';
import { UPLOADS } from './tuning.ts';

export const UPLOAD_PREFIX = 'hangeul-typhoon-upload-';
/** What a form may weigh besides its file. */
const FORM_BYTES = 1024 * 1024;

export interface UploadedFile {
  readonly playerId: string;
  readonly path: string;
  name: string;
  bytes: number;
}

/** A file's name holds the id of its process. In a container, that of a crashed one may now be ours. */
async function isOrphan(path: string, pid: number): Promise<boolean> {
  return pid === process.pid ? (await stat(path)).mtimeMs < performance.timeOrigin : !isRunning(pid);
}

/** The files that this process holds in the temporary folder. */
@Injectable()
export class UploadFiles implements OnModuleInit {
  private readonly files = new Set<UploadedFile>();

  /** Removes what a crash left. What cannot be read or removed is another user's. */
  async onModuleInit(): Promise<void> {
    const names = await readdir(tmpdir()).catch(() => []);
    await Promise.allSettled(
      names
        .filter((name) => name.startsWith(UPLOAD_PREFIX))
        .map(async (name) => {
          const path = join(tmpdir(), name);
          if (await isOrphan(path, parseInt(name.slice(UPLOAD_PREFIX.length)))) await rm(path);
        }),
    );
  }

  /** The caller must `remove` the file. */
  async receive(request: FastifyRequest, player: Player): Promise<{ file: UploadedFile; fields: unknown }> {
    this.requireSize(Number(request.headers['content-length'] ?? 0) - FORM_BYTES, player);
    const own = [...this.files].filter(({ playerId }) => playerId === player.id);
    if (this.files.size >= UPLOADS.files || own.length >= UPLOADS.filesPerPlayer)
      throw new ImportRefused({ code: 'imports_full' }, player.language);

    const path = join(tmpdir(), `${UPLOAD_PREFIX}${process.pid}-${randomUUID()}`);
    const file = { playerId: player.id, path, name: '', bytes: 0 };
    this.files.add(file);
    try {
      const { fileName, fields } = await readForm(request, (content) => this.store(content, file, player));
      file.name = fileName;
      return { file, fields };
    } catch (error) {
      await this.remove(file);
      throw error;
    }
  }

  async remove(file: UploadedFile): Promise<void> {
    this.files.delete(file);
    await rm(file.path, { force: true });
  }

  private async store(content: AsyncIterable<Buffer>, file: UploadedFile, player: Player): Promise<void> {
    const sink = createWriteStream(file.path, { flags: 'wx', mode: 0o600 });
    // Removing the file while it is still being opened would leave it behind.
    const closed = new Promise<void>((resolve) => sink.once('close', resolve));
    try {
      await pipeline(this.weigh(content, file, player), sink);
    } finally {
      await closed;
    }
  }

  private async *weigh(
    content: AsyncIterable<Buffer>,
    file: UploadedFile,
    player: Player,
  ): AsyncIterable<Buffer> {
    for await (const chunk of content) {
      file.bytes += chunk.length;
      this.requireSize(file.bytes, player);
      if (sum([...this.files].map(({ bytes }) => bytes)) > UPLOADS.diskBytes)
        throw new ImportRefused({ code: 'imports_full' }, player.language);
      yield chunk;
    }
  }

  private requireSize(bytes: number, { language }: Player): void {
    const limit = FILE_LIMITS.packageBytes;
    if (bytes > limit) throw new ImportRefused({ code: 'file_too_large', bytes, limit }, language);
  }
}
