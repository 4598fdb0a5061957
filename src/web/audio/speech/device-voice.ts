import { rankVoices } from '../../../rules/speech/voices.ts';
import { settings } from '../../state/settings.ts';
import { createStore, type Store } from '../../state/store.ts';

/** Browsers list their voices late, the online ones last, and never say that they have finished. */
const VOICES_WAIT_MS = 2000;
/** An online voice has to be fetched. */
const START_WAIT_MS = 3000;
/** Some voices never report their end. */
const LONGEST_MS = 15_000;
/** A little slower than speech, for a learner's ear. */
const RATE = 0.85;

/** One thing being said. The signal stops it. */
export interface Turn {
  readonly signal: AbortSignal;
  /** 1 at the usual speed. */
  readonly speed: number;
  readonly onEnd: () => void;
}

const synthesis = 'speechSynthesis' in globalThis ? speechSynthesis : null;

/** This device's Korean voices, best first. Null while there is none and one may still be listed. */
export const voices: Store<readonly SpeechSynthesisVoice[] | null> = createStore<
  readonly SpeechSynthesisVoice[] | null
>(null);

function listVoices(hasWaited = voices.get() !== null): void {
  const ranked = rankVoices(synthesis?.getVoices() ?? []);
  if (hasWaited || ranked.length > 0) voices.set(ranked);
}

listVoices();
synthesis?.addEventListener('voiceschanged', () => listVoices());
setTimeout(() => listVoices(true), VOICES_WAIT_MS);

export function isAllowed({ localService }: SpeechSynthesisVoice): boolean {
  return localService || settings.get().onlineVoice === true;
}

/** The voice that the player has heard speak Korean, while it is listed and allowed. */
export function checkedVoice(): SpeechSynthesisVoice | undefined {
  return voices.get()?.find((voice) => voice.voiceURI === settings.get().voice && isAllowed(voice));
}

// An iPhone or iPad speaks only once a click has made it, and a run's words come with no click.
if (/Mac OS/.test(navigator.userAgent) && navigator.maxTouchPoints > 0)
  addEventListener('click', () => synthesis?.speak(new SpeechSynthesisUtterance('')), { once: true });

/** Resolves to whether the voice started. */
export function utter(text: string, voice: SpeechSynthesisVoice, turn: Turn): Promise<boolean> {
  if (!synthesis || !isAllowed(voice)) return Promise.resolve(false);
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    const finish = (): void => {
      clearTimeout(timer);
      turn.signal.removeEventListener('abort', stop);
      // This also keeps the utterance alive: Chrome sends no event to one that it has collected.
      utterance.onstart = utterance.onend = utterance.onerror = null;
      resolve(false);
      turn.onEnd();
    };
    const stop = (): void => {
      finish();
      synthesis.cancel();
    };
    let timer = setTimeout(stop, START_WAIT_MS);
    turn.signal.addEventListener('abort', stop);
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(stop, LONGEST_MS);
      resolve(true);
    };
    utterance.onend = utterance.onerror = finish;
    try {
      // Android ignores the voice unless the language is set too, and lists it as ko_KR.
      const volume = settings.get().speechVolume ** 2;
      synthesis.speak(Object.assign(utterance, { voice, lang: 'ko-KR', rate: RATE * turn.speed, volume }));
    } catch {
      finish();
    }
  });
}
