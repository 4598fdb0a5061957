import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { clipUrlOf } from '../../api/speech.ts';
import { at } from '../../rules/lists.ts';
import { MAX_CLIP_BYTES } from '../../rules/speech/audio-type.ts';
import { DAY_MS } from '../../rules/time.ts';
import { RATE_LIMITS } from '../http/limits.ts';
import { PlayerHooks } from '../players/player-hooks.ts';
import { recordsOf } from '../testing/accounts.ts';
import { clipsHeardBy, folderHolding, giveVoice, toneOf } from '../testing/clips.ts';
import { migratedDump } from '../testing/scratch.ts';
import { createWorld } from '../testing/world.ts';
import { saveClip } from './clip-store.ts';
import { SpeechHooks } from './speech-hooks.ts';
import { addClips, beginAddition } from './voice/additions.ts';
import { addFolder, listAdditions, listFlags, listSilent, undoAddition } from './voice/commands.ts';
import { askingThrough, handleVoiceRequest, type AskVoice } from './voice/requests.ts';

// A voice is the whole world's, so these tests have their own.
const world = await createWorld({ database: { kind: 'memory', dump: migratedDump() } });
afterAll(() => world.app.close());
const { dataSource, clock, guest } = world;
const { manager } = dataSource;
const ask = askingThrough((request) => handleVoiceRequest(manager, request, new Date(clock.now())));
const listener = await guest();

const heard = (text: string): Promise<Buffer[]> => clipsHeardBy(listener, text);
const storedClips = async (): Promise<number> => (await dataSource.query<[]>('SELECT FROM clips')).length;

beforeEach(() => dataSource.query('TRUNCATE clips, voice_additions RESTART IDENTITY CASCADE'));

describe('a clip', () => {
  it('is found whatever the punctuation, and served as audio for the browser to keep', async () => {
    expect(await listener.call('GET /api/app/speech')).toEqual({ hasVoice: false });
    const url = at(await giveVoice(dataSource, ['뭐예요?']), 0);
    expect(await listener.call('GET /api/app/speech')).toEqual({ hasVoice: true });
    const spoken = [{ text: '불' }, { text: '뭐예요'.normalize('NFD') }];
    expect(await listener.call('POST /api/app/speech/sources', { body: { spoken } })).toEqual([[], [url]]);
    expect(Object.fromEntries((await listener.raw({ url })).headers)).toMatchObject({
      'content-type': 'audio/wav',
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringMatching(/^private, .*immutable/),
    });
  });

  it('is the `audio` of its word, until the player flags it', async () => {
    const player = await guest();
    const url = at(await giveVoice(dataSource, ['먹다']), 0);
    const sounded = async (): Promise<unknown[]> =>
      (await player.call('GET /api/decks/:id/words', { params: { id: 'verbs-first' } })).filter(
        ({ audio }) => audio !== null,
      );
    expect(await sounded()).toMatchObject([{ korean: '먹다', audio: url }]);
    await player.call('POST /api/app/speech/flags', { body: { url } });
    expect(await sounded()).toEqual([]);
  });

  it('is stored once, and heard by nobody until a feature says who may', async () => {
    const hash = await saveClip(manager, toneOf('mine'));
    expect([await saveClip(manager, toneOf('mine')), await storedClips()]).toEqual([hash, 1]);
    const refusals = [
      await listener.refusal('GET /api/app/speech/clips/:id', { params: { id: hash } }),
      await listener.refusal('POST /api/app/speech/flags', { body: { url: clipUrlOf(hash) } }),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(['not_found', 'not_found']);
  });

  it('is fetched without using up the requests that play needs', async () => {
    const player = await guest();
    const url = at(await giveVoice(dataSource, ['물']), 0);
    for (let count = 0; count < RATE_LIMITS.mediaPerPlayer; count++) await player.raw({ url });
    expect((await player.raw({ url })).status).toBe(429);
    expect((await player.send('GET /api/character')).status).toBe(200);
  }, 60_000);

  it('is erased once nothing uses it, and so is what a killed command left a day ago', async () => {
    const clear = (): Promise<unknown> => world.app.nest.get(PlayerHooks).clearing.call();
    await giveVoice(dataSource, ['물']);
    await saveClip(manager, toneOf('orphan'));
    const id = await beginAddition(manager, 'killed', new Date(clock.now()));
    await addClips(manager, id, [{ key: '불', bytes: toneOf('불') }]);
    await clear();
    expect([await storedClips(), await heard('불')]).toEqual([2, []]);
    clock.advance(DAY_MS + 1);
    await clear();
    expect([await storedClips(), await heard('물')]).toEqual([1, [toneOf('물')]]);
  });
});

describe('a flag', () => {
  it('falls back to the next source, for that player alone, until it is taken back', async () => {
    const [player, other] = [await guest(), await guest()];
    const recording = await saveClip(manager, toneOf('recording'));
    const hooks = world.app.nest.get(SpeechHooks);
    hooks.sources.add((_, { id }, spoken) => spoken.map(() => (id === player.id ? [recording] : [])));
    hooks.mayHear.add((_, { id }) => id === player.id);
    const url = at(await giveVoice(dataSource, ['물']), 0);
    expect(await clipsHeardBy(player, '물')).toEqual([toneOf('recording'), toneOf('물')]);

    await player.call('POST /api/app/speech/flags', { body: { url: clipUrlOf(recording) } });
    expect(await clipsHeardBy(player, '물')).toEqual([toneOf('물')]);
    await player.call('POST /api/app/speech/flags', { body: { url } });
    expect([await clipsHeardBy(player, '물'), await clipsHeardBy(other, '물')]).toEqual([[], [toneOf('물')]]);
    await player.call('POST /api/app/speech/flags', { body: { url, flagged: false } });
    expect(await clipsHeardBy(player, '물')).toEqual([toneOf('물')]);
  });

  it('is counted once for the host, is exported, and goes with its player or its clip', async () => {
    const [player, other] = [await guest(), await guest()];
    const body = { url: at(await giveVoice(dataSource, ['물', '불']), 0) };
    for (const client of [player, player, other]) await client.call('POST /api/app/speech/flags', { body });
    expect(await listFlags(ask)).toBe('물: flagged by 2 players (addition 1)');
    expect((await recordsOf(player)).clip_flags).toHaveLength(1);
    await player.call('DELETE /api/account');
    expect(await listFlags(ask)).toBe('물: flagged by 1 player (addition 1)');

    await addFolder(ask, folderHolding({ '물.wav': toneOf('better') }));
    expect(await listFlags(ask)).toMatch(/^No clip/);
    expect(await clipsHeardBy(other, '물')).toEqual([toneOf('better')]);
  });
});

describe('adding a folder', () => {
  it('takes files as people name them, and accounts for every other', async () => {
    const folder = folderHolding({
      ['낱말/물.WAV'.normalize('NFD')]: toneOf('물'),
      '낱말/._물.WAV': 'a Mac’s attributes',
      '01 물.wav': toneOf('second take'),
      '02 불.wav': toneOf('불'),
      '물.jpg': 'a picture',
      '밥.mp3': '<html>'.repeat(50),
      '03 밥.wav': toneOf('밥'),
      '집.wav': '',
      '산.wav': Buffer.concat([toneOf('산'), Buffer.alloc(MAX_CLIP_BYTES)]),
      'track\x1b[2J.wav': toneOf('track'),
    });
    symlinkSync(folder, join(folder, 'loop'));
    const report = await addFolder(ask, folder);
    expect(
      report
        .replace(/Still silent[^]*--all lists/, '…')
        .split('\n')
        .filter(Boolean),
    ).toEqual([
      'Matched 3 files: 3 new, 0 in place of another clip, 0 already there.',
      'Matched by a close name (2):',
      '  02 불.wav: 불',
      '  03 밥.wav: 밥',
      'Named after no text of the game (1):',
      '  track\uFFFD[2J.wav',
      'Refused (3):',
      '  밥.mp3: The file is not MP3, WAV, Ogg, WebM, M4A, AAC or FLAC audio.',
      '  산.wav: A clip takes at most 2 MB.',
      '  집.wav: The file is empty.',
      'Second files for a text (1):',
      '  01 물.wav: 낱말/물.WAV was taken instead.',
      'Not sound files (1):',
      '  물.jpg',
      '…',
      'Added 3 clips. To take this back: hangeul-typhoon voice undo 1',
    ]);
    for (const text of ['물', '불', '밥']) expect(await heard(text)).toEqual([toneOf(text)]);
    const silent = (await listSilent(ask)).split('\n');
    expect([silent.includes('집'), silent.includes('물')]).toEqual([true, false]);
  });

  it.each(['utf8', 'utf16le'] as const)('believes an index in %s over a name', async (encoding) => {
    const lines = [
      '\uFEFFold.wav\t안녕하세요',
      'Takes\\인사.wav\t안녕하세요.\tnote',
      'gone.wav\t물',
      'no tab',
    ];
    const report = await addFolder(
      ask,
      folderHolding({
        'set/index.tsv': Buffer.from(lines.join('\r\n'), encoding),
        'set/old.wav': toneOf('old'),
        ['set/takes/인사.wav'.normalize('NFD')]: toneOf('indexed'),
        '안녕하세요.wav': toneOf('named'),
      }),
    );
    expect([await heard('안녕하세요'), await heard('인사')]).toEqual([[toneOf('indexed')], []]);
    expect(report).toContain('set/index.tsv, line 3: There is no file gone.wav.');
    expect(report).toContain('set/index.tsv, line 4: It needs a file, a tab and a text.');
  });

  it('changes nothing on a dry run, or a second time', async () => {
    const folder = folderHolding({ '물.wav': toneOf('물') });
    expect(await addFolder(ask, folder, { dryRun: true, all: true })).toMatch(
      /1 new[^]*\n {2}불\n[^]*Nothing was/,
    );
    expect(await storedClips()).toBe(0);
    await addFolder(ask, folder);
    expect(await addFolder(ask, folder)).toMatch(/1 already there[^]*Nothing was changed/);
    expect(await listAdditions(ask)).toMatch(/^The world has clips for 1 of .*\n {2}1 .* 1 clip [^\n]*$/);
  });

  it('can be undone, which brings back what it covered and erases its clips', async () => {
    await giveVoice(dataSource, ['물', '불']);
    const folder = folderHolding({ '물.wav': toneOf('new'), '밥.wav': toneOf('불') });
    expect(await addFolder(ask, folder)).toContain('1 new, 1 in place of another clip');
    expect(await heard('물')).toEqual([toneOf('new')]);
    expect(await undoAddition(ask)).toBe(`Took back addition 2: 2 clips from ${folder}.`);
    expect([await heard('물'), await heard('밥'), await storedClips()]).toEqual([[toneOf('물')], [], 2]);

    await addFolder(ask, folder);
    await undoAddition(ask, 1);
    expect([await heard('불'), await heard('밥'), await storedClips()]).toEqual([[], [toneOf('불')], 2]);
    await expect(undoAddition(ask, 1)).rejects.toThrow('There is no addition 1.');
    await undoAddition(ask);
    await expect(undoAddition(ask)).rejects.toThrow('There is nothing to undo.');
  });

  it('is not heard until it is whole, and leaves nothing if it fails', async () => {
    const failing: AskVoice = async (request) => {
      if (request.step !== 'publish') return ask(request);
      throw new Error(`stored ${await storedClips()}, heard ${(await heard('물')).length}`);
    };
    await expect(addFolder(failing, folderHolding({ '물.wav': toneOf('물') }))).rejects.toThrow(
      'stored 1, heard 0',
    );
    expect(await storedClips()).toBe(0);
  });

  it('says what is wrong with the folder', async () => {
    const folder = folderHolding({ 'a.wav': toneOf('a') });
    await expect(addFolder(ask, folder)).rejects.toThrow(/No file in .* is a clip[^]*a\.wav/);
    await expect(addFolder(ask, join(folder, 'b'))).rejects.toThrow('there is no such folder');
    await expect(addFolder(ask, join(folder, 'a.wav'))).rejects.toThrow('it is not a folder');
  });
});
