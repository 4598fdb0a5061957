import type { FastifyReply } from 'fastify';

const NAME_LENGTH = 80;

/** Makes the reply a file to save. `name` is a player's text: only its letters and digits reach the header. */
export function sendAsFile(reply: FastifyReply, name: string, extension: string, mediaType: string): void {
  const wordsOf = (text: string, word: RegExp): string =>
    [...(text.match(word) ?? ['deck']).join('-')].slice(0, NAME_LENGTH).join('');
  const ascii = wordsOf(name.normalize('NFD').replace(/\p{M}/gu, ''), /[a-z0-9]+/gi);
  const whole = encodeURIComponent(wordsOf(name, /[\p{L}\p{N}]+/gu));
  void reply
    .type(`${mediaType}; charset=utf-8`)
    .header(
      'content-disposition',
      `attachment; filename="${ascii}.${extension}"; filename*=UTF-8''${whole}.${extension}`,
    );
}
