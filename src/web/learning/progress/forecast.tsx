import seedling from 'emoji:seedling';
import calendar from 'emoji:spiral-calendar';
import type { ReactElement } from 'react';
import type { Progress } from '../../../api/progress.ts';
import { DIRECTIONS } from '../../../rules/learning/memory/terms.ts';
import { at, sum } from '../../../rules/lists.ts';
import { useCommonText } from '../../i18n/common.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { dayOfDate, useDayFormat } from './dates.ts';
import { Plot, roundTop } from './plot.tsx';
import styles from './progress.module.css';
import { FiguresTable, Invitation, Section } from './section.tsx';
import { useProgressText } from './text.ts';

export function Forecast({ forecast, words }: Pick<Progress, 'forecast' | 'words'>): ReactElement {
  const text = useProgressText();
  const common = useCommonText();
  const formatDay = useDayFormat();
  const totals = forecast.map(({ interpreter, translator }) => interpreter + translator);
  if (sum(totals) + words.learning + words.learned === 0) {
    return (
      <Section icon={calendar} title={text('forecast')}>
        <Invitation icon={seedling} words={text('forecastNone')}>
          <ButtonLink size="small" to="/review">
            {text('learn')}
          </ButtonLink>
        </Invitation>
      </Section>
    );
  }

  const top = roundTop(Math.max(...totals));
  const dateAt = (index: number): string =>
    index === 0 ? text('today') : formatDay(dayOfDate(at(forecast, index).date));
  const summary = text('forecastSummary', {
    today: at(totals, 0),
    week: sum(totals.slice(0, 7)),
    month: sum(totals),
  });
  return (
    <Section icon={calendar} title={text('forecast')}>
      <p aria-hidden="true">{summary}</p>
      <div className={styles.forecast}>
        <Plot
          description={summary}
          levels={[top, top / 2, 0].map(String)}
          dates={[0, Math.floor(forecast.length / 2), forecast.length - 1].map(dateAt)}
        >
          <div className={styles.bars}>
            {forecast.map((day, index) => (
              <span key={day.date} title={`${dateAt(index)} · ${at(totals, index)}`}>
                {DIRECTIONS.map((mode) => (
                  <i key={mode} data-mode={mode} style={{ height: `${(100 * day[mode]) / top}%` }} />
                ))}
              </span>
            ))}
          </div>
        </Plot>
        <p aria-hidden="true">
          {DIRECTIONS.map((mode) => (
            <span key={mode}>
              <i data-mode={mode} /> {common(mode)}
            </span>
          ))}
        </p>
      </div>
      <FiguresTable
        caption={text('forecast')}
        columns={[text('date'), ...DIRECTIONS.map((mode) => common(mode))]}
        rows={forecast.map((day, index) => [dateAt(index), ...DIRECTIONS.map((mode) => day[mode])])}
      />
    </Section>
  );
}
