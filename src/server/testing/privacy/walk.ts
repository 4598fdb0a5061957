import { expect } from 'vitest';
import { type Endpoint, type EndpointKey, endpoints } from '../../../api/endpoints.ts';
import { splitKey } from '../../http/route.ts';
import { SESSION_COOKIE } from '../../players/session-cookie.ts';
import type { Client } from '../client.ts';
import { sendForm } from '../imports.ts';
import type { Attempt, Case, Verdict } from './cases.ts';
import type { OwnedRows } from './owned-rows.ts';
import type { Actor, Stage } from './stage.ts';

/** What a player may meet while acting on their own things: the game's rules, and never a malformed request. */
function isRule(status: number, code: string | undefined): boolean {
  return [400, 409, 422].includes(status) && code !== 'invalid_request';
}

interface Answer {
  readonly status: number;
  readonly text: string;
  readonly code: string | undefined;
}

async function ask(
  client: Client,
  key: EndpointKey,
  { form, outcome, ...request }: Attempt,
): Promise<Answer> {
  const first = await (form ? sendForm(client, splitKey(key).path, form) : client.send(key, request));
  const response = first.ok && outcome ? await outcome() : first;
  const text = await response.text();
  const code = response.ok ? undefined : (JSON.parse(text) as { code: string }).code;
  return { status: response.status, text, code };
}

function namesIn({ params, query, body, form }: Attempt): string[] {
  return [params, query, body, form].flatMap((part) => Object.keys(part ?? {}));
}

/** Sends each case as a stranger, a suspended player and the others, then as the one who has the right to. */
export class Walk {
  /** The markers that some rightful reply has held: one that never shows would prove nothing. */
  readonly markersSeen = new Set<string>();

  constructor(
    private readonly stage: Stage,
    private readonly ownedRows: OwnedRows,
  ) {}

  /** Returns the names of the inputs that it sent. */
  async take(key: EndpointKey, step: Case, isPublic: boolean): Promise<string[]> {
    const { stage } = this;
    const rightful = stage[step.rightful ?? 'owner'];
    const arranged = await step.arrange(stage);
    const attemptOf = (caller: Actor): Attempt =>
      typeof arranged === 'function' ? arranged(caller) : arranged;
    if (!isPublic) await this.turnAwayStrangers(key, attemptOf(rightful));
    await this.turnAwaySuspended(key, attemptOf(rightful));

    const others = [stage.owner, stage.classmate, stage.outsider].filter((actor) => actor !== rightful);
    const guarded = [rightful.id, stage.pupil.id];
    const before = await this.ownedRows(guarded);
    const ownReplies: string[] = [];
    const mayChange: string[] = [];
    for (const other of others) {
      const verdict = step.except?.[other.role] ?? step.others;
      const answer = await ask(other, key, attemptOf(other));
      this.judge(other, answer, verdict, attemptOf(other));
      if (verdict.kind === 'own') ownReplies.push(answer.text);
      mayChange.push(...(verdict.changes ?? []));
    }
    const after = await this.ownedRows(guarded);
    const changed = Object.keys(before).filter(
      (table) => before[table] !== after[table] && !mayChange.includes(table),
    );
    expect(changed, `tables in which others changed what is the ${rightful.role}’s`).toEqual([]);

    const answer = await ask(rightful, key, attemptOf(rightful));
    expect(answer.status, `the ${rightful.role} got ${answer.text}`).toBe(200);
    expect(this.leaks(rightful, answer.text), `what the ${rightful.role} read`).toEqual([]);
    if (key.startsWith('GET'))
      expect(ownReplies, 'replies that are each player’s own').not.toContain(answer.text);
    for (const { name, text } of stage.markers) if (answer.text.includes(text)) this.markersSeen.add(name);
    await step.tidy?.(stage);
    return namesIn(attemptOf(rightful));
  }

  private async turnAwayStrangers(key: EndpointKey, attempt: Attempt): Promise<void> {
    // A player's id is no session.
    for (const cookie of ['', `${SESSION_COOKIE}=${this.stage.owner.id}`]) {
      const stranger = Object.assign(this.stage.world.visitor(), { cookie });
      expect(await ask(stranger, key, attempt), 'a stranger').toMatchObject({
        status: 401,
        code: 'no_session',
      });
    }
  }

  private async turnAwaySuspended(key: EndpointKey, attempt: Attempt): Promise<void> {
    const endpoint: Endpoint = endpoints[key];
    if (endpoint.evenIfSuspended || (endpoint.public && key.startsWith('GET'))) return;
    expect((await ask(this.stage.suspended, key, attempt)).code, 'a suspended player').toBe(
      'player_suspended',
    );
  }

  private judge(caller: Actor, { status, text, code }: Answer, verdict: Verdict, attempt: Attempt): void {
    const told = `the ${caller.role} got ${text.slice(0, 300)}`;
    if (verdict.kind === 'refused') expect(code, told).toBe(verdict.code);
    else if (verdict.kind === 'open') expect(status, told).toBe(200);
    else if (status !== 200) expect(isRule(status, code), told).toBe(true);

    // An error may repeat what was asked for.
    const repeated = code === undefined ? [] : this.leaks(caller, JSON.stringify(attempt));
    const allowed = [...repeated, ...(verdict.reveals ?? [])];
    const leaked = this.leaks(caller, text).filter((name) => !allowed.includes(name));
    expect(leaked, told).toEqual([]);
  }

  private leaks({ role }: Actor, reply: string): string[] {
    return this.stage.markers
      .filter(({ text, readers }) => !readers.includes(role) && reply.includes(text))
      .map(({ name }) => name);
  }
}
