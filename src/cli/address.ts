import { once } from 'node:events';
import { createServer, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { reasonOf, StartupError, systemCodeOf } from '../server/startup-error.ts';

export function explainListenFailure(error: unknown, port: number, host: string): StartupError {
  switch (systemCodeOf(error)) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is already in use on ${host}. Choose another with --port.`);
    case 'EACCES':
      return new StartupError(`This user may not listen on port ${port}. Choose another with --port.`);
    default:
      return new StartupError(`Cannot listen on ${host} (${reasonOf(error)}). Choose another --host.`);
  }
}

/** Fails at once on a busy port, where the server itself would first spend seconds on its database. */
export async function checkAddressIsFree(port: number, host: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw explainListenFailure(error, port, host);
  }
  await once(probe.close(), 'close');
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

/** What to type in a browser to reach a server that listens there. */
export function urlsOf(port: number, host: string): string[] {
  const hosts = host === '0.0.0.0' || host === '::' ? ownAddresses() : [host];
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`);
}
