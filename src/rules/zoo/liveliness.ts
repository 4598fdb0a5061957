import { LIVELINESS } from './tuning.ts';

export const FULL_LIVELINESS = 100;

/** From 0 to 100: the share of a theme's met words that are not due. With none met, an animal is content. */
export function livelinessOf({ met, due }: { readonly met: number; readonly due: number }): number {
  return met === 0 ? FULL_LIVELINESS : Math.floor((FULL_LIVELINESS * Math.max(0, met - due)) / met);
}

export function isDozing(liveliness: number): boolean {
  return liveliness < LIVELINESS.dozesBelow;
}
