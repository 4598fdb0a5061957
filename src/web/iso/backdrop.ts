import type { Point } from '../../rules/world/grid.ts';
import { type Box, overlaps } from './box.ts';
import type { Lens, Painter } from './lens.ts';
import { type Baking, Sheet, type Square } from './sheet.ts';
import { CROSSFADE_MS } from './tuning.ts';

/** One way that a scene's still parts can look. Looks with equal keys paint the same. */
export interface Look {
  readonly key: string;
  readonly scale: number;
}

interface Layer<L> {
  readonly look: L;
  readonly sheet: Sheet<HTMLCanvasElement>;
}

export interface BackdropArt<L> {
  paint(look: L, box: Box): Baking<HTMLCanvasElement>;
  /** Covers, roughly and at once, areas that have no square yet. */
  sketch(painter: Painter, lens: Lens, gaps: readonly Box[], look: L): void;
}

/** Shows a scene's still parts. When their look changes, the old sheet stays until the new one fills the view. */
export class Backdrop<L extends Look> {
  private readonly art: BackdropArt<L>;
  private wanted: Layer<L>;
  private old: Layer<L> | undefined;
  private wasFinished = false;
  /** How much of the old sheet still shows. */
  private veil = 1;

  constructor(art: BackdropArt<L>, look: L) {
    this.art = art;
    this.wanted = this.layerOf(look);
  }

  /** The look that most of the screen has, which what moves should match. */
  get shown(): L {
    return (this.old && this.veil === 1 ? this.old : this.wanted).look;
  }

  setLook(look: L): void {
    if (look.key === this.wanted.look.key) return;
    const left = this.wanted;
    if (this.old?.look.key === look.key) {
      this.wanted = this.old;
      this.old = undefined;
    } else {
      this.wanted = this.layerOf(look);
      if (this.wasFinished || !this.old) this.old = left;
    }
    this.wasFinished = false;
    this.veil = 1;
  }

  invalidate(hasChanged: (area: Box) => boolean): void {
    this.wanted.sheet.invalidate(hasChanged);
  }

  /** For when the browser has wiped the squares. */
  reset(): void {
    this.wanted = this.layerOf(this.wanted.look);
    this.old = undefined;
  }

  isFinished(sight: Box): boolean {
    return this.wanted.sheet.isFinished(sight);
  }

  /** Bakes for about `budgetMs`. */
  bake(sight: Box, budgetMs: number, ahead?: Point): void {
    const deadline = performance.now() + budgetMs;
    while (this.wanted.sheet.work(sight, ahead) && performance.now() < deadline);
    this.wasFinished ||= this.isFinished(sight);
  }

  /** Lets the old sheet go once it is not needed: at once after a zoom, and by a fade after a change of light. */
  advance(sight: Box, elapsedMs: number): void {
    if (!this.old || (this.veil === 1 && !this.isFinished(sight))) return;
    this.veil = this.old.look.scale === this.wanted.look.scale ? this.veil - elapsedMs / CROSSFADE_MS : 0;
    if (this.veil <= 0) this.old = undefined;
  }

  draw(painter: Painter, lens: Lens): void {
    const show = (squares: readonly Square<HTMLCanvasElement>[], alpha = 1): void => {
      for (const { image, area } of squares) painter.stretch(image, lens.projectBox(area), alpha);
    };
    const { squares, gaps } = this.wanted.sheet.survey(lens.sight);
    const old = this.old?.sheet.survey(lens.sight);
    const holes = old ? gaps.filter((gap) => old.gaps.some((other) => overlaps(gap, other))) : gaps;
    if (holes.length > 0) this.art.sketch(painter, lens, holes, this.shown);
    if (!old) show(squares);
    else if (this.old?.look.scale !== this.wanted.look.scale) {
      show(old.squares.filter(({ area }) => gaps.some((gap) => overlaps(gap, area))));
      show(squares);
    } else {
      show(
        this.veil < 1 ? squares : squares.filter(({ area }) => old.gaps.some((gap) => overlaps(gap, area))),
      );
      show(old.squares, this.veil);
    }
  }

  private layerOf(look: L): Layer<L> {
    return { look, sheet: new Sheet(look.scale, (box) => this.art.paint(look, box)) };
  }
}
