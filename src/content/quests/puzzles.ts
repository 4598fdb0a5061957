import { ATTACK_TYPES, type AttackType, type MonsterKey } from '../../rules/combat/monster.ts';
import { at, unique } from '../../rules/lists.ts';
import type { Ask, Option, Puzzle } from '../../rules/quests/quest.ts';
import { QUESTS } from '../../rules/quests/tuning.ts';
import type { Random } from '../../rules/random.ts';
import { LANDS_BY_KEY, MONSTERS_BY_KEY } from '../monsters/index.ts';
import { capitalised } from './line.ts';
import { type Thing, thing } from './things.ts';

const OPTIONS = 6;
const ARTICLE = /^(une?|du|de la|des|le|la|an?|some|the) |^(de )?l’/;

/** `korean` is what the hero fights with. */
export const ATTACKS: Readonly<Record<AttackType, Thing>> = {
  melee: thing('칼', 'dagger', 'mêlée', 'melee'),
  ranged: thing('활', 'bow-and-arrow', 'distance', 'ranged'),
  magic: thing('마법', 'magic-wand', 'magie', 'magic'),
};

function optionOf({ picture, fr, en }: Thing): Option {
  const label = (text: string): string => capitalised(text.replace(ARTICLE, ''));
  return { picture, label: { fr: label(fr), en: label(en) } };
}

/** Those named, right or wrong, among others of the list, in no telling order. */
export function among(random: Random, named: readonly Thing[], list: readonly Thing[]): Thing[] {
  return random.shuffle(unique([...named, ...random.shuffle(list)]).slice(0, OPTIONS));
}

export function pick(...rows: readonly (readonly [Ask, right: Thing, options: readonly Thing[]])[]): Puzzle {
  return {
    task: { kind: 'pick', rows: rows.map(([ask, , options]) => ({ ask, options: options.map(optionOf) })) },
    solution: rows.map(([, right, options]) => options.indexOf(right)),
  };
}

export function give(
  shelf: readonly Thing[],
  ...order: readonly (readonly [Thing, count: number])[]
): Puzzle {
  const counts = new Map(order);
  return {
    task: { kind: 'give', options: shelf.map(optionOf), most: QUESTS.mostOfAThing },
    solution: shelf.map((each) => counts.get(each) ?? 0),
  };
}

/** For a request that names no number, so that none can be wrong. */
export function gather(shelf: readonly Thing[], ...wanted: readonly Thing[]): Puzzle {
  return {
    task: { kind: 'give', options: shelf.map(optionOf), most: 1 },
    solution: shelf.map((each) => Number(wanted.includes(each))),
  };
}

export const pay = (won: number): Puzzle => ({ task: { kind: 'pay' }, solution: [won] });

export const dial = (number: number): Puzzle => ({ task: { kind: 'dial' }, solution: [number] });

export const clock = (hour: number, minute: number): Puzzle => ({
  task: { kind: 'clock' },
  solution: [hour, minute],
});

/** The monster is to be told from the others of its land. */
export function hunt(monster: MonsterKey, attack?: AttackType): Puzzle {
  const { monsters } = LANDS_BY_KEY[MONSTERS_BY_KEY[monster].land];
  const rows = [
    { ask: 'monster', options: monsters.map(({ key, names }) => ({ monster: key, label: names })) },
    { ask: 'attack', options: ATTACK_TYPES.map((type) => optionOf(ATTACKS[type])) },
  ] as const;
  const found = monsters.findIndex(({ key }) => key === monster);
  return {
    task: { kind: 'pick', rows: attack ? rows : [at(rows, 0)] },
    solution: attack ? [found, ATTACK_TYPES.indexOf(attack)] : [found],
    hunt: { monster, attack },
  };
}
