import { EMPTY_DATABASE, writeEmptyDatabase } from '../src/server/database/embedded/empty-database.js';

await writeEmptyDatabase(EMPTY_DATABASE);
