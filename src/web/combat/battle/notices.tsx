import { memo, type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../../rules/combat/battle/plan.ts';
import { spellsOnOffer, type BattleRun, stanceOf } from '../../../rules/combat/battle/state.ts';
import { TRICKS } from '../../../rules/combat/battle/tricks/index.ts';
import { useSetting } from '../../state/settings.ts';
import { useSelected } from '../../state/store.ts';
import { useCombatText } from '../text.ts';
import type { Opponents } from './fighters.tsx';
import styles from './notices.module.css';
import type { BattleSession } from './session.ts';
import { SpellList } from './spell-list.tsx';
import { useBattleText } from './text.ts';

/** What a boss last said, until the throw that follows it is over, or turns out to be a trick. */
function useSpeech(session: BattleSession, entrance: Line | undefined): Line | undefined {
  const [line, setLine] = useState(entrance);
  useEffect(() => {
    let isAnswered = false;
    return session.listenToAll((events, _, { plan }) => {
      for (const event of events) {
        if (event.type === 'throw') isAnswered = true;
        if ((event.type === 'windUp' && isAnswered) || (event.type === 'throw' && event.thrown.trick))
          setLine(undefined);
        if (event.type !== 'phase') continue;
        isAnswered = false;
        setLine(plan.battle.monster.phases[event.phase - 1]?.line);
      }
    });
  }, [session]);
  return line;
}

function Spells({ session }: { session: BattleSession }): ReactElement {
  // Nothing that decides the offer changes while the names fall.
  return (
    <div className={styles.notice} data-kind="spells">
      <p>{useBattleText()('spellsHelp')}</p>
      <SpellList spells={spellsOnOffer(session.state.get())} />
    </div>
  );
}

function trickOf({ battle }: BattleRun): BattleRun['battle']['trick'] {
  return battle.thrown ? battle.thrown.trick : battle.trick;
}

/** What the player must read besides the words: a boss's line, a trick, a guard, the spells, the end. */
export const Notices = memo(function Notices({ session, monster }: Omit<Opponents, 'hero'>): ReactElement {
  const text = useBattleText();
  const combatText = useCombatText();
  const language = useSetting('language');
  const { state } = session;
  const line = useSpeech(session, monster.speech?.entrance);
  const trick = useSelected(state, trickOf);
  const kind = useSelected(state, ({ battle }) => battle.thrown?.kind);
  const weakness = useSelected(state, (run) => stanceOf(run).weakness);
  const guard = useSelected(state, ({ battle }) => (battle.guard === battle.attack ? battle.guard : null));
  const isOpening = useSelected(state, ({ dropped }) => dropped === 0);
  const ending = useSelected(state, (run) => run.ending);

  const warning = guard && text(guard === 'melee' ? 'meleeGuarded' : 'guardRaised');

  function notices(): ReactElement {
    if (ending) {
      const isWon = ending === 'complete';
      return (
        <p key="end" className={styles.shout} data-won={isWon}>
          <span lang="ko">{isWon ? '승리!' : '패배'}</span> {combatText(isWon ? 'player' : 'monster')}
        </p>
      );
    }
    if (kind === 'spells') return <Spells session={session} />;
    return (
      <>
        {isOpening && !line && (
          <p className={styles.shout}>
            <span lang="ko">시작!</span> {combatText('ready')}
          </p>
        )}
        {line && (
          <p key={line.korean} className={styles.notice} data-kind="speech">
            <strong lang="ko">{line.korean}</strong> <span>{line[language]}</span>{' '}
            <em>
              {kind === 'counter'
                ? text('counterHelp')
                : (warning ?? text('weakTo', { attack: combatText(weakness).toLowerCase() }))}
            </em>
          </p>
        )}
        {trick && !(line && kind) && (
          <p key={trick} className={styles.notice} data-kind="trick">
            <strong>
              <span lang="ko">{TRICKS[trick].korean}</span> {TRICKS[trick].name[language]}
            </strong>{' '}
            <span>{TRICKS[trick].advice[language]}</span>
          </p>
        )}
        {guard && !line && (
          <p className={styles.notice} data-kind="guard" data-attack={guard}>
            {warning}
          </p>
        )}
      </>
    );
  }

  return (
    <div className={styles.notices} data-high={ending !== null || (isOpening && !line)} role="status">
      {notices()}
    </div>
  );
});
