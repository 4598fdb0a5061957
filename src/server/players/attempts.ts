import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { Clock } from '../clock.ts';
import { ApiError } from '../http/api-error.ts';
import { AttemptRow } from './attempt.entity.ts';
import { fingerprint } from './fingerprint.ts';

export interface AttemptLimit {
  /** What is counted, such as `['sign-in', name, address]`. */
  readonly key: readonly string[];
  readonly max: number;
  /** From the first failure. */
  readonly windowMs: number;
}

const COUNT = `
  INSERT INTO attempts AS old VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN old.ends_at <= $2 THEN 1 ELSE old.count + 1 END,
    ends_at = CASE WHEN old.ends_at <= $2 OR old.count = 0 THEN $3 ELSE old.ends_at END
  RETURNING count, ends_at AS "endsAt"`;

const UNCOUNT = 'UPDATE attempts SET count = count - 1 WHERE key = $1 AND ends_at = $2 AND count > 0';

/** Limits wrong guesses at a secret, in the database so that all processes count together. */
@Injectable()
export class Attempts {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /**
   * Runs `guess`, which answers null when it is wrong; only then does it count. It is counted first and given
   * back later, so that guesses sent together cannot all slip under a limit. Call this outside any transaction.
   */
  async limit<T>(limits: readonly AttemptLimit[], guess: () => Promise<T | null>): Promise<T | null> {
    const counted = await this.count(limits);
    let isWrong = false;
    try {
      const found = await guess();
      isWrong = found === null;
      return found;
    } finally {
      if (!isWrong)
        for (const { key, endsAt } of counted) await this.dataSource.query(UNCOUNT, [key, endsAt]);
    }
  }

  /** For costly work, of which every use counts. */
  async spend(limits: readonly AttemptLimit[]): Promise<void> {
    await this.count(limits);
  }

  async forgetOld(): Promise<void> {
    await this.dataSource.manager.delete(AttemptRow, { endsAt: LessThanOrEqual(new Date(this.clock.now())) });
  }

  /** A refusal rolls back, so it uses up none of the other limits. */
  private count(limits: readonly AttemptLimit[]): Promise<AttemptRow[]> {
    const now = this.clock.now();
    const inLockOrder = limits
      .map((limit) => ({ ...limit, key: fingerprint(JSON.stringify(limit.key)) }))
      .toSorted((a, b) => (a.key < b.key ? -1 : 1));
    return this.dataSource.transaction(async (manager) => {
      const counted: AttemptRow[] = [];
      let waitMs = 0;
      for (const { key, max, windowMs } of inLockOrder) {
        const values = [key, new Date(now), new Date(now + windowMs)];
        const [row] = await manager.query<[Omit<AttemptRow, 'key'>]>(COUNT, values);
        if (row.count > max) waitMs = Math.max(waitMs, row.endsAt.getTime() - now);
        counted.push({ key, ...row });
      }
      if (waitMs === 0) return counted;
      const seconds = Math.ceil(waitMs / 1000);
      throw new ApiError('too_many_attempts', `Too many tries. Try again in ${seconds} s.`, seconds);
    });
  }
}
