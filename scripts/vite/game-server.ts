import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import type { Logger, Plugin, ProxyOptions } from 'vite';
import { freePort } from '../../src/cli/testing/ports.ts';

const LAYERS = ['cli', 'server', 'api', 'content', 'rules'];
const COMPILED = '.cache/dev/dist';

/** Files saved together, as by a rename or a checkout, make one restart. */
const SETTLE_MS = 100;

/** `file` is relative to `src`. */
function isServerSource(file: string): boolean {
  const folders = file.split(/[/\\]/);
  return (
    LAYERS.includes(folders[0] ?? '') && !folders.includes('testing') && /(?<!\.test|\.d)\.[jt]s$/.test(file)
  );
}

/** Compiles one file at a time, with no type check. tsx cannot: NestJS and TypeORM need decorator metadata. */
async function createCompiler(logger: Logger): Promise<(file: string) => void> {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile('tsconfig.server.json', ts.sys.readFile);
  const compilerOptions = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    inlineSourceMap: true,
  };
  return (file) => {
    const source = join('src', file);
    const output = join(COMPILED, file.replace(/\.ts$/, '.js'));
    if (!existsSync(source)) return rmSync(output, { force: true });
    const { outputText, diagnostics = [] } = ts.transpileModule(readFileSync(source, 'utf8'), {
      // Stack traces then name the source.
      compilerOptions: { ...compilerOptions, sourceRoot: relative(dirname(output), dirname(source)) },
      fileName: source,
      reportDiagnostics: true,
    });
    if (diagnostics.length > 0) logger.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, outputText);
  };
}

/** Waits until the command serves or has failed, and returns the way to stop it. */
async function startCommand(port: number, logger: Logger): Promise<() => Promise<unknown>> {
  const dataDir = process.env.TYPHOON_DEV_DATA;
  if (!dataDir) throw new Error('Start the development server with `npm run dev`.');
  const flags = ['--port', String(port), '--data-dir', dataDir, '--drain-seconds', '0'];
  const child = spawn(process.execPath, ['--enable-source-maps', join(COMPILED, 'cli/main.js'), ...flags], {
    // A half-written migration must never reach a real world.
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const isServing = await new Promise<boolean>((resolve) => {
    let isWelcomed = false;
    void exit.then(() => resolve(false));
    // Its welcome gives the private port, so only what follows is shown.
    createInterface(child.stdout).on('line', (line) => {
      if (isWelcomed) console.log(line);
      else if ((isWelcomed = line.startsWith('Ctrl+C stops'))) resolve(true);
    });
  });
  if (isServing) logger.info(`The server is ready, with its data in ${dataDir}.`, { timestamp: true });
  else logger.error('The server did not start. Save a file to try again.', { timestamp: true });
  return () => (child.kill(), exit);
}

/** For `npm run dev`: runs the real command behind Vite's address, and restarts it when its source changes. */
export function gameServer(): Plugin {
  let port: number;
  let stop: (() => Promise<unknown>) | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  return {
    name: 'game-server',
    apply: 'serve',
    async config() {
      port = await freePort();
      const proxy: ProxyOptions = {
        target: `http://127.0.0.1:${port}`,
        ws: true,
        // A request made during a restart waits for the new server.
        bypass: async () => void (await queue),
      };
      // The API, less the page's own modules in src/web/api, and the duels' sockets.
      const paths = ['^/api/(?![^?]*\\.tsx?(\\?|$))', '^/[^/]+/[^/]+\\?(.*&)?sessionId='];
      return { server: { proxy: Object.fromEntries(paths.map((path) => [path, proxy])) } };
    },
    async configureServer({ config: { logger }, httpServer, watcher }) {
      const compile = await createCompiler(logger);
      const changed = new Set<string>();
      const restart = (): void => {
        queue = queue
          .then(async () => {
            if (changed.size === 0) return;
            const stopped = stop?.();
            changed.forEach(compile);
            changed.clear();
            await stopped;
            stop = await startCommand(port, logger);
          })
          .catch((error: unknown) => logger.error(String(error)));
      };
      // Not before: when its configuration changes, Vite makes the new server while the old one runs.
      httpServer?.once('listening', () => {
        rmSync(COMPILED, { recursive: true, force: true });
        cpSync('package.json', join(COMPILED, '../package.json'));
        for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }))
          if (isServerSource(file)) changed.add(file);
        restart();
      });
      watcher.add(LAYERS.map((layer) => join(process.cwd(), 'src', layer))).on('all', (_event, path) => {
        const file = relative('src', path);
        if (!isServerSource(file)) return;
        changed.add(file);
        clearTimeout(timer);
        timer = setTimeout(restart, SETTLE_MS);
      });
    },
    async closeBundle() {
      clearTimeout(timer);
      await (queue = queue.then(() => stop?.()));
    },
  };
}
