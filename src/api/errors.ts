import { z } from 'zod';

/** Every error code, with the status it is sent under. Codes never change: clients act on them. */
export const ERROR_STATUS = {
  invalid_json: 400,
  invalid_request: 400,
  not_enough_endurance: 400,
  not_enough_mana: 400,
  not_enough_points: 400,
  stat_lowered: 400,
  already_rested: 400,
  no_session: 401,
  foreign_origin: 403,
  not_found: 404,
  deck_not_found: 404,
  run_not_found: 404,
  monster_not_found: 404,
  fight_not_found: 404,
  duel_not_found: 404,
  invitation_not_found: 404,
  word_not_found: 404,
  already_in_duel: 409,
  duel_not_live: 409,
  invitation_taken: 409,
  too_many_spectators: 409,
  body_too_large: 413,
  unsupported_media_type: 415,
  deck_empty: 422,
  nothing_to_review: 422,
  too_many_synonyms: 422,
  run_too_long: 422,
  run_malformed: 422,
  run_too_fast: 422,
  run_longer_than_elapsed: 422,
  run_version_unsupported: 422,
  idempotency_key_reused: 422,
  too_many_requests: 429,
  internal_error: 500,
  database_unavailable: 503,
  duels_full: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorSchema = z.object({
  statusCode: z.int(),
  code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: z.string(),
});

export type ErrorReply = z.infer<typeof errorSchema>;
