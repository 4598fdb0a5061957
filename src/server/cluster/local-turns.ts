/** Within this process, runs the works on each subject one at a time, in order. */
export class LocalTurns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(subject: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.last.get(subject) ?? Promise.resolve()).then(work);
    const ended = Promise.allSettled([turn]).then(() => {
      if (this.last.get(subject) === ended) this.last.delete(subject);
    });
    this.last.set(subject, ended);
    return turn;
  }
}
