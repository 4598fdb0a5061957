import { randomInt } from 'node:crypto';
import type { Method } from '../../api/endpoints.ts';
import type { App } from '../create-app.ts';

export interface RawRequest {
  readonly method?: Method;
  readonly url: string;
  readonly headers?: Record<string, string>;
  readonly body?: string | Buffer<ArrayBuffer>;
}

export type Transport = (request: RawRequest) => Promise<Response>;

/** Workers may share a database, which counts wrong guesses by address, so each starts far from the others. */
let addressesUsed = randomInt(2 ** 23);

/** Reaches an app with no socket, as if from a computer of its own, so that tests share no rate limit. */
export function inProcess(app: App): Transport {
  addressesUsed += 1;
  const remoteAddress = `10.${addressesUsed >> 16}.${(addressesUsed >> 8) & 255}.${addressesUsed & 255}`;
  return async (request) => {
    const { rawPayload, statusCode, headers } = await app.nest.inject({ ...request, remoteAddress });
    return new Response(new Uint8Array(rawPayload), {
      status: statusCode,
      headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  };
}

export function overHttp(origin: string): Transport {
  return ({ url, ...init }) => fetch(origin + url, init);
}
