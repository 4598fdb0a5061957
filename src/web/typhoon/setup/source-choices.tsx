import type { ReactElement } from 'react';
import type { Deck } from '../../../api/decks.ts';
import { ALL_WORDS, DRILLS } from '../../../rules/typhoon/items.ts';
import { useSetting } from '../../settings/settings.ts';
import { type Choice, Choices } from '../../ui/choices.tsx';
import { Emoji } from '../../ui/emoji.tsx';
import { deckIcon } from './deck-icons.ts';
import styles from './setup.module.css';
import { useSetupText } from './text.ts';

const SAMPLES = { mixed: '한', jamo: 'ㄱ', syllables: '가' };

interface Props {
  decks: readonly Deck[];
  withDrills: boolean;
  value: string;
  onChange: (source: string) => void;
}

export function SourceChoices({ decks, withDrills, value, onChange }: Props): ReactElement {
  const text = useSetupText();
  const language = useSetting('language');
  const drills = DRILLS.map((drill): Choice<string> => ({
    value: drill,
    label: text(drill),
    picture: (
      <span className={styles.sample} lang="ko" aria-hidden="true">
        {SAMPLES[drill]}
      </span>
    ),
  }));
  const choices = [
    ...(withDrills ? drills : []),
    { value: ALL_WORDS, label: text('words'), picture: <Emoji src={deckIcon(ALL_WORDS)} /> },
    ...decks.map(({ id, names }) => ({
      value: id,
      label: names[language],
      picture: <Emoji src={deckIcon(id)} />,
    })),
  ];
  return <Choices legend={text('source')} choices={choices} value={value} onChange={onChange} />;
}
