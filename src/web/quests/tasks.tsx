import type { ReactElement } from 'react';
import { at } from '../../rules/lists.ts';
import type { Option, Row, Task } from '../../rules/quests/quest.ts';
import { MonsterArt } from '../art/monsters/monster-art.tsx';
import { playCue } from '../audio/sound.ts';
import { useSetting } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Emoji } from '../ui/emoji.tsx';
import { Icon } from '../ui/icon.tsx';
import { PICTURES } from './pictures.ts';
import styles from './tasks.module.css';
import { useQuestText } from './text.ts';

const MONEY = [100, 500, 1000, 5000, 10_000, 50_000];
const MOST_WON = 999_900;
const NONE = -1;

type Answer = readonly number[];

interface Controls {
  answer: Answer;
  onChange: (answer: Answer) => void;
}

export function blankAnswer(task: Task): Answer {
  if (task.kind === 'pick') return task.rows.map(() => NONE);
  if (task.kind === 'give') return task.options.map(() => 0);
  return task.kind === 'clock' ? [12, 0] : [0];
}

export function isComplete(task: Task, answer: Answer): boolean {
  return task.kind === 'pick' ? !answer.includes(NONE) : answer.some((value) => value > 0);
}

const digital = (answer: Answer): string => `${at(answer, 0)}:${String(at(answer, 1)).padStart(2, '0')}`;

export function useAnswerText(task: Task, answer: Answer): string {
  const text = useQuestText();
  const language = useSetting('language');
  switch (task.kind) {
    case 'pick':
      return task.rows.map(({ options }, row) => at(options, at(answer, row)).label[language]).join(', ');
    case 'give':
      return task.options
        .flatMap(({ label }, index) => (answer[index] ? `${label[language]} × ${answer[index]}` : []))
        .join(', ');
    case 'pay':
      return text('won', { amount: at(answer, 0) });
    case 'clock':
      return digital(answer);
    case 'dial':
      return answer.join();
  }
}

function Face({ option: { picture, monster, label } }: { option: Option }): ReactElement {
  const url = picture && PICTURES[picture];
  return (
    <>
      {monster && <MonsterArt monster={monster} className={styles.monster} />}
      {url && <Emoji src={url} size={44} />}
      <span>{label[useSetting('language')]}</span>
    </>
  );
}

function Pick({ rows, answer, onChange }: Controls & { rows: readonly Row[] }): ReactElement {
  const text = useQuestText();
  return (
    <>
      {rows.map(({ ask, options }, row) => (
        <fieldset key={ask} className={styles.task}>
          <legend>{text(ask)}</legend>
          <div className={styles.shelf}>
            {options.map((option, index) => (
              <label key={option.label.en} className={styles.tile} data-chosen={answer[row] === index}>
                <input
                  className="visually-hidden"
                  type="radio"
                  name={ask}
                  checked={answer[row] === index}
                  onChange={() => {
                    playCue('click');
                    onChange(answer.with(row, index));
                  }}
                />
                <Face option={option} />
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

function Give({
  options,
  most,
  answer,
  onChange,
}: Controls & { options: readonly Option[]; most: number }): ReactElement {
  const text = useQuestText();
  const language = useSetting('language');
  const add = (index: number, step: number): void => {
    playCue('click');
    onChange(answer.with(index, Math.min(most, at(answer, index) + step)));
  };
  return (
    <div className={styles.shelf}>
      {options.map((option, index) => {
        const [name, count] = [option.label[language], at(answer, index)];
        return (
          <div key={name} className={styles.stock}>
            <button
              type="button"
              className={styles.tile}
              data-chosen={count > 0}
              aria-label={text('more', { name })}
              onClick={() => add(index, 1)}
            >
              <Face option={option} />
            </button>
            <output className={styles.count}>{count > 0 && count}</output>
            {count > 0 && (
              <button
                type="button"
                className={styles.less}
                aria-label={text('less', { name })}
                onClick={() => add(index, -1)}
              >
                <Icon name="minus" />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Pay({ answer, onChange }: Controls): ReactElement {
  const text = useQuestText();
  const paid = at(answer, 0);
  return (
    <>
      <div className={styles.purse}>
        {MONEY.map((amount) => (
          <button
            key={amount}
            type="button"
            data-won={amount}
            onClick={() => {
              playCue('coins');
              onChange([Math.min(MOST_WON, paid + amount)]);
            }}
          >
            {text('won', { amount })}
          </button>
        ))}
      </div>
      <p className={styles.total}>
        <output>{text('won', { amount: paid })}</output>
        <Button size="small" disabled={paid === 0} onClick={() => onChange([0])}>
          {text('takeBack')}
        </Button>
      </p>
    </>
  );
}

function Clock({ answer, onChange }: Controls): ReactElement {
  const text = useQuestText();
  const [hour, minute] = [at(answer, 0), at(answer, 1)];
  const hands = [
    { name: text('hours'), turn: (step: number) => [((hour + step + 11) % 12) + 1, minute] },
    { name: text('minutes'), turn: (step: number) => [hour, (minute + step * 5 + 60) % 60] },
  ];
  return (
    <div className={styles.clock}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="46" />
        {Array.from({ length: 12 }, (_, mark) => (
          <path key={mark} d="M0-41v5" strokeWidth="2" transform={`rotate(${mark * 30})`} />
        ))}
        <path d="M0 3v-26" strokeWidth="6" transform={`rotate(${hour * 30 + minute / 2})`} />
        <path d="M0 4v-38" strokeWidth="3" transform={`rotate(${minute * 6})`} />
      </svg>
      <div>
        <output>{digital(answer)}</output>
        {hands.map(({ name, turn }) => (
          <p key={name}>
            <Button size="small" aria-label={text('less', { name })} onClick={() => onChange(turn(-1))}>
              <Icon name="minus" />
            </Button>
            {name}
            <Button size="small" aria-label={text('more', { name })} onClick={() => onChange(turn(1))}>
              <Icon name="plus" />
            </Button>
          </p>
        ))}
      </div>
    </div>
  );
}

/** The things, money, clock or keypad with which a request is answered. */
export function TaskControls({ task, ...controls }: Controls & { task: Task }): ReactElement {
  const text = useQuestText();
  if (task.kind === 'pick') return <Pick rows={task.rows} {...controls} />;
  return (
    <fieldset className={styles.task}>
      <legend>{text(task.kind)}</legend>
      {task.kind === 'give' && <Give options={task.options} most={task.most} {...controls} />}
      {task.kind === 'pay' && <Pay {...controls} />}
      {task.kind === 'clock' && <Clock {...controls} />}
      {task.kind === 'dial' && (
        <input
          className={styles.dial}
          aria-label={text('dial')}
          inputMode="numeric"
          autoComplete="off"
          maxLength={4}
          value={at(controls.answer, 0) || ''}
          onChange={({ target }) => controls.onChange([Number(target.value.replace(/\D/g, ''))])}
        />
      )}
    </fieldset>
  );
}
