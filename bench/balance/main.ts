import { runSuites } from '../table.ts';
import { balanceBattle } from './battle.ts';
import { balanceCombat } from './combat.ts';
import { balanceDuel } from './duel.ts';
import { balanceEconomy } from './economy/report.ts';
import { balanceMemory } from './memory.ts';
import { balancePlacement } from './placement.ts';
import { balanceSolo } from './solo.ts';
import { balanceZoo } from './zoo/report.ts';

await runSuites({
  solo: balanceSolo,
  combat: balanceCombat,
  battle: balanceBattle,
  duel: balanceDuel,
  memory: balanceMemory,
  placement: balancePlacement,
  zoo: balanceZoo,
  economy: balanceEconomy,
});
