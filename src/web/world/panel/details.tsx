import type { ComponentType, ReactElement } from 'react';
import type { Site } from '../../../api/world.ts';
import { MONSTERS_BY_KEY } from '../../../content/monsters/index.ts';
import type { SiteType } from '../../../rules/world/site.ts';
import { useCommonText } from '../../i18n/common.ts';
import { useSetting } from '../../settings/settings.ts';
import { timeLeft } from '../sites/format.ts';
import { useSiteText } from '../sites/text.ts';
import styles from './site-panel.module.css';
import { usePanelText } from './text.ts';

interface Props {
  site: Site;
  /** The server's time. */
  now: number;
}

/** Labels and their values. One with no value is left out. */
function Facts({ rows }: { rows: [label: string, value: string | undefined][] }): ReactElement {
  return (
    <dl className={styles.facts}>
      {rows.map(
        ([label, value]) =>
          value !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function ZooDetails({ site: { owner, popularity } }: Props): ReactElement {
  const text = usePanelText();
  const keeper = owner?.kind === 'bot' ? text('botKeeper', { name: owner.name }) : owner?.name;
  return (
    <>
      {owner?.kind === 'own' && <p>{text('ownZoo')}</p>}
      <Facts
        rows={[
          [text('keeper'), keeper],
          [text('popularity'), text('outOf100', { value: popularity })],
        ]}
      />
    </>
  );
}

function CityDetails({ site: { population = 0, biome, popularity } }: Props): ReactElement {
  const text = usePanelText();
  const common = useCommonText();
  return (
    <Facts
      rows={[
        [text('population'), common('number', { value: population })],
        [text('biome'), biome && text(biome)],
        [text('popularity'), text('outOf100', { value: popularity })],
      ]}
    />
  );
}

function LaboratoryDetails({ site }: Props): ReactElement {
  const text = usePanelText();
  return <Facts rows={[[text('danger'), text('outOf100', { value: site.danger })]]} />;
}

function DojoDetails(): ReactElement {
  return <p>{usePanelText()('dojo')}</p>;
}

function DuelDetails(): ReactElement {
  return <p>{usePanelText()('duel')}</p>;
}

/** A quiz has a theme, and a festival a timer too. */
function ThemeDetails({ site: { theme, event }, now }: Props): ReactElement {
  const text = usePanelText();
  const language = useSetting('language');
  return (
    <Facts
      rows={[
        [text('theme'), theme?.name[language]],
        [text('ends'), event && timeLeft(Date.parse(event.endsAt) - now)],
      ]}
    />
  );
}

function LairDetails({ site: { monsters = [] } }: Props): ReactElement {
  const text = useSiteText();
  const language = useSetting('language');
  return (
    <Facts
      rows={monsters.map((key) => {
        const { names, minLevel, maxLevel } = MONSTERS_BY_KEY[key];
        return [names[language], text('levels', { min: minLevel, max: maxLevel })];
      })}
    />
  );
}

/** What the panel shows of each type of site, between its name and its actions. */
export const SITE_DETAILS: Record<SiteType, ComponentType<Props>> = {
  zoo: ZooDetails,
  city: CityDetails,
  laboratory: LaboratoryDetails,
  dojo: DojoDetails,
  quiz: ThemeDetails,
  duel: DuelDetails,
  lair: LairDetails,
  event: ThemeDetails,
};
