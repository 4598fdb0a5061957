import { arrangeBar, type Track } from './arrange.ts';
import type { Instrument, Note } from './notation.ts';
import { playNote } from './voice.ts';

export interface Sequencer {
  /** Schedules the notes that start before `until`. A new intensity is heard from the next bar. */
  advance(until: number, intensity: number): void;
  fadeOut(): void;
}

/** Keeps the music under the cues. */
const MUSIC_LEVEL = 0.6;
const LEAD_IN = 0.1;

/** Where the players sit, from left (-1) to right (1). */
const seats: Partial<Record<Instrument, number>> = {
  gayageum: -0.2,
  daegeum: 0.25,
  deok: 0.3,
  kkwaenggwari: -0.45,
};

/** Plays a track into `output`. Only the audio clock keeps time, so the page's timers may stall or leap. */
export function createSequencer(output: AudioNode, track: Track, seed: number): Sequencer {
  const { context } = output;
  const fader = new GainNode(context, { gain: MUSIC_LEVEL });
  fader.connect(output);
  const panners: Partial<Record<Instrument, AudioNode>> = {};
  const seatOf = (instrument: Instrument): AudioNode => {
    const panner = (panners[instrument] ??= new StereoPannerNode(context, { pan: seats[instrument] ?? 0 }));
    panner.connect(fader);
    return panner;
  };

  let barIndex = 0;
  let barStart = 0;
  let barEnd = 0;
  let waiting: Note[] = [];

  return {
    advance(until, intensity) {
      const now = context.currentTime;
      for (;;) {
        // After a stall, late notes are dropped rather than played in a heap.
        const due = waiting.filter(({ at }) => barStart + at >= now && barStart + at < until);
        for (const note of due) playNote(seatOf(note.instrument), note, barStart);
        waiting = waiting.filter(({ at }) => barStart + at >= until);
        if (barEnd >= until) return;

        const bar = arrangeBar(track, barIndex++, intensity, seed);
        barStart = barEnd > now ? barEnd : now + LEAD_IN;
        barEnd = barStart + bar.seconds;
        waiting = bar.notes;
      }
    },
    fadeOut() {
      fader.gain.setTargetAtTime(0, context.currentTime, 0.2);
    },
  };
}
