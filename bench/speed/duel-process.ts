import { fork } from 'node:child_process';
import { once } from 'node:events';

/** What both the game and the relay answer. */
export const GAUGES = {
  cpuMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async heapBytes(): Promise<number> {
    // Finalizers run between collections.
    for (let pass = 0; pass < 2; pass++) await new Promise(setImmediate).then(() => gc!());
    return process.memoryUsage().heapUsed;
  },
};

type Calls = Record<string, (count: number) => unknown>;

export interface Remote<C extends Calls> {
  readonly port: number;
  call<Name extends keyof C>(name: Name, count?: number): Promise<Awaited<ReturnType<C[Name]>>>;
  /** Resolves once the process has ended. */
  stop(): Promise<void>;
}

/** In the child: answers the parent's calls, one at a time. */
export function answerCalls(port: number, calls: Calls): void {
  process.on('message', ([name, count]: [string, number]) => {
    void Promise.resolve(calls[name]!(count)).then((answer) => process.send!([answer]));
  });
  process.on('disconnect', () => process.exit());
  process.send!([port]);
}

/** Each server has a process of its own, so that its CPU and memory are counted apart from the players'. */
export async function startRemote<C extends Calls>(
  file: string,
  environment: NodeJS.ProcessEnv = {},
): Promise<Remote<C>> {
  const child = fork(new URL(file, import.meta.url), {
    execArgv: [...process.execArgv, '--expose-gc'],
    env: { ...process.env, ...environment },
  });
  const exited = new AbortController();
  child.on('exit', () => exited.abort());
  const answer = async <T>(): Promise<T> => ((await once(child, 'message', exited)) as [[T]])[0][0];
  return {
    port: await answer(),
    call(name, count) {
      child.send([name, count]);
      return answer();
    },
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
}
