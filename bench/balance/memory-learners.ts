import { fsrs, type FSRSState, Rating } from 'ts-fsrs';

/** What a simulated learner really remembers of one word in one direction. The scheduler never sees it. */
export interface Trace {
  chanceAfter(days: number): number;
  practised(days: number, recalled: boolean): Trace;
}

const model = fsrs();

function fsrsTrace(state: FSRSState): Trace {
  return {
    chanceAfter: (days) => model.forgetting_curve(days, state.stability),
    practised: (days, recalled) =>
      fsrsTrace(model.next_state(state, days, recalled ? Rating.Good : Rating.Again)),
  };
}

/** Half is lost every half-life, which grows with each day of success and shrinks with a failure. */
function exponentialTrace(halfLife: number): Trace {
  return {
    chanceAfter: (days) => 2 ** (-days / halfLife),
    practised: (days, recalled) =>
      exponentialTrace(recalled ? halfLife * (days > 0 ? 3 : 1) : Math.max(3, halfLife / 2)),
  };
}

/** The trace that a study card leaves. To FSRS, that is a word that was not known and then was. */
export const LEARNERS = {
  FSRS: fsrsTrace(model.next_state(null, 0, Rating.Again)).practised(0, true),
  exponential: exponentialTrace(3),
} satisfies Record<string, Trace>;
