import { median, percentile, printTable } from '../../table.ts';

/** How long things took, and what went wrong, by kind. */
export class Tally {
  private times = new Map<string, number[]>();
  private readonly errors = new Map<string, number>();

  note(kind: string, ms: number): void {
    const times = this.times.get(kind) ?? [];
    times.push(ms);
    this.times.set(kind, times);
  }

  fail(error: unknown): void {
    const text = error instanceof Error ? error.message : String(error);
    this.errors.set(text, (this.errors.get(text) ?? 0) + 1);
  }

  /** The times noted since the last call. Errors are never forgotten. */
  take(): Map<string, number[]> {
    const { times } = this;
    this.times = new Map();
    return times;
  }

  get errorCount(): number {
    return [...this.errors.values()].reduce((total, count) => total + count, 0);
  }

  printErrors(): void {
    const rows = [...this.errors].map(([error, count]) => ({ count, error }));
    if (rows.length > 0) printTable('Errors', rows);
  }
}

export function latencyOf(times: readonly number[]): Record<string, string | number> {
  return {
    count: times.length,
    'median ms': median(times)?.toFixed(1) ?? '',
    '99th ms': percentile(times, 0.99)?.toFixed(1) ?? '',
  };
}
