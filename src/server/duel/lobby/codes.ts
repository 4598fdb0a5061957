import { randomInt } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { PRESENCE, type Presence } from './presence.ts';

const KEY = 'duel:codes';
/** No two of these look alike on a classroom's board, and with no vowel they spell no word. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ234679';
const LENGTH = 6;

@Injectable()
export class InvitationCodes {
  constructor(@Inject(PRESENCE) private readonly presence: Presence) {}

  async issue(duelId: string): Promise<string> {
    const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    if (await this.find(code)) return this.issue(duelId);
    await this.presence.hset(KEY, code, duelId);
    return code;
  }

  find(typed: string): Promise<string | null> {
    return this.presence.hget(KEY, typed.toUpperCase().replace(/[^A-Z0-9]/g, ''));
  }

  async withdraw(code: string): Promise<void> {
    await this.presence.hdel(KEY, code);
  }
}
