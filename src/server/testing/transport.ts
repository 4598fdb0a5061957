import type { Method } from '../../api/endpoints.ts';
import type { App } from '../create-app.ts';

export interface RawRequest {
  readonly method?: Method;
  readonly url: string;
  readonly headers?: Record<string, string>;
  readonly body?: string | Buffer<ArrayBuffer>;
}

export type Transport = (request: RawRequest) => Promise<Response>;

let addressesUsed = 0;

/** Reaches an app with no socket, as if from a computer of its own, so that tests share no rate limit. */
export function inProcess(app: App): Transport {
  addressesUsed += 1;
  const remoteAddress = `10.0.${addressesUsed >> 8}.${addressesUsed & 255}`;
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
