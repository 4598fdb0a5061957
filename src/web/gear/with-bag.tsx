import type { ReactElement } from 'react';
import type { Character } from '../../api/character.ts';
import type { Bag } from '../../rules/gear/bag.ts';
import { useEndpoint } from '../api/queries.ts';
import { WithHero } from '../character/with-hero.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';

export interface Owner {
  hero: Character;
  bag: Bag;
}

/** Shows a spinner or an error until the hero and their bag have loaded. */
export function WithBag({ children }: { children: (owner: Owner) => ReactElement }): ReactElement {
  const { data: bag, error, refetch } = useEndpoint('GET /api/app/gear');
  if (bag) return <WithHero>{(hero) => children({ hero, bag })}</WithHero>;
  return error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />;
}
