import type { ReactElement } from 'react';
import { LENGTHS } from '../../rules/typing/options.ts';
import { useEndpoint } from '../api/queries.ts';
import { useSetting } from '../state/settings.ts';
import { Select } from '../ui/form.tsx';
import { type Choice, hasWholeTexts, OFFERED_SOURCES } from './choice.ts';
import { useLengthName, useTypingText } from './text.ts';
import styles from './typing.module.css';

interface Props {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

function PassageSelect({ choice, onChange }: Props): ReactElement {
  const text = useTypingText();
  const language = useSetting('language');
  const { data: passages = [] } = useEndpoint('GET /api/app/typing-passages');
  return (
    <Select
      isFilter
      label={text('passage')}
      value={choice.passageId ?? ''}
      options={[
        ['', text('anyPassage')],
        ...passages.map(({ id, level, title }) => [id, `${'★'.repeat(level)} ${title[language]}`] as const),
      ]}
      onChange={(passageId) => onChange({ ...choice, passageId })}
    />
  );
}

export function Options({ choice, onChange }: Props): ReactElement {
  const text = useTypingText();
  const lengthName = useLengthName();
  const isWholeText = hasWholeTexts(choice.source);
  return (
    <div className={styles.options}>
      <Select
        isFilter
        label={text('source')}
        value={choice.source}
        options={OFFERED_SOURCES.map((source) => [source, text(source)])}
        onChange={(source) =>
          onChange({ ...choice, source, ...(hasWholeTexts(source) && { length: 'whole' }) })
        }
      />
      <Select
        isFilter
        label={text('length')}
        value={choice.length}
        options={LENGTHS.filter((length) => isWholeText || length !== 'whole').map((length) => [
          length,
          lengthName(length),
        ])}
        onChange={(length) => onChange({ ...choice, length })}
      />
      {!isWholeText && (
        <Select
          isFilter
          label={text('vocabulary')}
          value={choice.learnedOnly ? 'learned' : 'all'}
          options={[
            ['all', text('allWords')],
            ['learned', text('learnedWords')],
          ]}
          onChange={(words) => onChange({ ...choice, learnedOnly: words === 'learned' })}
        />
      )}
      {choice.source === 'passages' && choice.length === 'whole' && (
        <PassageSelect choice={choice} onChange={onChange} />
      )}
    </div>
  );
}
