import type { Coat, Species } from '../kinds.ts';

export interface Breed {
  readonly species: Species;
  readonly coat: Coat;
}

export type Goods = { readonly kind: 'food'; readonly sacks: number } | ({ readonly kind: 'animal' } & Breed);
