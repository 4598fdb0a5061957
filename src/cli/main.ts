#!/usr/bin/env node
import { StartupError } from '../server/startup-error.ts';
import { createProgram } from './program.ts';

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
