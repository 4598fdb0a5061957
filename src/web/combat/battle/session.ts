import type { BattleEvent, BattleRun } from '../../../rules/combat/battle/state.ts';
import type { RunSession } from '../../runs/game/run-session.ts';

export type BattleSession = RunSession<BattleRun, BattleEvent>;
