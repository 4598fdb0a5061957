import type { Baking } from '../../iso/sheet.ts';
import { fulfil, type GroundOrder } from './ground-order.ts';

interface Ticket {
  image?: ImageBitmap;
}

/** A square of ground takes most of a frame to paint, so a worker does it. If the worker fails, the page takes over. */
export class GroundPainter {
  private worker: Worker | undefined = new Worker(new URL('./ground-worker.ts', import.meta.url), {
    type: 'module',
  });
  /** The worker answers in order. */
  private readonly waiting: Ticket[] = [];

  constructor() {
    this.worker?.addEventListener('message', ({ data }: MessageEvent<ImageBitmap>) => {
      const ticket = this.waiting.shift();
      if (ticket) ticket.image = data;
    });
    this.worker?.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop();
    });
  }

  /** Starts at once. The steps returned wait for the picture, and lay it on `context`. */
  order(order: GroundOrder, context: CanvasRenderingContext2D): Baking<void> {
    const ticket: Ticket = {};
    if (this.worker) {
      this.waiting.push(ticket);
      this.worker.postMessage(order);
    }
    return this.collect(ticket, order, context);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private *collect(ticket: Ticket, order: GroundOrder, context: CanvasRenderingContext2D): Baking<void> {
    while (this.worker && !ticket.image) yield 'waiting';
    context.drawImage(ticket.image ?? fulfil(order), 0, 0);
    ticket.image?.close();
  }
}
