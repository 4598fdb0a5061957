import type { ReactElement } from 'react';
import { INK } from '../palette.ts';
import { place } from '../parts/place.ts';
import type { Placement } from '../parts/place.ts';

/** Strokes rather than text, so that the cards never wait for a font. One entry for each letter. */
const STROKES = {
  가: ['M-24-17H-2Q-3 6-24 17', 'M14-25V25M14-2h12'],
  집: ['M-23-22H3M-10-22Q-11-9-24-3M-10-16Q-6-7 4-4', 'M18-26V-1', 'M-13 7V27H18V7M-13 16H18'],
  주: ['M-18-24H18M0-24Q-4-11-21-6M0-21Q6-10 21-6', 'M-25 6H25M0 6V27'],
  막: ['M-23-22H0V-2H-23Z', 'M16-26V2M16-12h10', 'M-14 11H16V28'],
};

/** A syllable about 56 units across, centred on the origin. */
export function Syllable({ text, ...at }: Placement & { text: keyof typeof STROKES }): ReactElement {
  return (
    <path
      transform={place(at)}
      d={STROKES[text].join('')}
      fill="none"
      stroke={INK}
      strokeWidth="6"
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
