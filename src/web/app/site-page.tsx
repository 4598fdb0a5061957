import { lazy, type ReactElement } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { useErrorText } from '../api/error-text.ts';
import { useEndpoint } from '../api/queries.ts';
import { ApiError } from '../api/request.ts';
import { useCommonText } from '../i18n/common.ts';
import { defineText } from '../i18n/text.ts';
import { Button } from '../ui/button.tsx';
import { Loading, Message } from '../ui/states.tsx';
import { siteOnMap } from '../state/map-address.ts';
import { BackToMap } from '../ui/back-to-map.tsx';

const QuizPage = lazy(() => import('../world/activities/quiz/quiz-page.tsx'));
const FestivalPage = lazy(() => import('../world/activities/festival/festival-page.tsx'));
const HeroVisit = lazy(() => import('../world/activities/hero-visit.tsx'));
const GearShop = lazy(() => import('../world/activities/gear-shop.tsx'));
const MarketPage = lazy(() => import('../zoo/trade/market-page.tsx'));
const LaboratoryPage = lazy(() => import('../zoo/breeding/laboratory-page.tsx'));

const useText = defineText('site-page', {
  shut: { en: 'The way is shut', fr: 'La route est barrée' },
});

/** The inside of a site. One that has none is shown on the map. */
export default function SitePage(): ReactElement {
  const text = useText();
  const common = useCommonText();
  const describe = useErrorText();
  const { id = '' } = useParams();
  const [query] = useSearchParams();
  // The site stays known when a later look finds it gone, so a festival's end interrupts no run.
  const { data: site, error, refetch } = useEndpoint('GET /api/sites/:id', { params: { id } });
  if (!site && !error) return <Loading />;
  if (!site) {
    return (
      <Message mood="think" title={text('shut')}>
        <p>{describe(error)}</p>
        {error instanceof ApiError && error.isTemporary && (
          <Button onClick={() => void refetch()}>{common('retry')}</Button>
        )}
        <BackToMap tone="primary" otherwise="/map" />
      </Message>
    );
  }
  if (site.interactive) {
    const { type, theme, event } = site;
    if (type === 'quiz' && theme) return <QuizPage site={site} theme={theme} />;
    if (theme && event) return <FestivalPage site={site} theme={theme} event={event} />;
    if (type === 'laboratory') return <LaboratoryPage site={site} />;
    if (type === 'city' && query.get('at') === 'market') return <MarketPage city={site} />;
    if (type === 'city' && query.get('at') === 'shop') return <GearShop city={site} />;
    if (type === 'lair' || type === 'city') return <HeroVisit site={site} />;
  }
  return <Navigate to={siteOnMap(site.id)} replace />;
}
