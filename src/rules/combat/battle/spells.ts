import type { Localized } from '../../language.ts';

/** A spell is cast by copying its name. It does whichever of the optional effects it has. */
export interface Spell {
  /** A built-in word. */
  readonly korean: string;
  readonly name: Localized;
  readonly description: Localized;
  readonly mana: number;
  /** In one battle. */
  readonly uses: number;
  /** In percent of the hero's best plain strike. No guard lessens it. */
  readonly damagePercent?: number;
  /** In percent of the hero's maximum hit points. */
  readonly healPercent?: number;
  /** Blows that it stops. */
  readonly wards?: number;
  readonly extraGoldPercent?: number;
}

const spells = {
  fire: {
    korean: '불',
    name: { fr: 'feu', en: 'fire' },
    description: {
      fr: 'Vaut quatre coups simples, et traverse la garde.',
      en: 'Worth four plain strikes, and ignores the guard.',
    },
    mana: 6,
    uses: 2,
    damagePercent: 400,
  },
  medicine: {
    korean: '약',
    name: { fr: 'remède', en: 'medicine' },
    description: { fr: 'Rend 35\u00a0% des PV.', en: 'Restores 35% of your HP.' },
    mana: 6,
    uses: 1,
    healPercent: 35,
  },
  wall: {
    korean: '벽',
    name: { fr: 'mur', en: 'wall' },
    description: { fr: 'Arrête le prochain coup.', en: 'Stops the next blow.' },
    mana: 4,
    uses: 1,
    wards: 1,
  },
  money: {
    korean: '돈',
    name: { fr: 'argent', en: 'money' },
    description: {
      fr: 'La victoire rapporte moitié plus d’or.',
      en: 'A victory pays half as much gold again.',
    },
    mana: 8,
    uses: 1,
    extraGoldPercent: 50,
  },
} satisfies Record<string, Spell>;

export type SpellId = keyof typeof spells;
export const SPELLS: Readonly<Record<SpellId, Spell>> = spells;
export const SPELL_IDS = Object.keys(spells) as readonly SpellId[];
