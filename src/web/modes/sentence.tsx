import puzzle from 'emoji:puzzle-piece';
import { Syllable } from '../art/modes/lettering.tsx';
import { Card, OUTLINE } from '../art/modes/props.tsx';
import { PAPER } from '../art/palette.ts';
import { GapPrompt } from './gap-prompt.tsx';
import type { ModeView } from './mode-view.ts';

export const sentence: ModeView = {
  name: { en: 'Sentences', fr: 'Phrases' },
  title: { en: 'The Poet’s Missing Word', fr: 'Le Mot perdu du Poète' },
  goal: { en: 'Fill the gap in a sentence', fr: 'Complétez la phrase' },
  icon: puzzle,
  Prompt: GapPrompt,
  art: {
    ground: '#ee86ae',
    glow: '#ffd3e4',
    subject: (
      <>
        <rect x="14" y="96" width="212" height="56" rx="12" fill={PAPER} {...OUTLINE} />
        <Syllable text="집" x={44} y={124} scale={0.65} />
        <path d="M72 124h14M184 124h26" {...OUTLINE} strokeWidth="6" />
        <path d="M104 140h62" {...OUTLINE} strokeDasharray="10 8" />
        <Card x={136} y={64} turn={8} scale={0.8}>
          <Syllable text="가" scale={1.05} />
        </Card>
      </>
    ),
  },
};
