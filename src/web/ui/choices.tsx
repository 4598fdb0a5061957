import { type ReactElement, type ReactNode, useId } from 'react';
import { playCue } from '../audio/sound.ts';
import styles from './choices.module.css';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';

export interface Choice<T> {
  value: T;
  label: ReactNode;
  detail?: ReactNode;
  picture?: ReactNode;
}

interface Props<T> {
  legend: string;
  choices: readonly Choice<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Cards share a row equally; chips take the room that they need; a scale of six keeps to full rows. */
  look?: 'chips' | 'cards' | 'scale';
  help?: string;
}

/** A group of radio buttons. */
export function Choices<T extends string | number | boolean>(props: Props<T>): ReactElement {
  const { legend, choices, value, onChange, look = 'chips', help } = props;
  const name = useId();
  return (
    <fieldset className={styles.group}>
      <legend>
        {legend} {help && <small>{help}</small>}
      </legend>
      <div className={styles[look]}>
        {choices.map((choice) => (
          <label
            key={String(choice.value)}
            className={classes(styles.choice, choice.value === value && styles.chosen)}
          >
            <input
              className="visually-hidden"
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => {
                playCue('click');
                onChange(choice.value);
              }}
            />
            {choice.picture}
            <span className={styles.words}>
              <strong>{choice.label}</strong>
              {choice.detail && <small>{choice.detail}</small>}
            </span>
            {choice.value === value && (
              <span className={styles.tick}>
                <Icon name="check" />
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
