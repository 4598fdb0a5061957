// @vitest-environment happy-dom
import { listVoices, synthesis, utterances } from '../testing/voices.ts';
import { act, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { VOICE_LISTS } from '../../rules/testing/voice-lists.ts';
import { speak } from '../audio/speech/speech.ts';
import { changeSettings } from '../state/settings.ts';
import { show } from '../testing/render.tsx';
import { SpeakButton } from './speak-button.tsx';
import { VoiceCheck } from './voice-check.tsx';

const WATER = { text: '물' };

function open(): (...names: string[]) => Promise<void> {
  const user = show(
    <>
      <VoiceCheck />
      <SpeakButton spoken={WATER} />
    </>,
  );
  return async (...names) => {
    for (const name of names) await user.click(screen.getByRole('button', { name }));
  };
}

const said = (): string[] => utterances().map(({ voice, text }) => `${voice?.name.split(' ')[1]}: ${text}`);

beforeEach(() => {
  changeSettings({ language: 'en', onlineVoice: null, voice: null, speechVolume: 1 });
  listVoices(VOICE_LISTS.chromeOnWindows);
  vi.clearAllMocks();
});

it('sends no word to an online voice before the player agrees, nor once they withdraw', async () => {
  const click = open();
  expect(await speak(WATER)).toBe('silent');
  await click('Agree and play a word', 'Yes, I heard it', 'Listen to 물');
  synthesis.cancel.mockClear();
  act(() => changeSettings({ onlineVoice: false }));
  expect(synthesis.cancel).toHaveBeenCalledOnce();
  expect(await speak(WATER)).toBe('silent');
  expect(said()).toEqual(['한국의: 안녕하세요', '한국의: 물']);
});

it('is passed by its one `start` with a local voice, and has none with only an online one', async () => {
  open();
  for (const name of ['No online voice', 'Play a word', 'Yes, I heard it']) {
    expect(screen.getByTestId('start').textContent).toBe(name);
    act(() => screen.getByTestId('start').click());
  }
  expect(said()).toEqual(['Heami: 안녕하세요']);

  act(() => {
    changeSettings({ onlineVoice: null, voice: null });
    listVoices(VOICE_LISTS.chromeOnWindows.filter(({ localService }) => !localService));
  });
  expect(screen.getByRole('button', { name: 'Agree and play a word' })).toBeTruthy();
  expect(screen.queryByTestId('start')).toBeNull();
});

it('offers the local voice to whoever refuses online ones, and replays slowly', async () => {
  await open()('No online voice', 'Play a word', 'Yes, I heard it', 'Listen to 물', 'Say it slowly');
  expect(said()).toEqual(['Heami: 안녕하세요', 'Heami: 물', 'Heami: 물']);
  const [, usual, slow] = utterances();
  expect(slow!.rate).toBeLessThan(usual!.rate);
  expect(screen.queryByRole('status')).toBeNull();
});

it('goes on to the next voice when one is not heard', async () => {
  await open()('Agree and play a word', 'No', 'Play a word', 'Yes, I heard it', 'Listen to 물');
  expect(said()).toEqual(['한국의: 안녕하세요', 'Heami: 안녕하세요', 'Heami: 물']);
});

it('never teaches with a voice that Android lists and lacks, and says how to install it', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (Linux; Android 14)');
  listVoices(VOICE_LISTS.chromeOnAndroid);
  const click = open();
  await click('Play a word', 'No');
  expect(screen.getByRole('status').textContent).toContain('On Android');
  expect(await speak(WATER)).toBe('silent');

  await click('No, thanks');
  expect(screen.queryByRole('button')).toBeNull();
});
