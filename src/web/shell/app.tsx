import { lazy, type ReactElement, Suspense } from 'react';
import { Route, Routes, useLocation } from 'react-router';
import { useCommonText } from '../i18n/common.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Loading, Message } from '../ui/states.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { Layout } from './layout.tsx';
import { useShellText } from './text.ts';
import { useTitle } from './use-title.ts';

const MapPage = lazy(() => import('../world/map-page.tsx'));
const PlayPage = lazy(() => import('../typhoon/play-page.tsx'));
const DuelPages = lazy(() => import('../duel/duel-pages.tsx'));
const DecksPages = lazy(() => import('../decks/decks-pages.tsx'));
const HeroPage = lazy(() => import('../character/hero-page.tsx'));
const LessonsPages = lazy(() => import('../learning/lessons/lessons-pages.tsx'));
const ReviewPage = lazy(() => import('../learning/review/review-page.tsx'));
const ProgressPage = lazy(() => import('../learning/progress/progress-page.tsx'));
const SitePage = lazy(() => import('../world/activities/site-page.tsx'));
const OwnZooPage = lazy(() => import('../zoo/own-zoo-page.tsx'));
const VisitPage = lazy(() => import('../zoo/visit-page.tsx'));
const SettingsPage = lazy(() => import('../settings/settings-page.tsx'));

function LostPage(): ReactElement {
  const text = useShellText();
  useTitle(text('lostTitle'));
  return (
    <Message mood="think" title={text('lostTitle')}>
      <p>{text('lost')}</p>
      <ButtonLink tone="primary" to="/">
        {useCommonText()('home')}
      </ButtonLink>
    </Message>
  );
}

export function App(): ReactElement {
  const { pathname } = useLocation();
  return (
    <>
      <Layout>
        <CrashGuard key={pathname}>
          <Suspense fallback={<Loading />}>
            <Routes>
              <Route index element={<MapPage />} />
              <Route path="map" element={<MapPage />} />
              <Route path="play" element={<PlayPage />} />
              <Route path="duel/*" element={<DuelPages />} />
              <Route path="decks/*" element={<DecksPages />} />
              <Route path="hero" element={<HeroPage />} />
              <Route path="lessons/*" element={<LessonsPages />} />
              <Route path="review" element={<ReviewPage />} />
              <Route path="progress" element={<ProgressPage />} />
              <Route path="sites/:id" element={<SitePage />} />
              <Route path="zoo" element={<OwnZooPage />} />
              <Route path="zoo/:siteId" element={<VisitPage />} />
              <Route path="settings" element={<SettingsPage />} />
              <Route path="*" element={<LostPage />} />
            </Routes>
          </Suspense>
        </CrashGuard>
      </Layout>
      <Toasts />
    </>
  );
}
