import { useId } from 'react';
import type { ReactElement } from 'react';
import { BLOSSOM, VERMILION, WHITE } from '../palette.ts';
import { Cloud, Flower, Sparkle } from '../parts/nature.tsx';
import { OUTLINE, type Tones, Tube } from '../parts/solid.tsx';
import { Head } from './head.tsx';
import { Blossoms, Crown, FeatheredCap } from './headgear.tsx';
import { type Appearance, CLOTHS, dressOf, GILT, JADE } from './look.ts';
import { OUTFITS, Torso } from './torso.tsx';

interface Rank {
  fromLevel: number;
  frame: string;
  sky: Tones;
  /** Worn by a hero whose player has chosen no look. */
  robe: Tones;
  headgear?: ReactElement;
  /** How many lotus petals ring the frame. */
  petals: number;
  /** The colours of the flowers along its foot. */
  flowers: string[];
}

const NOVICE: Rank = {
  fromLevel: 1,
  frame: '#c98a4c',
  sky: ['#d3f1f4', '#a5e0f2'],
  robe: CLOTHS.blue,
  petals: 0,
  flowers: [],
};
export const RANKS: Rank[] = [
  NOVICE,
  {
    fromLevel: 3,
    frame: JADE,
    sky: ['#f0fbd6', '#c9eeb0'],
    robe: CLOTHS.blue,
    headgear: <Blossoms />,
    petals: 0,
    flowers: [BLOSSOM],
  },
  {
    fromLevel: 6,
    frame: '#d5def0',
    sky: ['#e6dcff', '#c7b8fa'],
    robe: CLOTHS.blue,
    headgear: <FeatheredCap />,
    petals: 8,
    flowers: [WHITE, BLOSSOM, WHITE],
  },
  {
    fromLevel: 10,
    frame: GILT[0],
    sky: ['#fff3cf', '#ffd596'],
    robe: CLOTHS.teal,
    headgear: <FeatheredCap gilded />,
    petals: 16,
    flowers: [BLOSSOM, VERMILION, BLOSSOM],
  },
  {
    fromLevel: 15,
    frame: GILT[0],
    sky: ['#6f7be0', '#454ba8'],
    robe: CLOTHS.red,
    headgear: <Crown />,
    petals: 24,
    flowers: [JADE, WHITE, VERMILION, WHITE, JADE],
  },
];

const RADIUS = 82;
const RING = `M0-${RADIUS}a${RADIUS} ${RADIUS} 0 1 0 .1 0`;

interface Props {
  level: number;
  hero?: Appearance;
  className?: string;
}

/** The hero's bust in a round frame, both grander from levels 3, 6, 10 and 15. It fills a square. */
export function HeroPortrait({ level, hero, className }: Props): ReactElement {
  const id = useId();
  const { frame, sky, robe, headgear, petals, flowers } =
    RANKS.findLast(({ fromLevel }) => level >= fromLevel) ?? NOVICE;
  const dress = { ...dressOf(hero), ...(!hero?.look && { cloth: robe }) };
  return (
    <svg className={className} viewBox="-100 -100 200 200" aria-hidden="true" {...OUTLINE}>
      {Array.from({ length: petals }, (_, petal) => (
        <path
          key={petal}
          d="M-12-84q2-9 12-14 10 5 12 14"
          transform={`rotate(${(360 * petal) / petals})`}
          fill={frame}
          strokeWidth="2.5"
        />
      ))}
      <clipPath id={id}>
        <circle r={RADIUS} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <g stroke="none">
          <circle r={RADIUS} fill={sky[1]} />
          <circle cy="-4" r="60" fill={sky[0]} />
          <Cloud x={66} y={50} scale={0.42} fill={WHITE} curl={sky[1]} />
          <Cloud x={-62} y={58} scale={0.34} fill={WHITE} curl={sky[1]} flip />
          <Sparkle x={60} y={-16} scale={0.7} />
        </g>
        <g transform="translate(2 45) scale(1.15)">
          <path
            d="M-16 0Q-42 6-46 40h94Q44 6 18 0Z"
            fill={(OUTFITS[dress.outfit].sleeve ?? dress.cloth)[1]}
          />
          <Torso {...dress} />
        </g>
        <g transform="translate(2 3) scale(1.08)">
          <Head dress={dress} pose="idle">
            {headgear}
          </Head>
        </g>
      </g>
      <Tube d={RING} colour={frame} width={8} />
      <path d="M-72-39a82 82 0 0 1 33-33" fill="none" stroke={WHITE} opacity=".7" />
      {flowers.map((fill, index) => (
        <g key={index} transform={`rotate(${(index - (flowers.length - 1) / 2) * 19})`} strokeWidth="1.4">
          <Flower y={RADIUS + 1} scale={1.25} fill={fill} />
        </g>
      ))}
    </svg>
  );
}
