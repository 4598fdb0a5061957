import type { Season } from '../../../../rules/world/seasons.ts';
import { inSeason, type Model } from '../buildings/model.ts';
import type { Piece } from '../kit/drawing.ts';

/** A model, where its middle stands from the site's top corner, and the side of its base. */
export type Placement = readonly [model: Model, x: number, y: number, size: number];

export interface Layout {
  /** Drawn around the middle of the site. */
  readonly floor: Model;
  readonly parts: readonly Placement[];
}

/** A site through which nobody walks is one piece. */
export function inOnePiece(size: number, floor: Model, whole: Model): Layout {
  return { floor, parts: [[whole, size / 2, size / 2, size]] };
}

export interface SiteArt {
  /** Flat, under everything that stands or walks. */
  readonly floor: Piece;
  /** From back to front. */
  readonly pieces: readonly Piece[];
}

export function pieceOf([part, x, y, size]: Placement, season: Season): Piece {
  return { drawing: inSeason(part, season), x, y, size };
}

/** From back to front. */
export function piecesOf(parts: readonly Placement[], season: Season): Piece[] {
  return parts.map((part) => pieceOf(part, season)).sort((a, b) => a.x + a.y - b.x - b.y);
}

export function artOf({ floor, parts }: Layout, side: number, season: Season): SiteArt {
  return { floor: pieceOf([floor, side / 2, side / 2, side], season), pieces: piecesOf(parts, season) };
}
