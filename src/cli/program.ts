import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { LOG_LEVELS } from '../server/logger.ts';
import { VERSION } from '../server/version.ts';
import { serve, type ServeOptions } from './serve.ts';

const NAME = 'hangeul-typhoon';
const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

function parseNonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export function createProgram(): Command {
  const program = new Command(NAME)
    .description('A browser RPG for learning to type Korean.')
    .version(VERSION)
    .option('--port <number>', 'port to listen on; 0 takes any free one', parsePort, 3000)
    .option(
      '--host <address>',
      'address to listen on; 0.0.0.0 serves the network',
      parseNonEmpty,
      '127.0.0.1',
    )
    .option(
      '--data-dir <folder>',
      'folder of the embedded database',
      parseNonEmpty,
      envPaths(NAME, { suffix: '' }).data,
    )
    .addOption(
      new Option('--log-level <level>', 'info logs every API request').choices(LOG_LEVELS).default('warn'),
    )
    .addHelpText(
      'afterAll',
      '\nSet DATABASE_URL to use a PostgreSQL server in place of the embedded database.',
    )
    .configureHelp({ showGlobalOptions: true })
    // Keeps a "Did you mean" on the line of its error.
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });

  program
    .command('serve', { isDefault: true })
    .description('serve the game (the default command)')
    // A mistyped command reaches the default one as an argument.
    .allowExcessArguments()
    .action((_options, { args }: Command) => {
      if (args.length > 0) program.error(`error: unknown command '${args[0]}'. See --help.`);
      return serve(program.opts<ServeOptions>());
    });
  return program;
}
