import type { ReactElement } from 'react';
import type { FightOutcome } from '../../api/combat.ts';
import type { Odds } from '../../rules/combat/odds.ts';
import { FIGHT_ENDURANCE } from '../../rules/combat/tuning.ts';
import { HERO_PATHS } from '../character/paths.ts';
import { useHeroText } from '../character/text.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { outlookOf, winPercent } from './odds.ts';
import { useCombatText } from './text.ts';

interface Props {
  fight: FightOutcome;
  /** Of the same fight again, from the HP that this one left. */
  odds: Odds;
  onAgain: () => void;
  onLeave: () => void;
}

/** The one sensible thing to do after a fight. A rematch with bad odds is offered only by the bestiary, with a warning. */
export function NextSteps({ fight, odds, onAgain, onLeave }: Props): ReactElement {
  const text = useCombatText();
  const heroText = useHeroText();
  if (fight.rewards.levelUp) {
    return (
      <ButtonLink tone="teal" to={HERO_PATHS.stats} onClick={onLeave}>
        {text('spend')}
      </ButtonLink>
    );
  }
  if (fight.character.enduranceCurrent < FIGHT_ENDURANCE || outlookOf(odds) === 'bad') {
    return (
      <ButtonLink tone="teal" to={HERO_PATHS.inn} onClick={onLeave}>
        {heroText('toInn')}
      </ButtonLink>
    );
  }
  return (
    <Button tone="teal" onClick={onAgain}>
      {text('again', { percent: winPercent(odds) })}
    </Button>
  );
}
