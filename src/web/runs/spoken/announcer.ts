import { at } from '../../../rules/lists.ts';
import { isSpoken } from '../../../rules/modes/modes.ts';
import { type Block, nextToLand } from '../../../rules/runs/field.ts';
import { spokenOfItem } from '../../../rules/runs/spoken-words.ts';
import { speak } from '../../audio/speech/speech.ts';
import { createStore, type Store } from '../../state/store.ts';
import type { RunSession } from '../game/run-session.ts';

/** A sound that takes longer than this to start stops the run's clock until it does. */
export const LATE_MS = 250;

/** Says a run's blocks one at a time: the next to land, or the one that the player asks for. */
export class Announcer {
  /** The block that was said last, and that a replay says again. */
  readonly sounding: Store<Block | null> = createStore<Block | null>(null);
  private lead: Block | undefined;
  /** The blocks that were heard, or that show their answer instead. */
  private readonly settled = new Set<Block>();
  private calls = 0;

  constructor(private readonly session: RunSession) {}

  /** Returns the way to stop. */
  start(): () => void {
    const { state, paused } = this.session;
    const stops = [state, paused].map((source) => source.subscribe(() => this.follow()));
    this.follow();
    return () => {
      for (const stop of stops) stop();
      this.lead = undefined;
    };
  }

  replay(slow = false): void {
    const block = this.sounding.get();
    if (block) void this.say(block, slow);
  }

  async say(block: Block, slow = false): Promise<void> {
    const { session } = this;
    const call = ++this.calls;
    const isOwed = (): boolean => block === this.lead && !this.settled.has(block);
    this.sounding.set(block);
    const late = setTimeout(() => isOwed() && session.hold(), LATE_MS);
    const { plan, mode } = session.state.get();
    const outcome = await speak(spokenOfItem(at(plan.items, block.item), mode), { slow });
    clearTimeout(late);
    // A call that a newer one replaced is silent through no fault of the voice.
    if (call !== this.calls) return;
    session.release();
    session.tick();
    if (outcome === 'heard') this.settled.add(block);
    if (!isOwed()) return;
    this.settled.add(block);
    session.act({ type: 'unheard' });
  }

  private follow(): void {
    const { field, mode, ending } = this.session.state.get();
    const lead = ending || !isSpoken(mode) || this.session.paused.get() ? undefined : nextToLand(field);
    const isSoundingThere = field.blocks.some((block) => block === this.sounding.get());
    if (lead === this.lead && isSoundingThere) return;
    this.lead = lead;
    if (lead) void this.say(lead);
    else this.sounding.set(null);
  }
}
