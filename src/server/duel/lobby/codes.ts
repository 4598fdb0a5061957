import { Inject, Injectable } from '@nestjs/common';
import { newCode, tidyCode } from '../../codes.ts';
import { PRESENCE, type Presence } from './presence.ts';

const KEY = 'duel:codes';
const LENGTH = 6;

@Injectable()
export class InvitationCodes {
  constructor(@Inject(PRESENCE) private readonly presence: Presence) {}

  async issue(duelId: string): Promise<string> {
    const code = newCode(LENGTH);
    if (await this.find(code)) return this.issue(duelId);
    await this.presence.hset(KEY, code, duelId);
    return code;
  }

  find(typed: string): Promise<string | null> {
    return this.presence.hget(KEY, tidyCode(typed));
  }

  async withdraw(code: string): Promise<void> {
    await this.presence.hdel(KEY, code);
  }
}
