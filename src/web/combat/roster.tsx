import crown from 'emoji:crown';
import locked from 'emoji:locked';
import trophy from 'emoji:trophy';
import type { ReactElement } from 'react';
import { LANDS } from '../../content/monsters/index.ts';
import type { LandKey, MonsterKey } from '../../rules/combat/monster.ts';
import { MonsterArt } from '../art/monsters/monster-art.tsx';
import { useSetting } from '../state/settings.ts';
import { Choices } from '../ui/choices.tsx';
import { classes } from '../ui/classes.ts';
import { Emoji } from '../ui/emoji.tsx';
import styles from './roster.module.css';
import { useCombatText } from './text.ts';
import type { Rival } from './use-roster.ts';

interface Props<Key> {
  roster: readonly Rival[];
  value: Key;
  onChange: (key: Key) => void;
}

/** A monster whose lair is still to be found is a shadow. */
export function RivalArt({ rival, className }: { rival: Rival; className?: string }): ReactElement {
  return <MonsterArt monster={rival.key} className={classes(className, !rival.isKnown && styles.shadow)} />;
}

export function useRivalName(): (rival: Rival) => string {
  const text = useCombatText();
  const language = useSetting('language');
  return ({ isKnown, names }) => (isKnown ? names[language] : text('unknown'));
}

export function LandChoices({ roster, value, onChange }: Props<LandKey>): ReactElement {
  const text = useCombatText();
  const language = useSetting('language');
  return (
    <div className={styles.lands}>
      <Choices
        look="cards"
        legend={text('land')}
        value={value}
        onChange={onChange}
        choices={LANDS.map(({ key, names, koreanName, monsters }) => ({
          value: key,
          picture: <b lang="ko">{koreanName}</b>,
          label: names[language],
          detail: `${roster.filter(({ land, wins }) => land === key && wins > 0).length}/${monsters.length}`,
        }))}
      />
    </div>
  );
}

const MARKS = { beaten: trophy, locked, boss: crown, met: null, new: null };

function statusOf({ wins, met, lock, boss }: Rival): keyof typeof MARKS {
  if (wins > 0) return 'beaten';
  if (lock) return 'locked';
  if (boss) return 'boss';
  return met ? 'met' : 'new';
}

function Status({ rival }: { rival: Rival }): ReactElement {
  const status = statusOf(rival);
  const mark = MARKS[status];
  const label = useCombatText()(status);
  if (!mark) return <span className={styles[status]}>{label}</span>;
  return (
    <span className={styles.mark} title={label}>
      <Emoji src={mark} size={18} />
      <span className="visually-hidden">{label}</span>
    </span>
  );
}

export function MonsterChoices({ roster, value, onChange }: Props<MonsterKey>): ReactElement {
  const nameOf = useRivalName();
  return (
    <div className={styles.monsters}>
      <Choices
        look="cards"
        legend={useCombatText()('opponent')}
        value={value}
        onChange={onChange}
        choices={roster.map((rival) => ({
          value: rival.key,
          label: nameOf(rival),
          picture: <RivalArt rival={rival} />,
          detail: <Status rival={rival} />,
        }))}
      />
    </div>
  );
}
