import { dictation } from './dictation.ts';
import { interpreter } from './interpreter.ts';
import { scribe } from './scribe.ts';
import { sentence } from './sentence.ts';
import { translator } from './translator.ts';

/** Every mode, in the order of the menus. Runs store these names. Each needs its twin in `web/modes`. */
export const MODE_RULES = { scribe, interpreter, translator, dictation, sentence } as const;
