import { expect } from 'vitest';
import { endpoints, type EndpointKey, type ReplyOf, type RequestOf } from '../../api/endpoints.ts';
import { errorSchema, type ErrorReply } from '../../api/errors.ts';
import { splitKey } from '../http/route.ts';
import type { RawRequest, Transport } from './transport.ts';

/** A request that need not fit its endpoint. */
export interface AnyRequest {
  readonly params?: Record<string, string>;
  readonly query?: Record<string, string | number>;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** Checks that a response has the one shape of errors, and returns it. */
export async function errorOf(response: Response): Promise<ErrorReply> {
  const error = errorSchema.strict().parse(await response.json());
  expect(response.status).toBe(error.statusCode);
  return error;
}

/** One browser: it keeps the cookie that it is given. */
export class Client {
  constructor(
    private readonly transport: Transport,
    public cookie = '',
  ) {}

  async raw(request: RawRequest): Promise<Response> {
    const response = await this.transport({
      ...request,
      headers: { cookie: this.cookie, ...request.headers },
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return response;
  }

  send(key: EndpointKey, { params = {}, query = {}, body, headers }: AnyRequest = {}): Promise<Response> {
    const { method, path } = splitKey(key);
    const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? name));
    const search = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    const url = search.length > 0 ? `${filled}?${search.join('&')}` : filled;
    if (body === undefined) return this.raw({ method, url, headers });
    return this.raw({
      method,
      url,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  }

  /** Expects success, with a reply that fits the endpoint's schema and has no field that it leaves out. */
  async call<K extends EndpointKey>(key: K, request?: RequestOf<K>): Promise<ReplyOf<K>> {
    const response = await this.send(key, request as AnyRequest);
    const reply: unknown = await response.json();
    expect(response.status, JSON.stringify(reply).slice(0, 200)).toBe(200);
    expect(endpoints[key].reply.parse(reply)).toEqual(reply);
    return reply as ReplyOf<K>;
  }

  async refusal(key: EndpointKey, request?: AnyRequest): Promise<ErrorReply> {
    return errorOf(await this.send(key, request));
  }
}
