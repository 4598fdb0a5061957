import { bounce } from '../../figures/figure.ts';
import { ORIGIN } from '../../figures/modelling.ts';
import type { Clay } from '../clay/clay.ts';
import type { Dye } from '../clay/finish.ts';
import { orb, tube } from '../clay/solids.ts';
import { drawLying, type Beast } from './beast.ts';
import { drawHead, type Head } from './head.ts';
import { assemble, drawBody, paired, wag, type Attitude, type Body, type Draw } from './part.ts';

/** An animal that toddles on two feet. */
export interface Upright {
  readonly body: Body;
  readonly head: Head;
  readonly arms: { readonly dye: Dye; readonly girths: readonly [shoulder: number, hand: number] };
  readonly feet: Dye;
  readonly tail: Draw;
  /** What it hugs to its chest. */
  readonly treasure?: Draw;
  readonly hops?: boolean;
}

function arm({
  arms: {
    dye,
    girths: [shoulder, hand],
  },
  treasure,
}: Upright): Draw {
  return (clay, { mood, swing, gesture }) => {
    const reach =
      mood === 'joyful'
        ? ([2, 6, 2.6] as const)
        : treasure
          ? ([5.5, -2, -2] as const)
          : ([1.5 - swing * 2.5, 3 + gesture * 2, -4.5 + gesture * 3] as const);
    tube(
      clay,
      [
        [0, 0, 0, shoulder],
        [...reach, hand],
      ],
      dye,
    );
  };
}

function drawStanding(ground: Clay, attitude: Attitude, plan: Upright): void {
  const { body, head, feet, tail, treasure, hops } = plan;
  const [depth, width, height] = body.radii;
  const clay = hops ? ground.moved([0, 0, Math.abs(attitude.swing) * 3.5]) : ground;
  const foot: Draw = (place, { swing, lift }) =>
    orb(
      place.moved(hops ? ORIGIN : [swing * 2.6, 0, Math.max(0, lift) * 1.5]).turned(16),
      [hops ? 4.4 : 3.6, 2.5, 1.8],
      feet,
    );
  assemble(clay, attitude, paired([2.2, width * 0.5, 1.4], foot));
  const middle = clay
    .rolled(hops ? 0 : attitude.lift * -4)
    .moved([0, 0, height + 1 + bounce(attitude) * 0.5])
    .turned(attitude.mood === 'joyful' ? 32 : 16);
  const neck = middle.moved([0.8, 0, height + 5.4]);
  assemble(middle, attitude, [
    {
      at: [-depth * 0.85, 0, -height * 0.45],
      draw: (rump) => tail(rump.turned(clay.facing() > 0 ? -45 : -10).rolled(wag(attitude) * 0.6), attitude),
    },
    { at: ORIGIN, draw: (torso) => drawBody(torso, attitude, body) },
    ...paired([0.6, width * 0.8, height * 0.35], arm(plan)),
  ]);
  drawHead(neck, attitude, head);
  if (treasure && attitude.mood !== 'joyful' && clay.facing() > 0) {
    const chest = middle.moved([depth + 1.2, 0, 0]);
    treasure(chest, attitude);
    const {
      dye,
      girths: [, hand],
    } = plan.arms;
    assemble(
      chest,
      attitude,
      paired([0, 3.2, 0.4], (paw) => orb(paw, [hand, hand, hand], dye)),
    );
  }
}

export function onTwoFeet(plan: Upright): Draw {
  const { body, head, arms, tail } = plan;
  const [depth, width, height] = body.radii;
  const lying: Beast = {
    head,
    tail,
    body: {
      ...body,
      radii: [height + 1, width, depth],
      markings: (body.markings ?? []).map(({ colour, outline }) => ({
        colour,
        outline: outline.map(([x, y, z]) => [z, y, -x] as const),
      })),
    },
    legs: { length: 0, girth: 2.3, bands: [], feet: arms.dye },
  };
  return (clay, attitude) =>
    attitude.stance === 'standing' ? drawStanding(clay, attitude, plan) : drawLying(clay, attitude, lying);
}
