import type { ReactElement } from 'react';
import { findPiece } from '../../content/gear/index.ts';
import { useHero } from '../character/use-hero.ts';
import styles from './gear.module.css';
import { PieceCard } from './piece-card.tsx';
import { useGearText } from './text.ts';
import { WearButton } from './wear-button.tsx';

/** What a monster has just dropped, ready to wear. */
export function FoundPiece({ pieceKey }: { pieceKey: string }): ReactElement | null {
  const text = useGearText();
  const gear = useHero().hero?.gear ?? [];
  const piece = findPiece(pieceKey);
  if (!piece) return null;
  return (
    <section className={styles.found}>
      <h3>{text(piece.source === 'boss' ? 'trophy' : 'found')}</h3>
      <PieceCard piece={piece} gear={gear}>
        <WearButton piece={pieceKey} isWorn={gear.includes(pieceKey)} />
      </PieceCard>
    </section>
  );
}
