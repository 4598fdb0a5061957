import type { Shot } from '../../iso/shot.ts';
import type { Atlas } from './atlas.ts';
import type { Scenery } from './scenery.ts';

/** A shot of the map. */
export interface Frame extends Shot {
  readonly atlas: Atlas;
  readonly scenery: Scenery;
}
