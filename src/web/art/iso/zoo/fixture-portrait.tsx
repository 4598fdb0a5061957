import { useMemo, type ReactElement } from 'react';
import type { Season } from '../../../../rules/world/seasons.ts';
import type { FixtureKind } from '../../../../rules/zoo/kinds.ts';
import type { Drawing } from '../kit/drawing.ts';
import { Portrait } from '../portrait.tsx';
import { fixtureArt } from './fixture-art.ts';

interface FixturePortraitProps {
  readonly kind: FixtureKind;
  readonly size: number;
  readonly season?: Season | undefined;
}

function wholeFixture(kind: FixtureKind, season: Season): Drawing {
  const { floor, pieces } = fixtureArt(kind, season);
  return {
    id: `fixture/${kind}/${season}`,
    draw: (pen) => [floor, ...pieces].forEach(({ drawing, x, y }) => drawing.draw(pen.moved(x, y))),
  };
}

export function FixturePortrait({ kind, size, season = 'spring' }: FixturePortraitProps): ReactElement {
  const drawing = useMemo(() => wholeFixture(kind, season), [kind, season]);
  return <Portrait drawing={drawing} size={size} />;
}
