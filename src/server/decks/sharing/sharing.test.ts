import { describe, expect, it } from 'vitest';
import { at } from '../../../rules/lists.ts';
import { errorOf } from '../../testing/client.ts';
import { SCRIBE } from '../../testing/duels.ts';
import { FRUIT, importList, sendList, wordsOf } from '../../testing/imports.ts';
import { type Guest, sharedWorld } from '../../testing/world.ts';

const { guest } = await sharedWorld();

async function followed(): Promise<{ owner: Guest; pupil: Guest; id: string; code: string; wordId: string }> {
  const [owner, pupil] = [await guest({ name: 'Teacher' }), await guest()];
  const { id } = (await importList(owner, FRUIT)).deck;
  const { shareCode } = await owner.call('PUT /api/app/decks/:id/sharing', {
    params: { id },
    body: { shared: true },
  });
  const code = shareCode ?? '';
  await pupil.call('POST /api/app/shared-decks/:code/follow', { params: { code } });
  return { owner, pupil, id, code, wordId: at(await wordsOf(pupil, id), 0).id };
}

describe('a shared deck', () => {
  it('is previewed by its code, however typed, and followed or left', async () => {
    const { pupil, id, code } = await followed();
    const params = { code: code.toLowerCase().replace(/^.{5}/, '$&- ') };
    expect(await pupil.call('GET /api/app/shared-decks/:code', { params })).toMatchObject({
      deck: { wordCount: 3, ownerName: 'Teacher' },
      role: 'follower',
      sample: [{ korean: '사과' }, {}, {}],
    });
    expect(await pupil.call('GET /api/app/decks')).toMatchObject([{ id, role: 'follower', shareCode: null }]);
    expect(await pupil.call('DELETE /api/app/followed-decks/:id', { params: { id } })).toEqual({
      shareCode: code,
    });
    expect((await pupil.call('GET /api/app/shared-decks/:code', { params })).role).toBeNull();
  });

  it('gives its followers updates, and lets them change nothing', async () => {
    const { owner, pupil, id } = await followed();
    const request = {
      params: { id },
      body: { korean: '바다', meanings: { en: ['sea'] }, name: 'a', shared: false },
    };
    await owner.call('POST /api/app/decks/:id/words', request);
    expect(await wordsOf(pupil, id)).toHaveLength(4);
    const refusals = [
      await pupil.refusal('POST /api/app/decks/:id/words', request),
      await pupil.refusal('PATCH /api/app/decks/:id', request),
      await pupil.refusal('PUT /api/app/decks/:id/sharing', request),
      await pupil.refusal('DELETE /api/app/decks/:id', request),
      await errorOf(await sendList(pupil, FRUIT, { deckId: id })),
    ];
    expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(['deck_read_only']));
  });

  it('stays with its followers, with their progress, when it is deleted', async () => {
    const { owner, pupil, id, code, wordId } = await followed();
    await pupil.call('PUT /api/app/word-marks', { body: { wordIds: [wordId], mark: 'known' } });
    await owner.call('DELETE /api/app/decks/:id', { params: { id } });
    expect(await pupil.call('GET /api/app/decks')).toMatchObject([{ id, role: 'keeper', wordCount: 3 }]);
    expect((await pupil.call('GET /api/app/words/:id', { params: { id: wordId } })).state).toBe('known');
    expect(
      await (await guest()).refusal('GET /api/app/shared-decks/:code', { params: { code } }),
    ).toMatchObject({
      code: 'share_code_not_found',
    });
  });

  it('is, once private again, closed to others on every route', async () => {
    const { owner, pupil, id, code, wordId } = await followed();
    const params = { id };
    await owner.call('PUT /api/app/decks/:id/sharing', { params, body: { shared: false } });
    const body = { ...SCRIBE, source: id };
    const refusals = [
      await pupil.refusal('GET /api/decks/:id/words', { params }),
      await pupil.refusal('GET /api/decks/:id/export', { params }),
      await pupil.refusal('GET /api/app/decks/:id/words', { params }),
      await pupil.refusal('GET /api/app/decks/:id/themes', { params }),
      await pupil.refusal('POST /api/app/decks/:id/restore', { params }),
      await pupil.refusal('GET /api/app/words', { query: { deck: id } }),
      await pupil.refusal('GET /api/app/words/:id', { params: { id: wordId } }),
      await pupil.refusal('POST /api/app/runs', { body: { ...body, kind: 'classic' } }),
      await pupil.refusal('POST /api/app/duel-invitations', { body }),
      await pupil.refusal('PATCH /api/app/review/settings', { body: { deckIds: [id] } }),
      await pupil.refusal('POST /api/app/shared-decks/:code/follow', { params: { code } }),
      await errorOf(await sendList(pupil, FRUIT, { deckId: id, dryRun: 'true' })),
    ];
    expect(refusals.filter(({ statusCode }) => statusCode !== 404)).toEqual([]);
  });
});
