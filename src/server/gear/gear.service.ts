import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Deal } from '../../api/gear.ts';
import { findPiece, piecesOf } from '../../content/gear/index.ts';
import { afterSale, wear, without, withPiece, type Bag } from '../../rules/gear/bag.ts';
import type { Piece } from '../../rules/gear/piece.ts';
import { isInStock, priceOf, resaleOf } from '../../rules/gear/shop.ts';
import { ApiError } from '../api-error.ts';
import { Ledger, type LockedHero } from '../character/ledger.ts';
import { storeWornGear } from '../character/queries.ts';
import { once } from '../idempotency/once.ts';
import { readBag, storeBag } from './bags.ts';

/** The hero's bag and worn gear after a deal, and the gold that it adds. */
interface Terms extends Deal {
  readonly bag: Bag;
  readonly gear: readonly string[];
}

function ownedPiece(key: string, { owned }: Bag): Piece {
  const piece = findPiece(key);
  if (piece && owned.includes(key)) return piece;
  throw new ApiError(
    'gear_not_owned',
    'The hero owns no piece with this key. GET /api/app/gear lists theirs.',
  );
}

function purchase(key: string, hero: LockedHero, bag: Bag): Terms {
  const piece = findPiece(key);
  if (!piece || !isInStock(piece, bag, hero.level)) {
    throw new ApiError(
      'gear_not_for_sale',
      "The shop has no piece with this key. It sells its own up to the hero's level, and those that the hero sold, once each.",
    );
  }
  const price = priceOf(piece, bag);
  if (price > hero.gold)
    throw new ApiError('not_enough_gold', `It costs ${price} gold, and the hero has ${hero.gold}.`);
  return { gold: -price, bag: withPiece(bag, piece), gear: wear(piecesOf(hero.gear), piece) };
}

function sale(key: string, hero: LockedHero, bag: Bag): Terms {
  const piece = ownedPiece(key, bag);
  return { gold: resaleOf(piece), bag: afterSale(bag, piece), gear: without(hero.gear, key) };
}

const TERMS = { bought: purchase, sold: sale };

@Injectable()
export class GearService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: Ledger,
  ) {}

  deal(playerId: string, side: keyof typeof TERMS, piece: string, key: string | undefined): Promise<Deal> {
    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, playerId);
      return once(manager, { playerId, key, request: ['gear', side, piece] }, async () => {
        const before = await readBag(manager, playerId);
        const { gold, bag, gear } = TERMS[side](piece, hero, before.bag);
        await storeBag(manager, playerId, { ...before, bag });
        await storeWornGear(manager, playerId, gear);
        await this.ledger.applyTo(
          manager,
          hero,
          { reason: { kind: 'gear', side, piece }, gold },
          `gear:${randomUUID()}`,
        );
        return { gold };
      });
    });
  }

  /** Returns the keys now worn. */
  setWorn(playerId: string, key: string, isWorn: boolean): Promise<string[]> {
    return this.dataSource.transaction(async (manager) => {
      const hero = await this.ledger.lock(manager, playerId);
      const piece = ownedPiece(key, (await readBag(manager, playerId)).bag);
      const gear = isWorn ? wear(piecesOf(hero.gear), piece) : without(hero.gear, key);
      await storeWornGear(manager, playerId, gear);
      return gear;
    });
  }
}
