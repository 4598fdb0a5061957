// `npm run dev`. Vite's own command would refuse --data-dir.
import { Command, InvalidArgumentError } from 'commander';
import { createServer } from 'vite';

function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 1 to 65535.');
}

const command = new Command('npm run dev --')
  .description('Serves the game from its sources, and follows their changes.')
  .option('--port <number>', 'the port to serve on', readPort, 5173)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--data-dir <folder>', 'where the world is kept', '.cache/dev/data')
  .parse();
const { port, host, dataDir } = command.opts();

// Read by scripts/vite/game-server.ts, which Vite loads again when its configuration changes.
process.env.TYPHOON_DEV_DATA = dataDir;
const server = await createServer({ server: { port, host, strictPort: true } });
await server.listen().catch((error) => command.error(`error: ${error.message}`));
server.printUrls();
