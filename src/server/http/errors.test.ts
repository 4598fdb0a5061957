import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DecksService } from '../decks/decks.service.ts';
import { Client, errorOf } from '../testing/client.ts';
import { overHttp } from '../testing/transport.ts';
import { createWorld, sharedWorld } from '../testing/world.ts';
import { BODY_LIMIT } from './limits.ts';

const { app, guest, visitor, logLines, dataSource } = await sharedWorld();
const JSON_TYPE = 'application/json';

describe('errors', () => {
  it.each([
    ['broken JSON', JSON_TYPE, '{"name":', 400, 'invalid_json'],
    ['null', JSON_TYPE, 'null', 400, 'invalid_request'],
    ['arrays nested deep', JSON_TYPE, '['.repeat(8000) + ']'.repeat(8000), 400, 'invalid_request'],
    ['too much', JSON_TYPE, JSON.stringify({ name: 'a'.repeat(BODY_LIMIT) }), 413, 'body_too_large'],
    ['plain text', 'text/plain', '{}', 415, 'unsupported_media_type'],
    ['a form', 'application/x-www-form-urlencoded', 'name=Mina', 415, 'unsupported_media_type'],
  ])('name a body of %s', async (_, type, body, statusCode, code) => {
    const headers = { 'content-type': type };
    const response = await visitor().raw({ method: 'POST', url: '/api/auth/guest', headers, body });
    expect(await errorOf(response)).toMatchObject({ statusCode, code });
  });

  it.each([
    ['GET', '/api', 'not_found'],
    ['GET', '/api/nothing', 'not_found'],
    ['POST', '/api/character', 'not_found'],
    ['POST', '/play', 'not_found'],
    ['GET', '/api/decks/%E0%A4%A/words', 'invalid_request'],
    ['GET', '/api/decks/a%00b/words', 'invalid_request'],
    ['GET', `/api/decks/${'a'.repeat(101)}/words`, 'not_found'],
  ] as const)('have one shape for %s %s', async (method, url, code) => {
    expect(await errorOf(await (await guest()).raw({ method, url }))).toMatchObject({ code });
  });

  it.each(['a\0b', 'a\ud83db', '\ude00'])('name the field that holds %j', async (source) => {
    const body = { kind: 'classic', mode: 'scribe', source, pace: 40, language: 'en' };
    expect(await (await guest()).refusal('POST /api/app/runs', { body })).toMatchObject({
      code: 'invalid_request',
      message: 'body.source: text cannot hold a NUL character or a lone surrogate',
    });
  });

  it('of the server are logged, without query parameters, and not shown', async () => {
    vi.spyOn(app.nest.get(DecksService), 'list').mockImplementationOnce(() =>
      dataSource.query('SELECT $1::text FROM no_such_table', ['a secret']),
    );
    const error = await (await guest()).refusal('GET /api/decks');
    expect(error).toMatchObject({ statusCode: 500, code: 'internal_error' });
    expect(error.message).not.toContain('no_such_table');
    expect(logLines.join()).toContain('no_such_table');
    expect(logLines.join()).not.toContain('a secret');
  });

  it.each([
    Object.assign(new AggregateError([]), { code: 'ECONNREFUSED' }),
    Object.assign(new Error('terminating connection due to administrator command'), { code: '57P01' }),
    new Error('Connection terminated unexpectedly'),
  ])('say that the database is down after %s', async (outage) => {
    const player = await guest();
    vi.spyOn(dataSource.driver, 'obtainMasterConnection').mockRejectedValueOnce(outage);
    expect(await player.refusal('GET /api/character')).toMatchObject({
      statusCode: 503,
      code: 'database_unavailable',
    });
  });

  it('keep their shape for headers too large to read', async () => {
    const { app: listening } = await createWorld();
    onTestFinished(() => listening.close());
    const client = new Client(overHttp(`http://127.0.0.1:${await listening.listen(0, '127.0.0.1')}`));
    const headers = { 'x-padding': 'a'.repeat(20_000) };
    expect(await client.refusal('GET /api/health', { headers })).toMatchObject({ code: 'invalid_request' });
  });
});
