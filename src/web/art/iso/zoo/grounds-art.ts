import type { Season } from '../../../../rules/world/seasons.ts';
import type { Colour } from '../kit/colour.ts';
import type { Piece } from '../kit/drawing.ts';
import { pieceOf, piecesOf } from '../sites/layout.ts';
import { forecourtOf } from './grounds/forecourt.ts';
import { surroundingsOf } from './grounds/surroundings.ts';
import { COUNTRY, turfOf } from './grounds/turf.ts';
import { wallAround } from './grounds/wall.ts';

/** In the tiles of the grounds' plan. */
interface GroundsArt {
  /** The colour of the land beyond all that is drawn. */
  readonly backdrop: Colour;
  /** Flat, under everything else, in order. */
  readonly floors: readonly Piece[];
  readonly pieces: readonly Piece[];
}

export function groundsArt(level: number, season: Season): GroundsArt {
  const [country, forecourt] = [surroundingsOf(level), forecourtOf(level)];
  return {
    backdrop: COUNTRY[season],
    floors: [country.floors, turfOf(level), forecourt.floors].flat().map((floor) => pieceOf(floor, season)),
    pieces: piecesOf([...country.parts, ...wallAround(level), ...forecourt.parts], season),
  };
}
