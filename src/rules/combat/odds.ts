import { at } from '../lists.ts';
import { resolveFight, type Matchup } from './fight.ts';
import { ODDS_FIGHTS } from './tuning.ts';

export interface Odds {
  /** From 0 to 1. */
  readonly winRate: number;
  /** Means over all the fights, rounded. */
  readonly rounds: number;
  readonly hpLost: number;
}

/** Plays the fight on fixed seeds, so that the same matchup always shows the same odds. */
export function oddsOf(matchup: Matchup, fights: number = ODDS_FIGHTS): Odds {
  let wins = 0;
  let roundsFought = 0;
  let hpLost = 0;
  for (let seed = 1; seed <= fights; seed++) {
    const { winner, rounds } = resolveFight(matchup, seed);
    if (winner === 'player') wins += 1;
    roundsFought += rounds.length;
    hpLost += matchup.hero.hpCurrent - at(rounds, rounds.length - 1).playerHp;
  }
  return {
    winRate: wins / fights,
    rounds: Math.round(roundsFought / fights),
    hpLost: Math.round(hpLost / fights),
  };
}
