// Runs in the page: renders the game's sounds offline through the real mixer, and measures them.
import { type CueName, cueNotes, cues } from '../../src/web/audio/cues.ts';
import { createMixer, type Mixer } from '../../src/web/audio/mixer.ts';
import type { Note, Pitched } from '../../src/web/audio/notation.ts';
import { createSequencer } from '../../src/web/audio/sequencer.ts';
import { type TrackName, tracks } from '../../src/web/audio/tracks/index.ts';
import { playNote } from '../../src/web/audio/voice.ts';
import { centsFrom, fingerprint, levels, likeness, peakOf, RATE, rmsOf, slice } from './measure.ts';

export * as sound from '../../src/web/audio/sound.ts';

/** Chromium's compressor starts closed, and takes this long to open. */
const SETTLE = 0.3;
const cueNames = Object.keys(cues) as CueName[];

type Stereo = [Float32Array, Float32Array];

async function render(
  seconds: number,
  play: (mixer: Mixer, context: OfflineAudioContext) => void,
): Promise<Stereo> {
  const context = new OfflineAudioContext(2, (SETTLE + seconds) * RATE, RATE);
  play(createMixer(context), context);
  const buffer = await context.startRendering();
  return [slice(buffer.getChannelData(0), SETTLE, seconds), slice(buffer.getChannelData(1), SETTLE, seconds)];
}

function cue(mixer: Mixer, name: CueName): void {
  for (const note of cueNotes(name, 1)) playNote(mixer.effects, note, SETTLE);
}

/** Calls `action` when the rendering reaches `time`, as a timer would. */
function when(context: OfflineAudioContext, time: number, action: () => void): void {
  void context.suspend(time).then(() => {
    action();
    return context.resume();
  });
}

export async function measureCues() {
  const measures: { name: CueName; loudness: number; peak: number; print: number[] }[] = [];
  for (const name of cueNames) {
    const stereo = await render(4, (mixer) => cue(mixer, name));
    const [left] = stereo;
    const loudness = Math.max(...levels(left, 0.05));
    measures.push({ name, loudness, peak: Math.max(...stereo.map(peakOf)), print: fingerprint(left) });
  }
  return measures.map(({ print, ...measure }) => {
    const others = measures
      .filter(({ name }) => name !== measure.name)
      .map((other) => ({ name: other.name, likeness: likeness(print, other.print) }));
    return { ...measure, nearest: others.reduce((a, b) => (b.likeness > a.likeness ? b : a)) };
  });
}

export async function measureMusic(track: TrackName, intensity: number, seconds: number) {
  const stereo = await render(seconds, (mixer, context) => {
    const sequencer = createSequencer(mixer.music, tracks[track], 1);
    for (let time = 0; time < seconds; time += 0.5) {
      when(context, time, () => sequencer.advance(time + 0.8, intensity));
    }
  });
  const [left] = stereo;
  const quietest = Math.min(...levels(left, 1));
  return {
    peak: Math.max(...stereo.map(peakOf)),
    level: rmsOf(left),
    quietest,
  };
}

/** The peak of every cue at once over the fullest music. */
export async function measurePileUp(): Promise<number> {
  const stereo = await render(2, (mixer) => {
    createSequencer(mixer.music, tracks.duel, 1).advance(2, 1);
    for (const name of cueNames) cue(mixer, name);
  });
  return Math.max(...stereo.map(peakOf));
}

/** The level of the music around a fade that starts one second in. */
export async function measureFade() {
  const [left] = await render(4, (mixer, context) => {
    const sequencer = createSequencer(mixer.music, tracks.solo, 1);
    sequencer.advance(5, 1);
    when(context, SETTLE + 1, () => sequencer.fadeOut());
  });
  return {
    before: rmsOf(slice(left, 0, 1)),
    during: rmsOf(slice(left, 1, 0.2)),
    after: rmsOf(slice(left, 3, 1)),
  };
}

/** How many cents a lone, dry note is from its written pitch, over 0.3 s starting at `from`. */
export async function measureTuning(instrument: Pitched, pitch: number, from = 0, extra: Partial<Note> = {}) {
  const context = new OfflineAudioContext(1, RATE, RATE);
  playNote(context.destination, { instrument, at: 0, pitch, level: 1, ...extra }, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  return centsFrom(440 * 2 ** ((pitch - 7) / 12), slice(samples, from, 0.3));
}

export { tracks };
