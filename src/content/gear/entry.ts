import type { Piece } from '../../rules/gear/piece.ts';
import type { Localized } from '../../rules/language.ts';

export type WeaponShape =
  | 'club'
  | 'sickle'
  | 'axe'
  | 'sword'
  | 'pickaxe'
  | 'trident'
  | 'spear'
  | 'hammer'
  | 'slingshot'
  | 'dart'
  | 'bow'
  | 'harpoon'
  | 'pistol'
  | 'crossbow'
  | 'bolt'
  | 'pencil'
  | 'brush'
  | 'flute'
  | 'fan'
  | 'conch'
  | 'staff'
  | 'mirror';

export type ArmourShape = 'vest' | 'cape' | 'coat' | 'fur' | 'scales' | 'plates' | 'wings';

export type CharmShape =
  | 'paper'
  | 'bell'
  | 'acorn'
  | 'pouch'
  | 'root'
  | 'tassel'
  | 'orb'
  | 'shell'
  | 'key'
  | 'medal'
  | 'feather'
  | 'star';

export type GearPalette =
  'wood' | 'steel' | 'iron' | 'gold' | 'jade' | 'sea' | 'fire' | 'violet' | 'rose' | 'snow';

type Drawn =
  | { readonly slot: 'melee' | 'ranged' | 'magic'; readonly shape: WeaponShape }
  | { readonly slot: 'armour'; readonly shape: ArmourShape }
  | { readonly slot: 'charm'; readonly shape: CharmShape };

/** A piece as its land lists it. No two pieces share both a shape and a palette. */
export type ListedPiece = Omit<Piece, 'land'> &
  Drawn & {
    readonly korean: string;
    /** Its sound, where the sound rules cannot tell it from the spelling. */
    readonly say?: string;
    /** What the Korean means. */
    readonly names: Localized;
    readonly palette: GearPalette;
  };

export type GearEntry = ListedPiece & Piece;
