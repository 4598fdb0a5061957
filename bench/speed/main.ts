import { runSuites } from '../table.ts';
import { benchTyping } from './typing.ts';

await runSuites({ typing: benchTyping });
