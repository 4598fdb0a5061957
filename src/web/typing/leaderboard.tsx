import trophy from 'emoji:trophy';
import { type ReactElement, useState } from 'react';
import { TIMED_LENGTHS, type TimedLength } from '../../rules/typing/options.ts';
import { useEndpoint } from '../api/queries.ts';
import boards from '../duel/lobby/records.module.css';
import { useCommonText } from '../i18n/common.ts';
import { EmptyState, Section } from '../learning/progress/section.tsx';
import { Choices } from '../ui/choices.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { useLengthName, useTypingText } from './text.ts';

export function Leaderboard({ first = '30s' }: { first?: TimedLength }): ReactElement {
  const text = useTypingText();
  const common = useCommonText();
  const lengthName = useLengthName();
  const [length, setLength] = useState(first);
  const { data, error, refetch } = useEndpoint('GET /api/app/typing-leaderboard', { query: { length } });
  const lengths = (
    <Choices
      legend={text('length')}
      choices={TIMED_LENGTHS.map((value) => ({ value, label: lengthName(value) }))}
      value={length}
      onChange={setLength}
    />
  );
  return (
    <Section icon={trophy} title={text('leaderboard')} controls={lengths}>
      {!data && (error ? <ErrorNote error={error} onRetry={() => void refetch()} /> : <Loading />)}
      {data?.length === 0 && <EmptyState words={text('nobody')} />}
      {data && data.length > 0 && (
        <table className={boards.standings}>
          <thead>
            <tr>
              {(['rank', 'name', 'speed', 'accuracy'] as const).map((column) => (
                <th key={column} scope="col">
                  {text(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.map(({ rank, name, speed, accuracy, isMe }, index) => (
              <tr key={index} data-me={isMe}>
                <td>
                  <b data-rank={rank}>{rank}</b>
                </td>
                <th scope="row">
                  {name} {isMe && <small>({text('you')})</small>}
                </th>
                <td>{speed}</td>
                <td>{common('percent', { value: accuracy })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{text('boardRules')}</p>
    </Section>
  );
}
