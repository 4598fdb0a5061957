import { createStore, useSelected } from '../ui/store.ts';

/** Browsers list their voices late, the online ones last, and never say that they have finished. */
const VOICES_WAIT_MS = 2000;
/** A little slower than speech, for a learner's ear. */
const RATE = 0.85;
/** eSpeak, which is also what Firefox finds behind speech-dispatcher, is too wrong to teach with. */
const UNFIT = /espeak|speechd/i;

export type VoiceState = 'searching' | 'found' | 'missing';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'voiceURI' | 'localService'>;

/** A local voice comes first: it works offline and sends the word to nobody. */
export function chooseVoice<V extends Voice>(voices: readonly V[]): V | null {
  const korean = voices.filter(
    ({ lang, name, voiceURI }) => /^kor?([-_]|$)/i.test(lang) && !UNFIT.test(name + voiceURI),
  );
  return korean.find(({ localService }) => localService) ?? korean[0] ?? null;
}

const synthesis = 'speechSynthesis' in globalThis ? speechSynthesis : null;
const state = createStore<VoiceState>('searching');
let hasWaited = false;

function findVoice(): SpeechSynthesisVoice | null {
  const voice = chooseVoice(synthesis?.getVoices() ?? []);
  state.set(voice ? 'found' : hasWaited ? 'missing' : 'searching');
  return voice;
}

findVoice();
synthesis?.addEventListener('voiceschanged', findVoice);
setTimeout(() => {
  hasWaited = true;
  findVoice();
}, VOICES_WAIT_MS);

export function useVoiceState(): VoiceState {
  return useSelected(state, (current) => current);
}

/** Says it in place of whatever was being said. With no Korean voice it stays silent, and returns false. */
export function speak(korean: string): boolean {
  const voice = findVoice();
  if (!synthesis || !voice) return false;
  const utterance = new SpeechSynthesisUtterance(korean);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  synthesis.cancel();
  synthesis.speak(utterance);
  return true;
}
