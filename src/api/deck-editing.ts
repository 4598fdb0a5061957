/*
 * A player's own decks, and those that they follow.
 *
 * Nothing is ever deleted, so each change has its undo: a deck and a word have `/restore`, and a rename or an edit
 * is undone by sending the former value.
 *
 * Every route that names a deck answers `deck_not_found` unless the player may use it, and a change to a deck that
 * is built in or followed answers `deck_read_only`. While a file is being imported into it, it answers `deck_busy`.
 */
import { z } from 'zod';
import { DECK_NAME_LENGTH, DECK_QUOTA, EXPORT_FORMATS } from '../rules/decks/tuning.ts';
import { isVisible } from '../rules/visible.ts';
import { deckSchema, exampleSchema } from './decks.ts';
import type { EndpointTable } from './endpoint.ts';
import { idempotencyHeadersSchema } from './idempotency.ts';
import { PAGE_SIZE, pageQuerySchema } from './paging.ts';
import { idParamsSchema, idSchema } from './text.ts';

export const deckNameSchema = z
  .string()
  .normalize()
  .trim()
  .min(1)
  .max(DECK_NAME_LENGTH)
  .regex(/^\P{Cc}*$/u, 'a name has no control character')
  .refine(isVisible, 'a name must be visible');

export const themeSchema = z.string().normalize().trim().min(1).max(200);

export const personalDeckSchema = deckSchema.extend({
  role: z
    .enum(['owner', 'follower', 'keeper'])
    .describe(
      'A keeper gets no more words: the deck or its owner was deleted, or their class no longer has it. Only an owner may edit.',
    ),
  ownerName: z.string(),
  shareCode: z.string().nullable().describe('For the owner of a shared deck. Its link is /decks?code=CODE.'),
  followers: z.int(),
});

const followerSchema = z.object({
  id: z.string(),
  name: z.string(),
  access: z
    .enum(['code', 'class', 'kept'])
    .describe('`kept`: they had the deck from a class, and get no new words of it.'),
});

const themeCountSchema = z.object({ name: z.string(), wordCount: z.int() });

export const editedWordSchema = z.object({
  id: z.string(),
  korean: z.string(),
  koreanVariants: z.array(z.string()).readonly(),
  meanings: z.object({ fr: z.array(z.string()).readonly(), en: z.array(z.string()).readonly() }),
  examples: z.array(exampleSchema).readonly(),
  note: z.string().nullable(),
  theme: z.string().nullable(),
});

const answersSchema = z.array(z.string().max(300)).max(30).readonly().default([]);

/** Each entry is one answer, the prompt first; blank entries are dropped. `checkWord` says what is refused. */
const wordFormSchema = z.object({
  korean: z.string().max(300),
  koreanVariants: answersSchema,
  meanings: z.object({ fr: answersSchema, en: answersSchema }),
  examples: z
    .array(exampleSchema.omit({ gap: true }))
    .max(30)
    .readonly()
    .default([]),
  note: z.string().max(1000).nullable().default(null),
  theme: z.string().max(300).nullable().default(null),
});

const wordPageQuerySchema = z.object({
  q: z
    .string()
    .max(100)
    .default('')
    .describe('Korean in any form, French or English. Case and accents do not matter.'),
  theme: themeSchema.optional(),
  limit: pageQuerySchema.shape.limit,
  offset: z.coerce.number<number>().int().min(0).max(DECK_QUOTA.words).default(0),
});

const wordPageSchema = z.object({
  total: z.int().describe('How many words match.'),
  words: z.array(editedWordSchema),
});

const wordIdsSchema = z.object({ wordIds: z.array(idSchema).min(1).max(PAGE_SIZE.most) });

const codeParamsSchema = z.object({ code: z.string().min(1).max(40) });

const sharedDeckSchema = z.object({
  deck: personalDeckSchema.pick({ id: true, name: true, wordCount: true, languages: true, ownerName: true }),
  role: z.enum(['owner', 'follower']).nullable().describe('Null until the player follows it.'),
  sample: z.array(editedWordSchema).describe('Its first few words.'),
});

export type PersonalDeck = z.infer<typeof personalDeckSchema>;
export type Follower = z.infer<typeof followerSchema>;
export type ThemeCount = z.infer<typeof themeCountSchema>;
export type EditedWord = z.infer<typeof editedWordSchema>;
export type WordForm = z.output<typeof wordFormSchema>;
export type WordPageQuery = z.output<typeof wordPageQuerySchema>;
export type WordPage = z.infer<typeof wordPageSchema>;
export type SharedDeck = z.infer<typeof sharedDeckSchema>;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const deckEditingEndpoints = {
  'GET /api/app/decks': {
    summary: 'List the decks that the player owns, then those that they follow, each from the oldest',
    reply: z.array(personalDeckSchema),
  },
  'GET /api/app/deleted-decks': {
    summary: 'List the decks that the player has deleted, from the oldest',
    reply: z.array(personalDeckSchema),
  },
  'POST /api/app/decks': {
    summary: 'Create an empty deck',
    headers: idempotencyHeadersSchema,
    body: z.object({ name: deckNameSchema }),
    reply: personalDeckSchema,
  },
  'PATCH /api/app/decks/:id': {
    summary: 'Rename a deck',
    params: idParamsSchema,
    body: z.object({ name: deckNameSchema }),
    reply: personalDeckSchema,
  },
  'DELETE /api/app/decks/:id': {
    summary: 'Delete a deck. Its followers keep it as it stands',
    params: idParamsSchema,
    reply: z.object({}),
  },
  'POST /api/app/decks/:id/restore': {
    summary: 'Undo the deletion of a deck',
    params: idParamsSchema,
    reply: personalDeckSchema,
  },
  /** To play one, add `theme` to the body of `POST /api/app/runs`. */
  'GET /api/app/decks/:id/themes': {
    summary: "List a deck's themes, in the order of their first words",
    params: idParamsSchema,
    reply: z.array(themeCountSchema),
  },
  'GET /api/app/decks/:id/words': {
    summary: "Search a deck's words, a page at a time, in the deck's order",
    params: idParamsSchema,
    query: wordPageQuerySchema,
    reply: wordPageSchema,
  },
  /** This and the next may answer `word_unplayable`, whose `message` says why in the player's language. */
  'POST /api/app/decks/:id/words': {
    summary: 'Add a word at the end of a deck. It may be the homonym of another',
    params: idParamsSchema,
    headers: idempotencyHeadersSchema,
    body: wordFormSchema,
    reply: editedWordSchema,
  },
  /** May answer `word_not_found`. */
  'PUT /api/app/decks/:id/words/:wordId': {
    summary: 'Rewrite a word. It keeps its id and its progress, unless it becomes another word',
    params: idParamsSchema.extend({ wordId: idSchema }),
    headers: idempotencyHeadersSchema,
    body: wordFormSchema,
    reply: editedWordSchema,
  },
  'POST /api/app/decks/:id/words/remove': {
    summary: 'Remove words from a deck',
    params: idParamsSchema,
    body: wordIdsSchema,
    reply: personalDeckSchema,
  },
  'POST /api/app/decks/:id/words/restore': {
    summary: 'Put removed words back in their places, with their progress',
    params: idParamsSchema,
    body: wordIdsSchema,
    reply: personalDeckSchema,
  },
  /** Not JSON: link to it with `<a href download>`. */
  'GET /api/decks/:id/export': {
    summary: 'Download a deck as CSV, or as text that Anki imports',
    params: idParamsSchema,
    query: z.object({ format: z.enum(EXPORT_FORMATS).default('csv') }),
    reply: z.string(),
    downloads: ['text/csv', 'text/plain'],
  },
  'PUT /api/app/decks/:id/sharing': {
    summary: 'Give a deck a code, or with false make it private again, which ends all following',
    params: idParamsSchema,
    body: z.object({ shared: z.boolean() }),
    reply: personalDeckSchema,
  },
  'GET /api/app/decks/:id/followers': {
    summary: 'List, for its owner, those who have a deck',
    params: idParamsSchema,
    reply: z.array(followerSchema),
  },
  'DELETE /api/app/decks/:id/followers/:followerId': {
    summary: 'Take a deck from a follower. If they came by its code, it gets a new one',
    params: idParamsSchema.extend({ followerId: idSchema }),
    reply: personalDeckSchema,
  },
  /** This and the next may answer `share_code_not_found`. Case, spaces and dashes in a code do not matter. */
  'GET /api/app/shared-decks/:code': {
    summary: 'Preview a shared deck',
    params: codeParamsSchema,
    reply: sharedDeckSchema,
  },
  'POST /api/app/shared-decks/:code/follow': {
    summary: 'Follow a shared deck. For its owner, this changes nothing',
    params: codeParamsSchema,
    reply: personalDeckSchema,
  },
  /** The reply's code undoes it through `/follow`. It is null for a keeper or a pupil: ask first. */
  'DELETE /api/app/followed-decks/:id': {
    summary: 'Stop following a deck. Progress on its words is kept',
    params: idParamsSchema,
    reply: z.object({ shareCode: z.string().nullable() }),
  },
} as const satisfies EndpointTable;
