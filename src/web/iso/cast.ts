import type { Point } from '../../rules/world/grid.ts';
import { blankBrush } from '../art/iso/sky/picture.ts';
import { type Box, boxAt, overlaps } from './box.ts';
import type { Lens, Painter, Stamp } from './lens.ts';
import { backToFront } from './props.ts';

const BOARD = { width: 1024, firstHeight: 128, greatestHeight: 2048 };
/** Between cut-outs, so that one does not bleed into the next. */
const GUTTER = 1;

/** Something that moves, as it is in one frame. */
export interface Actor {
  readonly stamp: Stamp;
  readonly place: Point;
  readonly depth: number;
  /** The shapes that stand in front of it. */
  readonly screens: readonly { readonly stamp: Stamp; readonly place: Point }[];
}

/**
 * Draws what moves over a baked backdrop. An actor behind a prop has the prop's shape cut out of it on a spare
 * canvas, so the backdrop shows through, in whatever light it was baked.
 */
export class Cast {
  private board = blankBrush(BOARD.width, BOARD.firstHeight);
  private next = { x: 0, y: 0, rowHeight: 0 };

  draw(painter: Painter, lens: Lens, actors: readonly Actor[]): void {
    this.wipe();
    for (const actor of actors.toSorted(backToFront)) {
      const box = lens.cover(actor.stamp, actor.place);
      const slot = actor.screens.length > 0 && this.reserve(box);
      if (slot) {
        this.cutOut(actor, lens, box, slot);
        painter.drawPart(this.board.canvas, slot, box.left, box.top);
      } else lens.stamp(painter, actor.stamp, actor.place);
    }
    if (this.next.rowHeight > 0) painter.repainted(this.board.canvas);
  }

  private wipe(): void {
    const { width, height } = this.board.canvas;
    const usedHeight = this.next.y + this.next.rowHeight;
    if (usedHeight > height * 0.75 && height < BOARD.greatestHeight)
      this.board = blankBrush(width, height * 2);
    else if (usedHeight > 0) this.board.clearRect(0, 0, width, height);
    this.next = { x: 0, y: 0, rowHeight: 0 };
  }

  private reserve({ left, top, right, bottom }: Box): Box | undefined {
    const size = { width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
    if (this.next.x + size.width > BOARD.width)
      this.next = { x: 0, y: this.next.y + this.next.rowHeight, rowHeight: 0 };
    const slot = boxAt(this.next, size);
    this.next.x = slot.right + GUTTER;
    this.next.rowHeight = Math.max(this.next.rowHeight, size.height + GUTTER);
    return slot.bottom <= this.board.canvas.height ? slot : undefined;
  }

  private cutOut({ stamp, screens }: Actor, lens: Lens, box: Box, slot: Box): void {
    this.board.globalCompositeOperation = 'source-over';
    this.board.drawImage(stamp.image, slot.left, slot.top, box.right - box.left, box.bottom - box.top);
    this.board.globalCompositeOperation = 'destination-out';
    for (const screen of screens) {
      const cover = lens.cover(screen.stamp, screen.place);
      if (!overlaps(cover, box)) continue;
      const [left, top] = [Math.max(box.left, cover.left), Math.max(box.top, cover.top)];
      const [width, height] = [
        Math.min(box.right, cover.right) - left,
        Math.min(box.bottom, cover.bottom) - top,
      ];
      const shrink = screen.stamp.scale / lens.scale;
      this.board.drawImage(
        screen.stamp.image,
        ...([
          (left - cover.left) * shrink,
          (top - cover.top) * shrink,
          width * shrink,
          height * shrink,
        ] as const),
        ...([slot.left + left - box.left, slot.top + top - box.top, width, height] as const),
      );
    }
  }
}
