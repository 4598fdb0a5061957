/** A failure that the operator can mend. Its message is one line, and is all that they are shown. */
export class StartupError extends Error {}

export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** One line on why something failed. A connection tried on several addresses has a code and no message. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split('\n')[0] || (systemCodeOf(error) ?? 'unknown cause');
}
