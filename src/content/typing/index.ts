import type { Passage } from './passage.ts';
import { EASY } from './passages/easy.ts';
import { HARD } from './passages/hard.ts';
import { MEDIUM } from './passages/medium.ts';

/** The easiest first. */
export const PASSAGES: readonly Passage[] = [...EASY, ...MEDIUM, ...HARD];
