import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Bundles a module in memory, as a script that puts its exports in the global `name`. */
export async function bundle(entry: URL, name: string): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: fileURLToPath(entry), name, formats: ['iife'] } },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`Vite built nothing from ${entry.pathname}`);
  return first.output[0].code;
}
