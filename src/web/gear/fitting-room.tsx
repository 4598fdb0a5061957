import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../api/character.ts';
import type { GearEntry } from '../../content/gear/entry.ts';
import { bonusOf, piecesOf } from '../../content/gear/index.ts';
import { ATTACK_TYPES } from '../../rules/combat/monster.ts';
import { bestAttackType, powersOf } from '../../rules/combat/powers.ts';
import { wear } from '../../rules/gear/bag.ts';
import { GEAR_FIGURES } from '../../rules/gear/bonus.ts';
import { type Slot, SLOTS } from '../../rules/gear/piece.ts';
import { HeroArt } from '../art/hero/hero-art.tsx';
import { Choices } from '../ui/choices.tsx';
import { Amount } from './figures.tsx';
import styles from './gear.module.css';
import { useGearText } from './text.ts';

export type Shelf = Slot | 'all';

export function isOn(shelf: Shelf, { slot }: GearEntry): boolean {
  return shelf === 'all' || shelf === slot;
}

interface Props {
  hero: Character;
  /** The piece last tried or put on. The hero is shown wearing it. */
  shown: GearEntry | undefined;
  shelf: Shelf;
  onShelf: (shelf: Shelf) => void;
  children: ReactNode;
}

/** The hero as dressed and their powers, beside a list of pieces that can be narrowed to one slot. */
export function FittingRoom({ hero, shown, shelf, onShelf, children }: Props): ReactElement {
  const text = useGearText();
  const gear = shown ? wear(piecesOf(hero.gear), shown) : hero.gear;
  const now = powersOf(hero.stats, bonusOf(hero.gear));
  const powers = powersOf(hero.stats, bonusOf(gear));
  const weapon =
    ATTACK_TYPES.find((type) => type === (shown?.slot ?? shelf)) ?? bestAttackType(hero.stats, bonusOf(gear));
  return (
    <div className={styles.room}>
      <div className={styles.mirror}>
        <HeroArt hero={{ ...hero, gear }} weapon={weapon} />
        <dl aria-label={text('powers')}>
          {GEAR_FIGURES.map((figure) => (
            <div key={figure} data-trend={Math.sign(powers[figure] - now[figure])}>
              <dt>{text(figure)}</dt>
              <dd>
                <Amount figure={figure} value={powers[figure]} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div className={styles.shelves}>
        <Choices<Shelf>
          legend={text('slot')}
          value={shelf}
          onChange={onShelf}
          choices={(['all', ...SLOTS] as const).map((value) => ({ value, label: text(value) }))}
        />
        {children}
      </div>
    </div>
  );
}
