import type { ReactElement, ReactNode } from 'react';
import type { GearEntry } from '../../content/gear/entry.ts';
import { piecesOf } from '../../content/gear/index.ts';
import { bonusGained } from '../../rules/gear/bonus.ts';
import { pronounce } from '../../rules/korean/sound-changes.ts';
import { GearArt } from '../art/hero/gear-art.tsx';
import { useSetting } from '../state/settings.ts';
import { SpeakButton } from '../words/speak-button.tsx';
import { Figures } from './figures.tsx';
import styles from './gear.module.css';
import { useGearText } from './text.ts';

interface Props {
  piece: GearEntry;
  /** The keys worn, to compare it with. */
  gear: readonly string[];
  /** What can be done with it. */
  children: ReactNode;
}

/** A piece: its Korean name, sound and meaning, what it gives, and what wearing it would change. */
export function PieceCard({ piece, gear, children }: Props): ReactElement {
  const text = useGearText();
  const language = useSetting('language');
  const { korean, names, slot, bonus } = piece;
  const worn = piecesOf(gear).find((other) => other.slot === slot);
  const sound = piece.say ?? pronounce(korean, false);
  return (
    <article
      className={styles.card}
      aria-label={names[language]}
      data-source={piece.source}
      data-worn={worn === piece}
    >
      <GearArt piece={piece} className={styles.picture} />
      <div>
        <header>
          <strong lang="ko">{korean}</strong> {sound !== korean && <span lang="ko">[{sound}]</span>}
          <SpeakButton spoken={{ text: korean }} />
          {worn === piece && <span className={styles.worn}>{text('worn')}</span>}
        </header>
        <p className={styles.meaning}>{names[language]}</p>
        <p className={styles.figures}>
          <Figures bonus={bonus} />
        </p>
      </div>
      {worn && worn !== piece && (
        <p className={styles.comparison}>
          {text('instead', { piece: worn.korean })} <Figures bonus={bonusGained(worn.bonus, bonus)} />
        </p>
      )}
      <footer>{children}</footer>
    </article>
  );
}
