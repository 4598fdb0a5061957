import { recordingFor } from './instruments.ts';
import type { Note, Ornament } from './notation.ts';

/** The time constant, in seconds, with which a note is damped. */
const DAMPING = 0.04;
const BEND_POINTS_PER_SECOND = 100;

function ramp(value: number): number {
  const share = Math.min(1, Math.max(0, value));
  return share * share * (3 - 2 * share);
}

/** Cents away from the written pitch, `time` seconds into a note. */
const bends: Record<Ornament, (time: number, length: number) => number> = {
  '~': (time) => 48 * ramp((time - 0.12) / 0.45) * Math.sin(time * (26 + 2 * time)),
  '/': (time) => -200 * (1 - ramp(time / 0.16)),
  '^': (time) => 200 * (1 - ramp((time - 0.04) / 0.06)),
  '>': (time, length) => -200 * ramp((time / length - 0.55) / 0.45),
};

/** Plays a note into `output`. Its own time counts from `origin`, on the context's clock. */
export function playNote(output: AudioNode, note: Note, origin: number): void {
  const { context } = output;
  const { buffer, pitch } = recordingFor(note.instrument, note.pitch);
  const { length, ornament } = note;
  const start = origin + note.at;
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: 2 ** ((note.pitch - pitch) / 12),
  });
  const envelope = new GainNode(context, { gain: note.level });
  source.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  if (length === undefined) return;

  envelope.gain.setTargetAtTime(0, start + length, DAMPING);
  source.stop(start + length + 8 * DAMPING);
  if (ornament) {
    const points = Math.ceil(length * BEND_POINTS_PER_SECOND);
    const curve = Float32Array.from({ length: points + 1 }, (_, i) =>
      bends[ornament]((i / points) * length, length),
    );
    source.detune.setValueCurveAtTime(curve, start, length);
  }
}
