import { type Coat, COATS, SPECIES, type Species } from '../../../rules/zoo/kinds.ts';

export interface Animal {
  readonly id: string;
  readonly species: Species;
  readonly coat: Coat;
}

/** What the page's address asks of Review. */
export interface Errand {
  readonly deck: string | undefined;
  /** The animal whose words these are. It is only drawn and named, so the address is believed. */
  readonly animal: Animal | null;
  readonly isFromZoo: boolean;
}

export function errandOf(search: URLSearchParams): Errand {
  const deck = search.get('deck') || undefined;
  const id = search.get('animal');
  const species = SPECIES.find((name) => name === search.get('species'));
  const coat = COATS.find((name) => name === search.get('coat')) ?? 'natural';
  return {
    deck,
    animal: deck && id && species ? { id, species, coat } : null,
    isFromZoo: id !== null || search.get('from') === 'zoo',
  };
}

export function zooAddress(woken: Animal | null): string {
  return woken ? `/zoo?${new URLSearchParams({ woke: woken.id })}` : '/zoo';
}
