import { proximityAt } from './flow.ts';
import { PLOTS } from './tuning.ts';

export function isPremium(distanceToCity: number): boolean {
  return distanceToCity <= PLOTS.premiumWithin;
}

/** The price of moving to a plot. The plot left behind refunds nothing. */
export function plotPrice(distanceToCity: number): number {
  const price = 10 * Math.round((PLOTS.fullPrice * proximityAt(distanceToCity) ** 2) / 10);
  return Math.max(PLOTS.leastPrice, price);
}
