import basket from 'emoji:basket';
import type { ReactElement } from 'react';
import type { Site } from '../../../api/world.ts';
import { useEndpoint } from '../../api/queries.ts';
import { Panel } from '../../ui/panel.tsx';
import { SiteHeading } from '../../world/activities/site-heading.tsx';
import { Pantry } from './pantry.tsx';
import { useTradeText } from './text.ts';
import { TownMarket } from './town-market.tsx';
import styles from './trade.module.css';
import { Loaded, WithBarn } from './with-barn.tsx';

export default function MarketPage({ city }: { city: Site }): ReactElement {
  const text = useTradeText();
  const query = useEndpoint('GET /api/app/sites/:id/market', { params: { id: city.id } });
  return (
    <Panel className={styles.stack}>
      <SiteHeading site={city} title={text('market')} icon={basket} />
      <WithBarn>
        {(barn) => (
          <>
            <Loaded query={query}>
              {(market) => <TownMarket cityId={city.id} market={market} barn={barn} />}
            </Loaded>
            <Pantry barn={barn} links={['toLaboratory', 'toZoo']} />
          </>
        )}
      </WithBarn>
    </Panel>
  );
}
