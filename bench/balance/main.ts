import { runSuites } from '../table.ts';
import { balanceSolo } from './solo.ts';

await runSuites({ solo: balanceSolo });
