import { GEAR, piecesOf } from '../../../src/content/gear/index.ts';
import type { MonsterEntry } from '../../../src/content/monsters/index.ts';
import { afterSale, type Bag, EMPTY_BAG, wear, withPiece } from '../../../src/rules/gear/bag.ts';
import { dropOf } from '../../../src/rules/gear/drops.ts';
import { type Piece, SLOTS } from '../../../src/rules/gear/piece.ts';
import { isInStock, priceOf, resaleOf } from '../../../src/rules/gear/shop.ts';
import { minBy } from '../../../src/rules/lists.ts';
import type { Adventurer } from '../zoo/adventurer.ts';
import type { Purchase, Wishes } from '../zoo/shopping.ts';

/** Wears the piece of the highest level in each slot, and sells the other. It buys nothing that it would not wear. */
export class Wardrobe implements Wishes {
  private bag: Bag = EMPTY_BAG;
  private dryWins = 0;

  constructor(
    private readonly adventurer: Adventurer,
    private readonly announce: (novelty: string) => void,
  ) {}

  wants(): Purchase[] {
    const { bag } = this;
    const upgrades = GEAR.filter(
      (piece) => isInStock(piece, bag, this.adventurer.hero.level) && this.isUpgrade(piece),
    );
    return SLOTS.flatMap((slot): Purchase[] => {
      const piece = minBy(
        upgrades.filter((upgrade) => upgrade.slot === slot),
        ({ level }) => -level,
      );
      if (!piece) return [];
      return [{ name: piece.key, account: 'gear', price: priceOf(piece, bag), take: () => this.take(piece) }];
    });
  }

  /** The price of the dearest upgrade that the next level stocks. */
  savings(): number {
    const level = this.adventurer.hero.level + 1;
    const coming = GEAR.filter((piece) => isInStock(piece, this.bag, level) && this.isUpgrade(piece));
    return Math.max(0, ...coming.map((piece) => priceOf(piece, this.bag)));
  }

  loot(monster: MonsterEntry, seed: number): void {
    const { piece, dryWins } = dropOf(GEAR, { monster, bag: this.bag, dryWins: this.dryWins }, seed);
    this.dryWins = dryWins;
    if (piece) this.take(piece);
  }

  private wornIn({ slot }: Piece): Piece | undefined {
    return piecesOf(this.adventurer.hero.gear).find((worn) => worn.slot === slot);
  }

  private isUpgrade(piece: Piece): boolean {
    return piece.level > (this.wornIn(piece)?.level ?? 0);
  }

  private take(piece: Piece): void {
    const { adventurer } = this;
    this.announce(piece.key);
    this.bag = withPiece(this.bag, piece);
    const spare = this.isUpgrade(piece) ? this.wornIn(piece) : piece;
    if (spare !== piece) adventurer.change({ gear: wear(piecesOf(adventurer.hero.gear), piece) });
    if (!spare) return;
    this.bag = afterSale(this.bag, spare);
    adventurer.enter('sales', resaleOf(spare));
  }
}
