import type { ReactElement } from 'react';
import {
  ANIMALS_PER_ENCLOSURE,
  DECORATION_LISTINGS,
  FACILITY_LISTINGS,
} from '../../../rules/zoo/catalogue.ts';
import { type FixtureKind, isFacility, isHabitat } from '../../../rules/zoo/kinds.ts';
import { koreanOfFixture, useFixtureName } from './fixture-names.ts';
import { useBuildText } from './text.ts';

/** As in "벤치 Bench". */
export function FixtureName({ kind }: { kind: FixtureKind }): ReactElement {
  return (
    <>
      <span lang="ko">{koreanOfFixture(kind)}</span> {useFixtureName()(kind)}
    </>
  );
}

/** For a decoration, `gain` is what it would add to this zoo. Without it, its listed charm is given. */
export function FixtureEffect({ kind, gain }: { kind: FixtureKind; gain?: number }): ReactElement {
  const text = useBuildText();
  if (isHabitat(kind)) return <>{text('holds', { count: ANIMALS_PER_ENCLOSURE })}</>;
  if (!isFacility(kind)) return <>{text('charm', { value: gain ?? DECORATION_LISTINGS[kind].charm })}</>;
  const { bonus, percent } = FACILITY_LISTINGS[kind];
  return <>{text(bonus, { percent })}</>;
}
