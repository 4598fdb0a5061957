import type { EntityManager } from 'typeorm';
import type { Player } from '../../api/players.ts';
import { clipUrlOf } from '../../api/speech.ts';
import { unique } from '../../rules/lists.ts';
import { clipKeyOf, type Spoken } from '../../rules/speech/spoken.ts';
import { flaggedBy } from './flags.ts';
import type { SpeechHooks } from './speech-hooks.ts';
import { voiceClipsOf } from './voice/queries.ts';

/** The paths of each text's clips, best first, less those that the player flagged. */
export async function findSources(
  manager: EntityManager,
  hooks: SpeechHooks,
  player: Player,
  spoken: readonly Spoken[],
): Promise<string[][]> {
  const keys = spoken.map(({ text }) => clipKeyOf(text));
  const recorded = (await hooks.sources.call(manager, player, spoken)).reverse();
  const voice = await voiceClipsOf(manager, keys);
  const found = keys.map((key, index) =>
    unique([...recorded.map((sources) => sources[index] ?? []), voice.get(key) ?? []].flat()),
  );
  const flagged = await flaggedBy(manager, player.id, found.flat());
  return found.map((hashes) => hashes.filter((hash) => !flagged.has(hash)).map(clipUrlOf));
}
