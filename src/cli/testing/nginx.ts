import { execFile } from 'node:child_process';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startChild } from './child.ts';
import { freePort } from './ports.ts';

const SHIPPED = new URL('../../../deploy/nginx.conf', import.meta.url);
const SELF_SIGNED = 'req -x509 -nodes -subj /CN=localhost -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';

export interface Nginx {
  /** HTTPS, with a self-signed certificate. */
  readonly port: number;
  readonly plainPort: number;
  stop(): Promise<void>;
}

/** What Debian's own nginx.conf would hold, in a folder that needs no rights. */
function mainConfiguration(folder: string): string {
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `
    daemon off;
    master_process off;
    pid ${folder}/pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${spools.map((spool) => `${spool}_temp_path ${folder}/${spool};`).join('\n')}
      include ${folder}/typhoon.conf;
    }`;
}

/** Runs the configuration that is shipped, changing only its ports and paths, for the processes `a` and `b`. */
export async function startNginx(nodes: { a: number; b: number }): Promise<Nginx> {
  const folder = await mkdtemp(join(tmpdir(), 'typhoon-nginx-'));
  await chmod(folder, 0o755);
  const pems = ['-out', 'fullchain.pem', '-keyout', 'privkey.pem'];
  await promisify(execFile)('openssl', [...SELF_SIGNED.split(' '), ...pems], { cwd: folder });

  const [port, plainPort] = [await freePort(), await freePort()];
  const site = (await readFile(SHIPPED, 'utf8'))
    .replace(/:300([12])\b/g, (_, digit) => `:${digit === '1' ? nodes.a : nodes.b}`)
    .replace(/listen \[::\].*/g, '')
    .replace('listen 80', `listen 127.0.0.1:${plainPort}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/typhoon.example.org', folder);
  await writeFile(join(folder, 'typhoon.conf'), site);
  await writeFile(join(folder, 'nginx.conf'), mainConfiguration(folder));

  const nginx = startChild('/usr/sbin/nginx', ['-c', join(folder, 'nginx.conf')]);
  // Printed once its ports are open.
  await nginx.printed(/getrlimit/);
  return {
    port,
    plainPort,
    async stop() {
      await nginx.stop('SIGKILL');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
