import { startChild, type Child } from './child.ts';

export interface Launched extends Child {
  /** The address that it prints once it serves. */
  url(): Promise<string>;
}

/** Runs a compiled `main.js`, with no database or Redis but those given. */
export function launchMain(main: string, args: string[], environment: NodeJS.ProcessEnv = {}): Launched {
  const child = startChild(process.execPath, [main, ...args], {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...environment },
  });
  return { ...child, url: () => child.printed(/(?<=is ready at )http:\/\/\S+(?=\s)/) };
}
