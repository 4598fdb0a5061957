import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { EventEmitter, once } from 'node:events';

export interface Output {
  readonly stdout: string;
  readonly stderr: string;
}

export interface Exit extends Output {
  readonly code: number | null;
}

export interface Child {
  readonly pid: number;
  /** What it has printed so far. */
  readonly output: Output;
  readonly exit: Promise<Exit>;
  /** The first match in either stream. Fails if the process ends without one. */
  printed(pattern: RegExp): Promise<string>;
  /** Sends the signal at once, and resolves when the process has ended. */
  stop(signal: NodeJS.Signals): Promise<Exit>;
}

const running = new Set<() => void>();
process.on('exit', () => running.forEach((kill) => kill()));

/** Starts a program that does not outlive this one. */
export function startChild(program: string, args: string[], options: SpawnOptionsWithoutStdio = {}): Child {
  const child = spawn(program, args, options);
  const kill = (): void => void child.kill('SIGKILL');
  running.add(kill);
  const output = { stdout: '', stderr: '' };
  const printing = new EventEmitter();
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk: string) => {
      output[stream] += chunk;
      printing.emit('data');
    });
  }
  const exit = once(child, 'close').then((): Exit => {
    running.delete(kill);
    return { code: child.exitCode, ...output };
  });
  return {
    pid: child.pid ?? NaN,
    output,
    exit,
    async printed(pattern) {
      for (;;) {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) return match[0];
        const next = await Promise.race([once(printing, 'data'), exit]);
        if ('code' in next)
          throw new Error(`${program} ended before ${pattern}: ${next.stderr || next.stdout}`);
      }
    },
    stop(signal) {
      child.kill(signal);
      return exit;
    },
  };
}
