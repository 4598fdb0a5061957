import { applyCommand, EMPTY_FIELD, type Field, type FieldCommand } from '../runs/field.ts';
import type { DuelEvent, DuelOutcome } from './events.ts';
import { opponentOf, type Pair, type Seat, withSeat } from './plan.ts';

export interface SideView {
  /** It holds announced blocks too: see `fieldAt`. */
  readonly field: Field;
  readonly score: number;
  readonly streak: number;
}

/** A duel's state rebuilt from its events, for players, spectators, bots and replays. It applies no rule. */
export interface DuelView {
  readonly sides: Pair<SideView>;
  readonly seen: number;
  readonly end: { readonly at: number; readonly outcome: DuelOutcome } | null;
}

const EMPTY_SIDE: SideView = { field: EMPTY_FIELD, score: 0, streak: 0 };

export const EMPTY_VIEW: DuelView = { sides: [EMPTY_SIDE, EMPTY_SIDE], seen: 0, end: null };

function change(
  view: DuelView,
  seat: Seat,
  commands: FieldCommand[],
  figures: Partial<SideView> = {},
): DuelView {
  const side = view.sides[seat];
  const field = commands.reduce(applyCommand, side.field);
  return { ...view, sides: withSeat(view.sides, seat, { ...side, ...figures, field }) };
}

export function see(before: DuelView, event: DuelEvent): DuelView {
  const view = { ...before, seen: before.seen + 1 };
  const { at } = event;
  switch (event.type) {
    case 'gust':
      return change(
        view,
        event.seat,
        event.blocks.map((block) => ({ type: 'spawn', at, block })),
      );
    case 'clear':
      return change(view, event.seat, [{ type: 'clear', at, id: event.id }], {
        score: event.score,
        streak: event.streak,
      });
    case 'hold':
      return change(view, event.seat, [event]);
    case 'attack': {
      const raise: FieldCommand = { type: 'raise', at, by: event.rise };
      if (event.id !== null)
        return change(view, opponentOf(event.seat), [{ type: 'remove', at, id: event.id }, raise]);
      return event.rise > 0 ? change(view, event.seat, [raise]) : view;
    }
    case 'end':
      return { ...view, end: { at, outcome: event.outcome } };
  }
}

/** The view at an instant of a finished duel. */
export function viewAt(events: readonly DuelEvent[], now: number): DuelView {
  return events.filter(({ at }) => at <= now).reduce(see, EMPTY_VIEW);
}

/** A field without the blocks that have yet to appear. It is the same object while there is none. */
export function fieldAt(field: Field, now: number): Field {
  const blocks = field.blocks.filter(({ spawnAt }) => spawnAt <= now);
  return blocks.length === field.blocks.length ? field : { ...field, blocks };
}
