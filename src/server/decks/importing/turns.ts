/** Lets so many tasks run at once. The others wait in order, unless they are cancelled. */
export class Turns {
  private readonly waiting = new Set<() => void>();

  constructor(private free: number) {}

  async take<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    if (this.free > 0) this.free -= 1;
    else await this.wait(signal);
    try {
      return await task();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.free += 1;
    }
  }

  private wait(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        this.waiting.delete(start);
        resolve();
      };
      this.waiting.add(start);
      signal.addEventListener('abort', () => {
        this.waiting.delete(start);
        reject(signal.reason as Error);
      });
    });
  }
}
