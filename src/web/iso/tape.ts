import { shifted } from './box.ts';
import type { Lens, Painter } from './lens.ts';

/** A tape holds this much more than the screen on each side, in the canvas's pixels. */
const MARGIN = 56;

type Stroke = (painter: Painter, x: number, y: number) => void;

/**
 * Keeps what was drawn, to play it again on the next frames wherever the view has moved. What moves by less than a
 * pixel a frame need not be worked out on every one.
 */
export class Tape {
  private strokes: Stroke[] = [];
  private readonly fresh: HTMLCanvasElement[] = [];
  private lens: Lens | undefined;

  /** How many times it has been played since it was recorded. */
  plays = 0;

  fits(lens: Lens): boolean {
    return this.lens?.scale === lens.scale;
  }

  /** Whether it holds all that `lens` shows. */
  covers(lens: Lens): boolean {
    if (!this.lens) return false;
    const [held, { left, top, right, bottom }] = [this.lens.sight, lens.sight];
    return left >= held.left && top >= held.top && right <= held.right && bottom <= held.bottom;
  }

  record(lens: Lens, draw: (painter: Painter, lens: Lens) => void): void {
    const strokes: Stroke[] = [];
    this.strokes = strokes;
    this.plays = 0;
    this.lens = lens.widened(MARGIN);
    draw(
      {
        draw: (image, left, top, scale, alpha) =>
          strokes.push((painter, x, y) => painter.draw(image, left + x, top + y, scale, alpha)),
        drawPart: (image, part, left, top) =>
          strokes.push((painter, x, y) => painter.drawPart(image, part, left + x, top + y)),
        stretch: (image, box, alpha) =>
          strokes.push((painter, x, y) => painter.stretch(image, shifted(box, { x, y }), alpha)),
        repainted: (image) => void this.fresh.push(image),
      },
      this.lens,
    );
  }

  play(painter: Painter, lens: Lens): void {
    if (!this.lens) return;
    this.plays++;
    const { x, y } = lens.project({ x: this.lens.sight.left, y: this.lens.sight.top });
    for (const image of this.fresh.splice(0)) painter.repainted(image);
    for (const stroke of this.strokes) stroke(painter, x, y);
  }
}
