import type { ReactElement } from 'react';
import { type SpellId, SPELLS } from '../../../rules/combat/battle/spells.ts';
import { useSetting } from '../../state/settings.ts';
import styles from './notices.module.css';
import { useBattleText } from './text.ts';

export function SpellList({ spells }: { spells: readonly SpellId[] }): ReactElement {
  const text = useBattleText();
  const language = useSetting('language');
  return (
    <ul className={styles.spells}>
      {spells.map((id) => {
        const { korean, name, description, mana } = SPELLS[id];
        return (
          <li key={id}>
            <span lang="ko">{korean}</span>
            <strong>
              {name[language]} · {text('mana', { mana })}
            </strong>
            <small>{description[language]}</small>
          </li>
        );
      })}
    </ul>
  );
}
