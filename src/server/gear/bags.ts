import type { EntityManager } from 'typeorm';
import { GEAR } from '../../content/gear/index.ts';
import { EMPTY_BAG, withPiece, type Bag } from '../../rules/gear/bag.ts';
import { dropOf, type Victory } from '../../rules/gear/drops.ts';
import { sql } from '../database/sql.ts';

type StoredBag = Omit<Victory, 'monster'>;

export async function readBag(manager: EntityManager, characterId: string): Promise<StoredBag> {
  const [row] = await sql<Bag & { dryWins: number }>`
    SELECT owned, sold, dry_wins AS "dryWins" FROM gear_bags WHERE character_id = ${characterId}`.all(
    manager,
  );
  const { dryWins, ...bag } = row ?? { ...EMPTY_BAG, dryWins: 0 };
  return { bag, dryWins };
}

/** The hero must have been locked since the bag was read. */
export async function storeBag(
  manager: EntityManager,
  characterId: string,
  { bag, dryWins }: StoredBag,
): Promise<void> {
  await sql`
    INSERT INTO gear_bags (character_id, owned, sold, dry_wins)
    VALUES (${characterId}, ${JSON.stringify(bag.owned)}, ${JSON.stringify(bag.sold)}, ${dryWins})
    ON CONFLICT (character_id) DO UPDATE
    SET owned = excluded.owned, sold = excluded.sold, dry_wins = excluded.dry_wins`.run(manager);
}

/** Puts what a beaten monster drops in a locked hero's bag, and returns its key. */
export async function collectDrop(
  manager: EntityManager,
  characterId: string,
  monster: Victory['monster'],
  seed: number,
): Promise<string | null> {
  const before = await readBag(manager, characterId);
  const { piece, dryWins } = dropOf(GEAR, { ...before, monster }, seed);
  if (piece || dryWins !== before.dryWins)
    await storeBag(manager, characterId, { bag: piece ? withPiece(before.bag, piece) : before.bag, dryWins });
  return piece?.key ?? null;
}
