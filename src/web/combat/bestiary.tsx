import swords from 'emoji:crossed-swords';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Character } from '../../api/character.ts';
import { QUICK_MONSTERS } from '../../content/monsters/index.ts';
import { LORE } from '../../content/monsters/lore.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import { FIGHT_ENDURANCE } from '../../rules/combat/tuning.ts';
import { at } from '../../rules/lists.ts';
import { WithHero } from '../character/with-hero.tsx';
import { MAP_PATH } from '../state/map-address.ts';
import { useSetting } from '../state/settings.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { MixedText } from '../ui/mixed-text.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import styles from './bestiary.module.css';
import { TooTired } from './challenge.tsx';
import { useLockText } from './lock-text.ts';
import { MonsterCard } from './monster-card.tsx';
import { battlePath } from './paths.ts';
import { QuickFight } from './quick-fight.tsx';
import { LandChoices, MonsterChoices } from './roster.tsx';
import { useCombatText } from './text.ts';
import { type Rival, useRoster } from './use-roster.ts';

interface Props {
  /** The monsters on offer, as in a lair. Without it, every land. */
  among?: readonly MonsterKey[];
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function hasQuickFight(rival: Rival): boolean {
  return QUICK_MONSTERS.some(({ key }) => key === rival.key);
}

interface ActionsProps {
  hero: Character;
  rival: Rival;
  isQuick: boolean;
  onQuick: (isQuick: boolean) => void;
}

function Actions({ hero, rival, isQuick, onQuick }: ActionsProps): ReactElement {
  const text = useCombatText();
  const lockText = useLockText();
  if (rival.lock) {
    return (
      <div className={styles.actions}>
        <p>{lockText(rival)}</p>
        {!rival.isKnown && (
          <ButtonLink tone="teal" to={MAP_PATH}>
            {text('toMap')}
          </ButtonLink>
        )}
      </div>
    );
  }
  // An open quick fight says so itself, and must stay on screen until it ends.
  if (hero.enduranceCurrent < FIGHT_ENDURANCE && !isQuick) return <TooTired hero={hero} />;
  return (
    <>
      <div className={styles.actions} data-pinned={!isQuick || undefined}>
        <ButtonLink tone="primary" size="large" to={battlePath(rival.id)}>
          <Emoji src={swords} size={26} />
          {text('battle')}
        </ButtonLink>
        {hasQuickFight(rival) && (
          <Button size="small" aria-expanded={isQuick} onClick={() => onQuick(!isQuick)}>
            {text('quickFight')}
          </Button>
        )}
      </div>
      {isQuick && (
        <div className={styles.quick} ref={bringIntoView}>
          <QuickFight hero={hero} monster={rival} />
        </div>
      )}
    </>
  );
}

function adviceAmong(rivals: readonly Rival[]): MonsterKey {
  const fresh = rivals.find(({ lock, wins }) => lock === null && wins === 0);
  return (rivals.find(({ isNext }) => isNext) ?? fresh ?? at(rivals, 0)).key;
}

function Hunt({ hero, roster, among }: Props & { hero: Character; roster: readonly Rival[] }): ReactElement {
  const language = useSetting('language');
  const [search] = useSearchParams();
  const offered = roster.filter(({ key }) => among?.includes(key) ?? true);
  const [chosen, choose] = useState(
    () => offered.find(({ key }) => key === search.get('monster'))?.key ?? adviceAmong(offered),
  );
  const rival = offered.find(({ key }) => key === chosen) ?? at(offered, 0);
  const [wantsQuick, setQuick] = useState(false);
  const isQuick = wantsQuick && hasQuickFight(rival);

  return (
    <div className={styles.bestiary}>
      {!among && (
        <LandChoices
          roster={roster}
          value={rival.land}
          onChange={(key) => choose(adviceAmong(roster.filter(({ land }) => land === key)))}
        />
      )}
      {offered.length > 1 && (
        <MonsterChoices
          roster={offered.filter(({ land }) => land === rival.land)}
          value={rival.key}
          onChange={choose}
        />
      )}
      <MonsterCard monster={rival} heroLevel={hero.level} showsHp={isQuick} />
      <Actions hero={hero} rival={rival} isQuick={isQuick} onQuick={setQuick} />
      {rival.isKnown && (
        <p className={styles.lore}>
          <MixedText text={LORE[rival.key][language]} />
        </p>
      )}
    </div>
  );
}

/** The monsters, land by land, and the ways to fight them. It loads what it needs, and fits its panel. */
export function Bestiary(props: Props): ReactElement {
  const { roster, error, retry } = useRoster();
  if (!roster) return error ? <ErrorNote error={error} onRetry={retry} /> : <Loading />;
  return <WithHero>{(hero) => <Hunt hero={hero} roster={roster} {...props} />}</WithHero>;
}
