import { KEPT_MS } from './tuning.ts';

/** What a scene has baked, kept for a while after its page is left, so that coming back is instant. */
export class Kept<Thing> {
  private held: { readonly key: string; readonly thing: Thing } | undefined;
  private readonly free: (thing: Thing) => void;
  private users = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(free: (thing: Thing) => void) {
    this.free = free;
  }

  /** The thing kept under `key`, or a new one. It is in use until `signal` aborts. */
  borrow(key: string, make: () => Thing, signal: AbortSignal): Thing {
    clearTimeout(this.timer);
    if (this.held?.key !== key) this.drop();
    this.held ??= { key, thing: make() };
    this.users++;
    signal.addEventListener('abort', () => {
      if (--this.users === 0) this.timer = setTimeout(() => this.drop(), KEPT_MS);
    });
    return this.held.thing;
  }

  private drop(): void {
    if (this.held) this.free(this.held.thing);
    this.held = undefined;
  }
}
