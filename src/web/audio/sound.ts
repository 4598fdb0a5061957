import type { Track } from './arrange.ts';
import { type CueName, cueNotes } from './cues.ts';
import { prepareRecordings } from './instruments.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { createSequencer, type Sequencer } from './sequencer.ts';
import { playNote } from './voice.ts';

export type { CueName };

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
  speech: number;
}

const TICK_MS = 150;
/** Seconds of music scheduled ahead: the longest stall it survives, and enough to fill a fade. */
const LOOK_AHEAD = 0.8;
/** A cue repeated within this many seconds would only be louder. */
const REPEAT_GAP = 0.015;
/** The share of the music that is left under speech, and how fast it dips and comes back, in seconds. */
const DUCK = { gain: 0.3, dip: 0.02, rise: 0.25 };
const RESUME_WAIT_MS = 250;

let volumes: Volumes = { music: 0.6, effects: 0.8, speech: 0 };
let isDucked = false;
let intensity = 0;
let wantedTrack: Track | undefined;
let hadGesture = false;
let audio: (Mixer & { context: AudioContext }) | undefined;
let playing: { track: Track; sequencer: Sequencer; timer: ReturnType<typeof setInterval> } | undefined;
const lastPlayed = new Map<CueName | 'beforeRunning', number>();

/** Clamps to 0..1, and takes NaN for 0. */
function unit(value: number): number {
  return value > 0 ? Math.min(1, value) : 0;
}

/** Where WebAudio is missing, partial or out of devices, the game goes on in silence. */
function attempt(action: () => void): void {
  try {
    action();
  } catch {
    // A player can do nothing about it.
  }
}

function syncMusic(output: AudioNode): void {
  const track = volumes.music > 0 ? wantedTrack : undefined;
  if (track === playing?.track) return;
  clearInterval(playing?.timer);
  playing?.sequencer.fadeOut();
  playing = undefined;
  if (!track) return;
  const sequencer = createSequencer(output, track, Math.floor(Math.random() * 2 ** 30));
  const tick = (): void =>
    attempt(() => sequencer.advance(output.context.currentTime + LOOK_AHEAD, intensity));
  playing = { track, sequencer, timer: setInterval(tick, TICK_MS) };
}

function level(bus: keyof Volumes, seconds: number): void {
  // Squared, a slider's travel sounds even.
  const gain = volumes[bus] ** 2 * (bus === 'music' && isDucked ? DUCK.gain : 1);
  audio?.[bus].gain.setTargetAtTime(gain, audio.context.currentTime, seconds);
}

/** Applies the current volumes and track to the audio graph. */
function sync(): void {
  if (!hadGesture) return;
  attempt(() => {
    const audible = !document.hidden && volumes.music + volumes.effects + volumes.speech > 0;
    if (!audio) {
      if (!audible) return;
      const context = new AudioContext();
      audio = { context, ...createMixer(context) };
      audio.music.gain.value = audio.effects.gain.value = 0;
      prepareRecordings();
    }
    const { context } = audio;
    // Suspending stops the audio clock too, so the music takes up where it left off.
    (audible ? context.resume() : context.suspend()).catch(() => {});
    for (const bus of ['music', 'effects', 'speech'] as const) level(bus, 0.01);
    syncMusic(audio.music);
  });
}

export function setVolumes({ music, effects, speech }: Volumes): void {
  volumes = { music: unit(music), effects: unit(effects), speech: unit(speech) };
  sync();
}

/** Lowers the music while something is said. */
export function duckMusic(ducked: boolean): void {
  if (ducked === isDucked) return;
  isDucked = ducked;
  level('music', ducked ? DUCK.dip : DUCK.rise);
}

/** Where a clip of speech plays. Null while it would not be heard, as before the first gesture. */
export async function speechOutput(): Promise<AudioNode | null> {
  if (!audio || document.hidden) return null;
  const { context, speech } = audio;
  const isRunning = (): boolean => context.state === 'running';
  // The gesture that asks for a word may be the one that starts the context.
  if (!isRunning())
    await new Promise((resolve) => {
      context.resume().then(resolve, resolve);
      setTimeout(resolve, RESUME_WAIT_MS);
    });
  return isRunning() ? speech : null;
}

/** `step` is the length of the combo, for `clear`. */
export function playCue(name: CueName, options?: { step?: number }): void {
  if (!audio || volumes.effects === 0 || document.hidden) return;
  const { context, effects } = audio;
  const now = context.currentTime;
  // A context that has yet to run would play everything it was given at once, so it gets a single cue.
  const slot = context.state === 'running' ? name : 'beforeRunning';
  if (now - (lastPlayed.get(slot) ?? -1) < REPEAT_GAP) return;
  lastPlayed.set(slot, now);
  attempt(() => {
    for (const note of cueNotes(name, options?.step)) playNote(effects, note, now);
  });
}

/** Starts a track, or does so at the first gesture. One that is already playing carries on. */
export function playMusic(track: Track): void {
  wantedTrack = track;
  sync();
}

export function stopMusic(): void {
  wantedTrack = undefined;
  sync();
}

/** From 0 to 1: adds layers and tempo from the next bar. */
export function setMusicIntensity(value: number): void {
  intensity = unit(value);
}

function onGesture(): void {
  hadGesture = true;
  if (audio?.context.state !== 'running') sync();
}

if (typeof document !== 'undefined') {
  // The listeners stay on, because a phone call can suspend the context and only a new gesture may resume it.
  for (const gesture of ['keydown', 'mousedown', 'pointerup']) {
    window.addEventListener(gesture, onGesture, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', sync);
}
