import type { Mode } from '../../rules/modes/modes.ts';
import { dictation } from './dictation.tsx';
import { interpreter } from './interpreter.tsx';
import type { ModeView } from './mode-view.ts';
import { scribe } from './scribe.tsx';
import { sentence } from './sentence.tsx';
import { translator } from './translator.tsx';

export const MODE_VIEWS: Readonly<Record<Mode, ModeView>> = {
  scribe,
  interpreter,
  translator,
  dictation,
  sentence,
};
