import type { Season } from '../../../../rules/world/seasons.ts';
import type { Colour } from '../kit/colour.ts';
import type { Piece } from '../kit/drawing.ts';
import { lawnFloor, LAWNS } from '../sites/floors.ts';
import { piecesOf } from '../sites/layout.ts';

/** In the tiles of the grounds' plan. */
export interface GroundsArt {
  /** The colour of the land beyond all that is drawn. */
  readonly backdrop: Colour;
  /** Flat, under everything else, in order. */
  readonly floors: readonly Piece[];
  readonly pieces: readonly Piece[];
}

export function groundsArt(level: number, season: Season): GroundsArt {
  const side = 10 + level * 2;
  return {
    backdrop: LAWNS[season],
    floors: piecesOf([[lawnFloor(side), side / 2, side / 2, side]], season),
    pieces: [],
  };
}
