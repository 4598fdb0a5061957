import { FACILITY_LISTINGS } from '../catalogue.ts';
import { BREEDING } from './tuning.ts';

export function breedingTime(hasNursery: boolean): number {
  return (BREEDING.durationMs * (100 - (hasNursery ? FACILITY_LISTINGS.nursery.percent : 0))) / 100;
}
