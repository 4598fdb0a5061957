import { type ReactElement, useState } from 'react';
import type { GearEntry } from '../../content/gear/entry.ts';
import { GEAR } from '../../content/gear/index.ts';
import { isInStock, priceOf } from '../../rules/gear/shop.ts';
import { minBy } from '../../rules/lists.ts';
import { GearArt } from '../art/hero/gear-art.tsx';
import { Button } from '../ui/button.tsx';
import { DealButton } from './deal-button.tsx';
import { FittingRoom, isOn, type Shelf } from './fitting-room.tsx';
import styles from './gear.module.css';
import { PieceCard } from './piece-card.tsx';
import { useGearText } from './text.ts';
import { type Owner, WithBag } from './with-bag.tsx';

function Stock({ hero, bag }: Owner): ReactElement {
  const text = useGearText();
  const [shelf, setShelf] = useState<Shelf>('all');
  const [tried, setTried] = useState<GearEntry>();
  const shelved = GEAR.filter((piece) => isOn(shelf, piece));
  const stock = shelved
    .filter((piece) => isInStock(piece, bag, hero.level))
    .sort((a, b) => b.level - a.level);
  const next = minBy(
    shelved.filter(({ source, level }) => source === 'shop' && level > hero.level),
    ({ level }) => level,
  );
  return (
    <FittingRoom
      hero={hero}
      shown={tried && isOn(shelf, tried) ? tried : undefined}
      shelf={shelf}
      onShelf={setShelf}
    >
      <div className={styles.pieces}>
        {stock.map((piece) => {
          const price = priceOf(piece, bag);
          return (
            <PieceCard key={piece.key} piece={piece} gear={hero.gear}>
              <Button
                size="small"
                aria-pressed={tried === piece}
                onClick={() => setTried(tried === piece ? undefined : piece)}
              >
                {text('tryOn')}
              </Button>
              {price > hero.gold ? (
                <span className={styles.short}>{text('short', { price, gold: price - hero.gold })}</span>
              ) : (
                <DealButton side="bought" piece={piece} onDone={() => setTried(piece)}>
                  {text(bag.sold.includes(piece.key) ? 'buyBack' : 'buy', { gold: price })}
                </DealButton>
              )}
            </PieceCard>
          );
        })}
      </div>
      {stock.length === 0 && <p>{text('emptyShop')}</p>}
      {next && (
        <p className={styles.coming}>
          <GearArt piece={next} />
          {text('coming', { level: next.level })}
        </p>
      )}
    </FittingRoom>
  );
}

/** What is for sale. It loads what it needs, and fits the panel that it is put in. */
export function Shop(): ReactElement {
  return <WithBag>{(owner) => <Stock {...owner} />}</WithBag>;
}
