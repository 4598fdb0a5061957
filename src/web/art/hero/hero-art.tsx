import type { ReactElement, ReactNode } from 'react';
import { BLOSSOM, GOLD, MINT } from '../palette.ts';
import { Fighter } from '../parts/fighter.tsx';
import { Moving } from '../parts/moving.tsx';
import { Sparkle } from '../parts/nature.tsx';
import { place, type Placement } from '../parts/place.ts';
import { Solid } from '../parts/solid.tsx';
import { ARMOURS } from './armours.tsx';
import { GearWeapon } from './gear-weapons.tsx';
import { Head } from './head.tsx';
import {
  type Appearance,
  type Dress,
  dressOf,
  HAIRS,
  type HeroPose,
  type HeroWeapon,
  PAINTS,
} from './look.ts';
import { Back, OUTFITS, Torso } from './torso.tsx';
import { Bow, Brush, Sword } from './weapons.tsx';

export type { HeroPose, HeroWeapon };

/** In degrees, clockwise. An arm at 0 points right, a leg hangs down and a weapon stands upright. */
interface Stance {
  head: number;
  weaponArm: number;
  freeArm: number;
  legs: [back: number, front: number];
  tilt: number;
  /** How far the whole body sinks. */
  drop: number;
}

export const STANCES: Record<HeroPose, Stance> = {
  idle: { head: 0, weaponArm: 18, freeArm: 125, legs: [10, -10], tilt: 16, drop: 0 },
  attack: { head: 4, weaponArm: -4, freeArm: 175, legs: [42, -30], tilt: 58, drop: 4 },
  hurt: { head: -12, weaponArm: -12, freeArm: 190, legs: [0, -38], tilt: 20, drop: 0 },
  defeated: { head: 12, weaponArm: 30, freeArm: 112, legs: [66, -70], tilt: 98, drop: 11 },
  victory: { head: -6, weaponArm: -26, freeArm: 186, legs: [24, -12], tilt: 22, drop: -3 },
};

/** What a hero holds for an attack whose slot is empty. */
export const WEAPONS = { melee: Sword, ranged: Bow, magic: Brush };

/** An arm in a wide sleeve, from the shoulder at the origin. `children` is what its hand holds. */
function Arm({ dress, children, ...at }: Placement & { dress: Dress; children?: ReactNode }): ReactElement {
  const { armour } = dress.worn;
  const { sleeve = dress.cloth, cuff = dress.cloth[1] } = OUTFITS[dress.outfit];
  const { tones, trim } =
    armour && ARMOURS[armour.shape].hasSleeves ? PAINTS[armour.palette] : { tones: sleeve, trim: cuff };
  return (
    <g transform={place(at)}>
      <Solid d="M0-8 27-8v18Q12 17-2 8q-6-8 2-16Z" tones={tones} depth={4}>
        <path d="M21-10h8v26h-8" fill={trim} />
      </Solid>
      <g transform="translate(33)">
        {children}
        <circle r="7.5" fill={dress.skin[0]} />
      </g>
    </g>
  );
}

/** Baggy trousers tied into a boot with a turned-up toe, from the hip at the origin. */
function Leg({ dress, ...at }: Placement & { dress: Dress }): ReactElement {
  return (
    <g transform={place(at)}>
      <path d="M-8 18v13h18q8-1 8-9-6 2-11-4Z" fill={HAIRS.black[0]} />
      <Solid d="M-10-2C-16 12-12 21-1 21s14-9 11-23Z" tones={OUTFITS[dress.outfit].trousers} depth={4} />
    </g>
  );
}

function Cheer(): ReactElement {
  return (
    <Moving motion="glow" seconds={0.4}>
      <g stroke="none">
        <Sparkle x={14} y={22} scale={1.3} fill={GOLD} />
        <Sparkle x={136} y={16} scale={0.9} fill={BLOSSOM} />
        <Sparkle x={178} y={134} scale={1.1} fill={GOLD} />
        <Sparkle x={22} y={150} scale={0.8} fill={MINT} />
      </g>
    </Moving>
  );
}

interface HeroArtProps {
  /** Whose look and gear to draw. */
  hero?: Appearance;
  weapon: HeroWeapon;
  pose?: HeroPose;
  className?: string;
}

/** The hero facing right, in a square. It takes the width of its parent unless `className` sizes it. */
export function HeroArt({ hero, weapon, pose = 'idle', className }: HeroArtProps): ReactElement {
  const { head, weaponArm, freeArm, legs, tilt, drop } = STANCES[pose];
  const dress = dressOf(hero);
  const held = dress.worn[weapon];
  const Weapon = WEAPONS[weapon];
  // These are held square to their target, where the others are swung or pointed at it.
  const isShot = held ? ['bow', 'slingshot', 'pistol'].includes(held.shape) : weapon === 'ranged';
  const weaponTurn = (isShot && pose === 'attack' ? 4 : tilt) - weaponArm;
  const won = pose === 'victory';
  return (
    <Fighter pose={pose} facing="right" girth={100} stars={{ x: 96, y: 44 }} className={className}>
      <g transform={`translate(0 ${drop})`}>
        <Moving motion={won ? 'bob' : 'breathe'} seconds={won ? 0.28 : 1.2} pivot={[94, 186]}>
          <g transform="translate(93 110)">
            <Back {...dress} />
          </g>
          <Leg dress={dress} x={82} y={156} turn={legs[0]} />
          <Leg dress={dress} x={106} y={156} turn={legs[1]} />
          <Arm dress={dress} x={79} y={122} turn={freeArm - 180} flip />
          <g transform="translate(93 110)">
            <Torso {...dress} />
          </g>
          <g transform={`rotate(${head} 92 110) translate(90 72)`}>
            <Head dress={dress} pose={pose} />
          </g>
          <Arm dress={dress} x={117} y={124} turn={weaponArm}>
            <g transform={`rotate(${weaponTurn})`}>
              {held ? <GearWeapon piece={held} /> : <Weapon pose={pose} />}
            </g>
          </Arm>
        </Moving>
      </g>
      {won && <Cheer />}
    </Fighter>
  );
}
