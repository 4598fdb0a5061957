import type { ReactElement } from 'react';
import { Syllable } from './modes/lettering.tsx';
import { Arrow, Card, HousePicture, Lens } from './modes/props.tsx';
import { ScribeScene } from './modes/scribe.tsx';
import { WHITE } from './palette.ts';
import { Cloud, Flower, Sparkle } from './parts/nature.tsx';

export type ArtMode = 'scribe' | 'interpreter' | 'translator';

/** The diagonal lattice of a temple door. */
const LATTICE = Array.from(
  { length: 18 },
  (_, slat) => `M${slat * 24} 0l-180 180M${slat * 24 - 180} 0l180 180`,
).join('');

const SCENES: Record<ArtMode, { ground: string; glow: string; subject: ReactElement }> = {
  scribe: { ground: '#ff9a76', glow: '#ffcfa6', subject: <ScribeScene /> },
  interpreter: {
    ground: '#43c2b0',
    glow: '#a9eed6',
    subject: (
      <>
        <HousePicture x={66} y={90} turn={-8} />
        <Card x={174} y={106} turn={7}>
          <Syllable text="집" x={2} scale={1.05} />
        </Card>
        <Arrow x={132} y={38} turn={20} />
      </>
    ),
  },
  translator: {
    ground: '#9a8cf0',
    glow: '#d3c8ff',
    subject: (
      <>
        <HousePicture x={177} y={106} turn={7} />
        <Lens x={72} y={82}>
          <Syllable text="집" x={1} y={-1} scale={0.92} />
        </Lens>
        <Arrow x={144} y={36} turn={20} />
      </>
    ),
  },
};

/** The 4:3 illustration of a mode card. It brings its own background, and crops to fill another shape. */
export function ModeArt({ mode, className }: { mode: ArtMode; className?: string }): ReactElement {
  const { ground, glow, subject } = SCENES[mode];
  return (
    <svg className={className} viewBox="0 0 240 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h240v180H0" fill={ground} />
      <path d={LATTICE} stroke={glow} strokeWidth="2" opacity=".3" />
      <circle cx="120" cy="90" r="80" fill={glow} opacity=".85" />
      <Cloud x={44} y={182} scale={0.65} fill={glow} curl={ground} />
      <Cloud x={222} y={40} scale={0.4} fill={glow} curl={ground} flip />
      {subject}
      <Sparkle x={18} y={22} scale={0.8} />
      <Sparkle x={222} y={60} scale={0.7} />
      <Sparkle x={36} y={12} scale={0.4} />
      <Flower x={112} y={162} scale={0.8} fill={WHITE} />
    </svg>
  );
}
