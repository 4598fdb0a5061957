import type { RunInput } from './log.ts';
import { advance, applyInput, startRun } from './run.ts';
import type { Run, RunEvent, Step } from './run-state.ts';
import { type RunSummary, summarise } from './summary.ts';

/** What plays a plan, on the page and again on the server. A kind with a state and events of its own has its own. */
export interface Engine<
  State extends Run = Run,
  Event extends { readonly type: string } = RunEvent,
  Summary extends RunSummary = RunSummary,
> {
  start(plan: State['plan']): State;
  advance(run: State, to: number): Step<State, Event>;
  applyInput(run: State, input: RunInput): Step<State, Event>;
  summarise(run: State, events: readonly Event[]): Summary;
}

export const RUN_ENGINE: Engine = { start: startRun, advance, applyInput, summarise };

const RUN_EVENTS: Readonly<Record<RunEvent['type'], true>> = {
  field: true,
  result: true,
  key: true,
  submit: true,
  synonym: true,
  hint: true,
  tier: true,
  end: true,
};

/** Whether every run has this event, rather than only those of one engine. */
export function isRunEvent(event: { readonly type: string }): event is RunEvent {
  return event.type in RUN_EVENTS;
}
