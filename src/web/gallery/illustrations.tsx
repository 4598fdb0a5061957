import { GEAR } from '../../content/gear/index.ts';
import { LANDS, MONSTERS } from '../../content/monsters/index.ts';
import { DEFAULT_LOOK, LOOK_CHOICES } from '../../rules/character/look.ts';
import { ATTACK_TYPES } from '../../rules/combat/monster.ts';
import { MODES } from '../../rules/modes/modes.ts';
import { Dojo } from '../art/dojo/dojo.tsx';
import { GearArt } from '../art/hero/gear-art.tsx';
import { HeroArt, STANCES, WEAPONS } from '../art/hero/hero-art.tsx';
import { HeroPortrait, RANKS } from '../art/hero/portrait.tsx';
import { InnArt } from '../art/inn/inn.tsx';
import { LandArt } from '../art/lands/land-art.tsx';
import { Logo } from '../art/logo.tsx';
import { Mascot, POSES } from '../art/mascot/mascot.tsx';
import { MonsterArt } from '../art/monsters/monster-art.tsx';
import { StrikeArt, STRIKES } from '../art/strikes.tsx';
import { Village } from '../art/village/village.tsx';
import { ModeArt } from '../modes/mode-art.tsx';
import { Icon, PATHS } from '../ui/icon.tsx';
import { type Exhibit, keysOf } from './exhibit.ts';

const poses = keysOf(STANCES);

/** The art that is SVG. */
export const ILLUSTRATIONS: Record<string, () => Exhibit[]> = {
  monsters: () =>
    MONSTERS.flatMap(({ key }) =>
      poses
        .filter((pose) => pose !== 'victory')
        .map((pose): Exhibit => [`${key} ${pose}`, <MonsterArt monster={key} pose={pose} />]),
    ),
  bosses: () =>
    LANDS.flatMap(({ boss: { key } }) =>
      [0, 1, 2].map((phase): Exhibit => [
        `${key}, phase ${phase}`,
        <MonsterArt monster={key} phase={phase} />,
      ]),
    ),
  hero: () => [
    ...keysOf(WEAPONS).flatMap((weapon) =>
      poses.map((pose): Exhibit => [`${weapon} ${pose}`, <HeroArt weapon={weapon} pose={pose} />]),
    ),
    ...RANKS.map(({ fromLevel }): Exhibit => [`level ${fromLevel}`, <HeroPortrait level={fromLevel} />]),
    ...keysOf(STRIKES).map((kind): Exhibit => [kind, <StrikeArt kind={kind} />]),
  ],
  looks: () =>
    keysOf(LOOK_CHOICES).flatMap((part) =>
      LOOK_CHOICES[part].map((value): Exhibit => [
        `${part} ${value}`,
        <HeroArt weapon="melee" hero={{ look: { ...DEFAULT_LOOK, [part]: value }, gear: [] }} />,
      ]),
    ),
  gear: () =>
    GEAR.flatMap((piece): Exhibit[] => [
      [piece.key, <GearArt piece={piece} />],
      [
        `${piece.key} worn`,
        <HeroArt
          weapon={ATTACK_TYPES.find((type) => type === piece.slot) ?? 'melee'}
          hero={{ look: null, gear: [piece.key] }}
        />,
      ],
    ]),
  mascot: () => keysOf(POSES).map((mood) => [mood, <Mascot mood={mood} />]),
  icons: () => keysOf(PATHS).map((name) => [name, <Icon name={name} />]),
  scenery: () => [
    ...Object.entries({ Logo, Village, InnArt }).map(([name, Art]): Exhibit => [name, <Art />]),
    ...LANDS.map(({ key }): Exhibit => [key, <LandArt land={key} />]),
    ...[1, 3, 5, 7, 9].map((tier): Exhibit => [`Dojo, tier ${tier}`, <Dojo tier={tier} />]),
    ...MODES.map((mode): Exhibit => [mode, <ModeArt mode={mode} />]),
  ],
};
