import type { z } from 'zod';
import type { ErrorCode } from '../../api/errors.ts';
import { ApiError } from './api-error.ts';

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}

/** The path from `value` down to its first string that cannot be stored, if there is one. */
function findUnstorable(value: unknown): string[] | undefined {
  if (typeof value === 'string') return isStorable(value) ? undefined : [];
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const path = findUnstorable(child);
    if (path) return [key, ...path];
  }
  return undefined;
}

/** Returns the parsed value, or throws an error that names the first wrong field, starting from `name`. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  name: string,
  code: ErrorCode = 'invalid_request',
): T {
  const refuse = (path: readonly PropertyKey[], problem: string): ApiError =>
    new ApiError(code, `${[name, ...path].map(String).join('.')}: ${problem}`);
  const result = schema.safeParse(value);
  if (!result.success) {
    const [issue] = result.error.issues;
    throw refuse(issue?.path ?? [], issue?.message ?? 'invalid');
  }
  const unstorable = findUnstorable(result.data);
  if (unstorable) throw refuse(unstorable, 'text cannot hold a NUL character or a lone surrogate');
  return result.data;
}
