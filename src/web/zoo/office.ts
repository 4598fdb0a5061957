import type { OwnZoo } from '../../api/zoo.ts';
import type { FixtureKind } from '../../rules/zoo/kinds.ts';
import type { Target } from './scene/scene.ts';

export type Menu = 'animals' | 'adoption' | 'shop' | 'level' | 'figures' | 'plots' | 'trade';

/** What the sheet shows. */
export type Leaf = { readonly type: Menu } | Target;

/** A fixture to find a place for: one that the player owns, or without an id one to buy. */
export interface Project {
  readonly kind: FixtureKind;
  readonly id?: string;
}

/** All that the parts of the player's own zoo read and do. */
export interface Office {
  readonly zoo: OwnZoo;
  /** The server's time. */
  readonly now: number;
  readonly open: (leaf: Leaf | null) => void;
  readonly place: (project: Project) => void;
  /** Introduces an animal that has just arrived. */
  readonly welcome: (animalId: string) => void;
  /** Says good news in a line, to the eye and to a screen reader. */
  readonly cheer: (message: string) => void;
}

export function targetOf(leaf: Leaf | null): Target | null {
  return leaf && 'id' in leaf ? leaf : null;
}
