import type { ReactElement } from 'react';
import { BLOSSOM, COBALT, GOLD, MINT, PAPER, ROSE, VERMILION, WHITE } from '../palette.ts';
import { Hanok, HOUSE_COLOURS, Pagoda } from '../parts/hanok.tsx';
import { Flower } from '../parts/nature.tsx';
import { Bush, RedPine, Tree } from './trees.tsx';
import styles from './village.module.css';
import { Bridge, Duck, Jar, StoneWall, Villager } from './yard.tsx';

const TEMPLE_COLOURS = {
  ...HOUSE_COLOURS,
  tile: '#1fa9a2',
  ridge: '#0b6f72',
  eave: '#f0a040',
  timber: VERMILION,
};
const INN_COLOURS = { ...HOUSE_COLOURS, tile: '#f07c48', ridge: '#bd442a' };
const GRASS = { far: '#a5dd74', middle: '#8ad25e', near: '#6cc551', nearest: '#4fb24e' };
const SAND = '#f6e2b3';

/** Flowers and blades of grass, scattered over a strip whose top left corner is `x`, `y`. */
function Meadow({
  x,
  y,
  width,
  count,
}: {
  x: number;
  y: number;
  width: number;
  count: number;
}): ReactElement {
  return (
    <>
      {Array.from({ length: count }, (_, plant) => {
        const left = x + ((plant * 0.618) % 1) * width;
        const top = y + ((plant * plant * 7.3) % 34);
        return plant % 2 ? (
          <path key={plant} d={`M${left} ${top}l-4-8 5 4 2-8 2 8 5-4-4 8`} fill="#3a9f4a" opacity=".6" />
        ) : (
          <Flower key={plant} x={left} y={top} scale={0.45} fill={[WHITE, BLOSSOM, '#fff0a0'][plant % 3]} />
        );
      })}
    </>
  );
}

/** The river and the far side of the village, between the two hills. */
export function Valley(): ReactElement {
  return (
    <svg className={styles.valley} viewBox="-1200 0 2400 260" preserveAspectRatio="xMidYMax slice">
      <path d="M-1200 80q300-50 600 0t600 4 600-10 600 6v180h-2400" fill={GRASS.far} />
      {[-760, -420, -130, 150, 430, 720].map((x, lot) => (
        <g key={x} transform={`translate(${x} ${118 + (lot % 2) * 8})`}>
          <Tree foliage={lot % 2 ? 'blossom' : 'leaf'} x={-72} y={-2} scale={0.45} />
          <RedPine x={104} y={-6} scale={0.42} flip={lot % 2 === 0} />
          <Tree foliage={lot % 3 ? 'maple' : 'blossom'} x={56} y={-8} scale={0.38} />
          <Hanok bays={3 + (lot % 2)} colours={lot === 3 ? INN_COLOURS : HOUSE_COLOURS} scale={0.68} />
        </g>
      ))}
      <path d="M-1200 160q300-30 600-6t600-4 600 4 600 0v106h-2400" fill={GRASS.middle} />
      <path
        d="M-4 86C50 110-40 140-30 176s-70 50-110 94H120C60 230 50 210 44 176S80 110-4 86Z"
        fill="#55cdee"
        stroke={SAND}
        strokeWidth="6"
        strokeLinejoin="round"
      />
      <path
        d="M10 130h16M-10 206h24M-70 246h30M40 240h26"
        stroke={WHITE}
        strokeWidth="2.5"
        strokeLinecap="round"
        opacity=".6"
      />
      <path d="M-600 236Q-300 170-56 188M70 188Q300 176 600 240" fill="none" stroke={SAND} strokeWidth="18" />
      <Bridge x={7} y={186} />
      <Duck x={-10} y={236} />
      <Duck x={-40} y={230} scale={0.6} />
      <Villager x={-130} y={190} skirt={ROSE} jacket={GOLD} scale={0.85} />
      <Villager x={150} y={190} skirt={COBALT} jacket={PAPER} scale={0.85} flip />
      <Meadow x={-800} y={218} width={660} count={34} />
      <Meadow x={130} y={218} width={660} count={34} />
    </svg>
  );
}

export function TempleHill(): ReactElement {
  return (
    <svg className={styles.templeHill} viewBox="0 0 520 600">
      <RedPine x={26} y={340} scale={1.05} />
      <Tree foliage="blossom" x={256} y={380} scale={0.75} />
      <path d="M0 326q130-26 220 22 60 34 100 110t150 142H0" fill={GRASS.middle} />
      <Pagoda colours={TEMPLE_COLOURS} x={138} y={336} scale={1.2} />
      <path d="M120 352h36q10 50 90 110h-70q-52-50-56-110" fill={SAND} />
      <Bush foliage="leaf" x={50} y={362} scale={0.6} />
      <Tree foliage="maple" x={322} y={490} scale={0.72} />
      <path d="M0 450q150-30 280 30t230 120H0" fill={GRASS.near} />
      <Hanok bays={4} colours={HOUSE_COLOURS} x={206} y={504} scale={1.2} />
      <Tree foliage="blossom" x={56} y={540} scale={1.25} />
      <Jar x={304} y={536} />
      <Jar x={328} y={542} scale={0.72} />
      <Villager x={196} y={556} skirt={VERMILION} jacket={MINT} />
      <path d="M0 556q160 0 330 44H0" fill={GRASS.nearest} />
      <Meadow x={100} y={560} width={290} count={18} />
      <Bush foliage="leaf" x={36} y={586} scale={1.1} />
    </svg>
  );
}

export function InnHill(): ReactElement {
  return (
    <svg className={styles.innHill} viewBox="0 0 520 600">
      <RedPine x={456} y={370} scale={1.55} flip />
      <Tree foliage="leaf" x={270} y={420} scale={0.66} />
      <path d="M520 350q-150-10-220 44t-100 100T50 600h470" fill={GRASS.middle} />
      <Hanok bays={3} colours={HOUSE_COLOURS} x={378} y={384} scale={1.05} />
      <Bush foliage="blossom" x={478} y={392} scale={0.6} />
      <Tree foliage="blossom" x={204} y={510} scale={0.8} />
      <path d="M520 456q-160-24-290 36T10 600h510" fill={GRASS.near} />
      <Hanok bays={4} colours={INN_COLOURS} x={330} y={504} scale={1.2} />
      <Tree foliage="blossom" x={474} y={536} scale={1.15} flip />
      <StoneWall x={176} y={552} />
      <StoneWall x={366} y={552} />
      <Villager x={332} y={560} skirt="#9a62e0" jacket={PAPER} flip />
      <path d="M520 560q-170 0-330 40h330" fill={GRASS.nearest} />
      <Meadow x={130} y={564} width={290} count={18} />
      <Bush foliage="leaf" x={486} y={588} scale={1.1} flip />
    </svg>
  );
}
