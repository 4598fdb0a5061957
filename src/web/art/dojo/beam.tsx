import { useId } from 'react';
import type { ReactElement } from 'react';
import { BLOSSOM, COBALT, GOLD, INK, MINT, PAPER, TEAL, VERMILION } from '../palette.ts';
import { Flower } from '../parts/nature.tsx';
import styles from './dojo.module.css';

const DEEP_GREEN = '#0b5f62';
/** The hwi: waves of colour that ripple away from each lotus. The outermost comes first. */
const WAVES = [PAPER, COBALT, '#8db8ff', VERMILION, '#ff9a6b', GOLD, DEEP_GREEN];

/** Half of a lotus panel, from its centre to the right. */
function HalfPanel({ transform }: { transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      <path d="M84 45h76" stroke={GOLD} />
      <path d="M84 39h76m0 12H84" stroke={DEEP_GREEN} />
      {WAVES.map((fill, wave) => (
        <path key={fill} d={`M-1 30H${66 - wave * 6}q9 2 8 9 6 2 7 6-1 4-7 6 1 7-8 9H-1`} fill={fill} />
      ))}
      <Flower x={25} y={45} scale={0.7} turn={90} fill={MINT} heart={PAPER} />
    </g>
  );
}

/** The rafters and the dancheong-painted beam along the top. */
export function Beam(): ReactElement {
  const id = useId();
  return (
    <svg className={styles.beam} viewBox="-4000 0 8000 72" preserveAspectRatio="xMidYMin slice">
      <pattern id={id} x="-160" width="320" height="72" patternUnits="userSpaceOnUse">
        <path d="M0 0h320v30H0" fill="#17304a" />
        <path d="M0 26h320v36H0" fill={TEAL} />
        {Array.from({ length: 10 }, (_, rafter) => (
          <g key={rafter} transform={`translate(${16 + rafter * 32} 11)`}>
            <path d="M-10 0v-11h20V0L7 15H-7" fill={DEEP_GREEN} />
            <circle r="10" fill={TEAL} />
            <Flower scale={0.75} fill={rafter % 2 ? PAPER : BLOSSOM} heart={VERMILION} />
          </g>
        ))}
        <g transform="translate(160)">
          <HalfPanel />
          <HalfPanel transform="scale(-1 1)" />
          <Flower y={45} scale={1.4} fill={VERMILION} />
          <Flower y={45} scale={0.9} turn={36} />
        </g>
        <path d="M0 28h320M0 62h320" stroke="#b5302a" strokeWidth="4" />
        <path d="M0 30h320M0 60h320" stroke={GOLD} />
        <path d="M0 64h320v5H0" fill={INK} opacity=".25" />
      </pattern>
      <path d="M-4000 0h8000v72h-8000" fill={`url(#${id})`} />
    </svg>
  );
}

/** The carved scroll in the angle between the beam and a pillar. */
export function Bracket(): ReactElement {
  return (
    <svg className={styles.bracket} viewBox="0 0 96 72">
      <path
        d="M-2-2H92Q90 12 74 10 72 26 52 21 52 42 28 37 30 56 12 54 12 66-2 68Z"
        fill={DEEP_GREEN}
        stroke={GOLD}
        strokeWidth="2"
      />
      <path
        d="M4 54q14-6 10-18M30 26q16 4 14-10-3-7-9-2M52 10q12 6 14-4"
        fill="none"
        stroke={MINT}
        strokeWidth="2.5"
        strokeLinecap="round"
      />
      <Flower x={15} y={16} />
    </svg>
  );
}
