import { type ComponentProps, type ReactElement, useState } from 'react';
import { WORD_LIMITS } from '../../../rules/decks/tuning.ts';
import type { Language } from '../../../rules/language.ts';
import type { Example } from '../../../rules/words/word.ts';
import { Button } from '../../ui/button.tsx';
import { Labelled } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useDecksText } from '../text.ts';
import { useEditorText } from './text.ts';
import styles from './words.module.css';

export function readExamples(read: (name: string) => string[]): Example[] {
  const [fr, en] = [read('examples-fr'), read('examples-en')];
  return read('examples').map((korean, index) => ({ korean, fr: fr[index] ?? '', en: en[index] ?? '' }));
}

interface RowProps {
  example: Example | undefined;
  number: number;
  languages: readonly Language[];
  /** What makes a field type Korean. */
  korean: ComponentProps<'input'>;
  onRemove: () => void;
}

function ExampleRow({ example, number, languages, korean, onRemove }: RowProps): ReactElement {
  const text = useEditorText();
  const words = useDecksText();
  const field = { autoComplete: 'off', maxLength: WORD_LIMITS.example };
  return (
    <div className={styles.example} role="group" aria-label={text('example', { number })}>
      <Labelled label={text('example', { number })}>
        {/* Required: a translation with no sentence would be dropped. */}
        <input
          name="examples"
          required
          autoFocus={!example}
          defaultValue={example?.korean}
          {...field}
          {...korean}
        />
      </Labelled>
      {languages.map((language) => (
        <Labelled key={language} label={text('translation', { language: words(language) })}>
          <input
            name={`examples-${language}`}
            lang={language}
            defaultValue={example?.[language]}
            {...field}
          />
        </Labelled>
      ))}
      <Button size="small" aria-label={text('removeExample', { number })} onClick={onRemove}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

interface Props extends Pick<RowProps, 'languages' | 'korean'> {
  examples: readonly Example[];
  /** Called when a row goes, and takes the focus with it. */
  onRemoved: () => void;
}

/** A word's examples, which `readExamples` reads back from the form. */
export function ExampleFields({ examples, onRemoved, ...shared }: Props): ReactElement {
  const text = useEditorText();
  const [{ rows, made }, setRows] = useState({ rows: [...examples.keys()], made: examples.length });
  const remove = (row: number): void => {
    setRows({ rows: rows.filter((other) => other !== row), made });
    onRemoved();
  };
  return (
    <>
      {rows.map((row, index) => (
        <ExampleRow
          key={row}
          example={examples[row]}
          number={index + 1}
          onRemove={() => remove(row)}
          {...shared}
        />
      ))}
      {rows.length < WORD_LIMITS.examples && (
        <Button
          size="small"
          className={styles.addExample}
          onClick={() => setRows({ rows: [...rows, made], made: made + 1 })}
        >
          <span aria-hidden="true">+</span> {text('addExample')}
        </Button>
      )}
    </>
  );
}
