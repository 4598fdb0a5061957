import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { REQUEST_TIMEOUT_MS } from './limits.ts';

/**
 * Node has one deadline for every request, and it must be long enough for a file. This one drops any other
 * body that is late, and a file that has stopped coming.
 */
export function dropLateBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', async ({ raw, headers, routeOptions }, reply) => {
    const { socket } = raw;
    if (!(socket instanceof Socket) || !(headers['content-length'] ?? headers['transfer-encoding'])) return;
    let bytesSeen = socket.bytesRead;
    const timer = setInterval(() => {
      const isUploading = routeOptions.config.endpoint?.upload && !reply.sent && socket.bytesRead > bytesSeen;
      bytesSeen = socket.bytesRead;
      if (isUploading) return;
      clearInterval(timer);
      if (!raw.complete) socket.destroy();
    }, REQUEST_TIMEOUT_MS).unref();
    raw.once('end', () => clearInterval(timer));
  });
}
