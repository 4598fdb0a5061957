export const ACCOUNT_PATH = '/account';
export const SIGN_IN_PATH = '/sign-in';

/** Comes back to `next` once signed in. */
export function signInPath(next: string): string {
  return `${SIGN_IN_PATH}?${new URLSearchParams({ next })}`;
}
