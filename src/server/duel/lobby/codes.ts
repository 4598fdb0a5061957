import { Injectable } from '@nestjs/common';
import { Cluster } from '../../cluster/cluster.ts';
import { newCode, tidyCode } from '../../codes.ts';

const LENGTH = 6;

function keyOf(code: string): string {
  return `invitation:${code}`;
}

@Injectable()
export class InvitationCodes {
  constructor(private readonly cluster: Cluster) {}

  async issue(duelId: string): Promise<string> {
    const code = newCode(LENGTH);
    return (await this.cluster.claims.take(keyOf(code), duelId)) ? this.issue(duelId) : code;
  }

  async find(typed: string): Promise<string | null> {
    return (await this.cluster.claims.find(keyOf(tidyCode(typed))))?.value ?? null;
  }

  withdraw(code: string, duelId: string): Promise<void> {
    return this.cluster.claims.release(keyOf(code), duelId);
  }
}
