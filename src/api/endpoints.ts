import { z } from 'zod';
import { characterSchema } from './character.ts';
import { deckSchema, deckWordSchema } from './decks.ts';
import type { ErrorCode } from './errors.ts';
import { playerChoicesSchema, playerSchema } from './players.ts';
import { bestSchema, runLogSchema, runOutcomeSchema, runRequestSchema, runTicketSchema } from './runs.ts';
import { idParamsSchema } from './text.ts';

export type { ErrorCode };

export type Method = 'GET' | 'POST' | 'PATCH';

export interface Endpoint {
  readonly summary: string;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
  /** Served without a session. */
  readonly public?: true;
  /** In bytes, for a route that needs more than the server's default. */
  readonly bodyLimit?: number;
  /** The code for a body that does not fit its schema, when it is not `invalid_request`. */
  readonly invalidBody?: ErrorCode;
}

/** The one table behind the server's routes, their validation, the OpenAPI document and the page's client. */
export const endpoints = {
  'GET /api/health': {
    summary: 'Tell whether the server and its database are ready',
    reply: z.object({ status: z.literal('ok') }),
    public: true,
  },
  'GET /api/openapi.json': {
    summary: 'Describe this API',
    reply: z.looseObject({ openapi: z.string() }),
    public: true,
  },
  'POST /api/auth/guest': {
    summary: 'Create a guest and set the session cookie, or return the player of a valid cookie',
    body: playerChoicesSchema,
    reply: playerSchema,
    public: true,
  },
  'PATCH /api/app/player': {
    summary: "Change the player's name or language",
    body: playerChoicesSchema,
    reply: playerSchema,
  },
  'GET /api/character': {
    summary: "Read the player's hero",
    reply: characterSchema,
  },
  'GET /api/decks': {
    summary: 'List the vocabulary decks that the player may use',
    reply: z.array(deckSchema),
  },
  'GET /api/decks/:id/words': {
    summary: "List a deck's words, in teaching order",
    params: idParamsSchema,
    reply: z.array(deckWordSchema),
  },
  'POST /api/app/runs': {
    summary: 'Issue a solo run',
    body: runRequestSchema,
    reply: runTicketSchema,
  },
  'POST /api/app/runs/:id/result': {
    summary: "Replay a run's log and pay its rewards, once",
    params: idParamsSchema,
    body: runLogSchema,
    reply: runOutcomeSchema,
    bodyLimit: 2 * 1024 * 1024,
    invalidBody: 'run_malformed',
  },
  'GET /api/app/bests': {
    summary: "List the player's best Classic scores",
    reply: z.array(bestSchema),
  },
} as const satisfies Record<`${Method} /api/${string}`, Endpoint>;

type Endpoints = typeof endpoints;
type PartsOf<K extends EndpointKey> = keyof Endpoints[K] & ('params' | 'query' | 'body');

export type EndpointKey = keyof Endpoints;

/** What a client sends: those of `params`, `query` and `body` that the endpoint has. */
export type RequestOf<K extends EndpointKey> = { [Part in PartsOf<K>]: z.input<Endpoints[K][Part]> };

/** The same, once the server has validated it. */
export type ParsedRequestOf<K extends EndpointKey> = { [Part in PartsOf<K>]: z.output<Endpoints[K][Part]> };

export type ReplyOf<K extends EndpointKey> = z.output<Endpoints[K]['reply']>;
