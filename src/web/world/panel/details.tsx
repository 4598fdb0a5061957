import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import type { Site } from '../../../api/world.ts';
import type { Animal } from '../../../api/zoo-animals.ts';
import type { SiteType } from '../../../rules/world/site.ts';
import { AnimalPortrait } from '../../art/iso/species/animal-portrait.tsx';
import { useCommonText } from '../../i18n/common.ts';
import { useSetting } from '../../state/settings.ts';
import { formatWait } from '../../ui/duration.ts';
import { Loading } from '../../ui/states.tsx';
import { DangerGauge } from '../sites/danger-gauge.tsx';
import { useVisitorsOf } from '../sites/visitor-text.ts';
import { nameOfBreed } from '../../character/goods-names.ts';
import { BREEDS_SHOWN } from '../tuning.ts';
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

/** A portrait for each breed, as many as fit on a line. */
function Breeds({ animals }: { animals: readonly Animal[] }): ReactElement {
  const language = useSetting('language');
  const breeds = new Map(animals.map((animal) => [nameOfBreed(animal, language), animal]));
  return (
    <ul className={styles.menagerie}>
      {[...breeds].slice(0, BREEDS_SHOWN).map(([name, { species, coat, awake }]) => (
        <li key={name} title={name}>
          <AnimalPortrait species={species} coat={coat} asleep={!awake} size={46} />
          <span className="visually-hidden">{name}</span>
        </li>
      ))}
    </ul>
  );
}

function ZooDetails({ site }: Props): ReactElement {
  const text = usePanelText();
  const common = useCommonText();
  const { owner, popularity, halo, level = 1, animals = [], visitorsPerDay = 0 } = site;
  const keeper = owner?.kind === 'bot' ? text('botKeeper', { name: owner.name }) : owner?.name;
  return (
    <>
      {owner?.kind === 'own' && <p>{text('ownZoo')}</p>}
      {animals.length > 0 && <Breeds animals={animals} />}
      <Facts
        rows={[
          [text('keeper'), keeper],
          [text('level'), String(level)],
          [text('animals'), String(animals.length)],
          [text('visitorsADay'), common('number', { value: visitorsPerDay })],
          [text('popularity'), text(halo ? 'withHalo' : 'outOf100', { value: popularity })],
        ]}
      />
    </>
  );
}

function CityDetails({ site: { population = 0, biome, popularity } }: Props): ReactElement {
  const text = usePanelText();
  const common = useCommonText();
  const visitorsOf = useVisitorsOf();
  const visitors = biome && visitorsOf(biome);
  return (
    <Facts
      rows={[
        [text('population'), common('number', { value: population })],
        [text('biome'), biome && text(biome)],
        [text('popularity'), text('outOf100', { value: popularity })],
        [text('visitors'), visitors?.kind],
        [text('budget'), visitors?.budget],
      ]}
    />
  );
}

function LaboratoryDetails({ site }: Props): ReactElement {
  return <DangerGauge of="laboratory" danger={site.danger} />;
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
        [text('ends'), event && formatWait(Date.parse(event.endsAt) - now)],
      ]}
    />
  );
}

function EventDetails(props: Props): ReactElement {
  return (
    <>
      <ThemeDetails {...props} />
      <DangerGauge of="event" danger={props.site.danger} />
    </>
  );
}

/** Loaded on demand, since it brings every monster's drawing. */
const Dwellers = lazy(() => import('./lair-details.tsx'));

function LairDetails({ site }: Props): ReactElement {
  return (
    <Suspense fallback={<Loading />}>
      <Dwellers site={site} />
    </Suspense>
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
  event: EventDetails,
};
