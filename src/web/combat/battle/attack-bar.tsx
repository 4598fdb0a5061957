import scroll from 'emoji:scroll';
import type { ReactElement } from 'react';
import { spellsOnOffer, stanceOf } from '../../../rules/combat/battle/state.ts';
import { expectedDamageOf } from '../../../rules/combat/battle/strikes.ts';
import { ATTACK_TYPES, type AttackType } from '../../../rules/combat/monster.ts';
import { isSpoken } from '../../../rules/modes/modes.ts';
import { cycle } from '../../audio/notation.ts';
import { useSelected } from '../../state/store.ts';
import { Emoji } from '../../ui/emoji.tsx';
import { useWindowEvent } from '../../ui/use-window-event.ts';
import { iconOfAttack } from '../attacks.ts';
import { useCombatText } from '../text.ts';
import styles from './scene.module.css';
import type { BattleSession } from './session.ts';
import { useBattleText } from './text.ts';

/** Of three attacks in a ring, either other is one arrow away. Digits would not do: they are answers too. */
const ARROWS = [
  { key: 'ArrowLeft', sign: '←', step: -1 },
  { key: 'ArrowRight', sign: '→', step: 1 },
];

function beside(attack: AttackType, step: number): AttackType {
  return cycle(ATTACK_TYPES, ATTACK_TYPES.indexOf(attack) + step);
}

function Attack({ session, attack }: { session: BattleSession; attack: AttackType }): ReactElement {
  const text = useBattleText();
  const combatText = useCombatText();
  const { state } = session;
  const inHand = useSelected(state, ({ battle }) => battle.attack);
  const damage = useSelected(state, (run) => expectedDamageOf(run, attack));
  const badge = useSelected(state, (run) => {
    const { thrown, guard } = run.battle;
    if (run.battle.attack === attack && thrown?.kind === 'words' && thrown.attack !== attack) return 'next';
    return guard === attack ? 'guarded' : stanceOf(run).weakness === attack ? 'weak' : null;
  });
  const arrow = ARROWS.find(({ step }) => beside(inHand, step) === attack);
  return (
    <button
      type="button"
      aria-pressed={inHand === attack}
      aria-keyshortcuts={arrow?.key}
      title={text(`${attack}Help`)}
      onClick={() => session.act({ type: 'attack', attack })}
    >
      <Emoji src={iconOfAttack(attack)} size={26} />
      <span>
        <strong>{combatText(attack)}</strong> <small>{combatText('damage', { count: damage })}</small>
      </span>
      {arrow && (
        <kbd className="keyboard-only" aria-hidden="true">
          {arrow.sign}
        </kbd>
      )}
      {badge && <em data-badge={badge}> {text(badge)}</em>}
    </button>
  );
}

function Spellbook({ session, hasKey }: { session: BattleSession; hasKey: boolean }): ReactElement {
  const text = useBattleText();
  const { state } = session;
  const isWanted = useSelected(state, ({ battle }) => battle.wantsSpell);
  const isOpen = useSelected(state, ({ battle }) => battle.thrown?.kind === 'spells');
  const isEmpty = useSelected(state, (run) => spellsOnOffer(run).length === 0);
  const mana = useSelected(state, ({ battle }) => battle.mana);
  return (
    <button
      type="button"
      aria-pressed={isWanted || isOpen}
      aria-disabled={isEmpty}
      aria-keyshortcuts={hasKey ? 'ArrowDown' : undefined}
      onClick={() => session.act({ type: 'spellbook' })}
    >
      <Emoji src={scroll} size={26} />
      <span>
        <strong>{text('spells')}</strong> <small>{text('mana', { mana })}</small>
      </span>
      {hasKey && !isEmpty && (
        <kbd className="keyboard-only" aria-hidden="true">
          ↓
        </kbd>
      )}
      {isWanted && <em data-badge="next"> {text('next')}</em>}
    </button>
  );
}

export function AttackBar({ session }: { session: BattleSession }): ReactElement {
  // While a sound falls, the down arrow says it slowly, as in a dictation.
  const isListening = useSelected(
    session.state,
    ({ mode, field }) => isSpoken(mode) && field.blocks.length > 0,
  );
  useWindowEvent('keydown', (event) => {
    if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey || session.paused.get()) return;
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow && (event.key !== 'ArrowDown' || isListening)) return;
    event.preventDefault();
    if (event.repeat) return;
    const { attack } = session.state.get().battle;
    session.act(arrow ? { type: 'attack', attack: beside(attack, arrow.step) } : { type: 'spellbook' });
  });
  return (
    <div className={styles.attacks} role="group" aria-label={useBattleText()('attacks')}>
      {ATTACK_TYPES.map((attack) => (
        <Attack key={attack} session={session} attack={attack} />
      ))}
      <Spellbook session={session} hasKey={!isListening} />
    </div>
  );
}
