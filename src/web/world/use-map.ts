import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Site } from '../../api/world.ts';
import { seasonAt, timeOfDayAt } from '../../rules/world/calendar.ts';
import { keyOf, type Point, regionOf } from '../../rules/world/grid.ts';
import { call } from '../api/client.ts';
import { ApiError } from '../api/request.ts';
import { playCue } from '../audio/sound.ts';
import type { Weather } from '../iso/look.ts';
import { useSetting } from '../state/settings.ts';
import { createStore, type Source } from '../state/store.ts';
import { type Address, readAddress } from './address.ts';
import type { Board } from './board/board.ts';
import { flyToSite, homeView, keepClearOfSheet, middleOfSite } from './camera.ts';
import { feedBoard } from './data/feed-board.ts';
import type { FeedState, RegionFeed } from './data/region-feed.ts';
import { type KnownWorld, useRegionFeed, useSeenRegions, useServerTime } from './data/use-world.ts';
import { captionsIn, useSiteText } from './sites/text.ts';
import { SITE_ZOOM } from './tuning.ts';
import { useAddress } from './use-address.ts';
import { type CanvasStatus, useCanvas, useCanvasEvent } from './use-canvas.ts';
import { type Selection, useSelection } from './use-selection.ts';

/** All that the map's HUD reads and does. */
export interface LiveMap extends Selection {
  readonly board: Board | null;
  readonly status: CanvasStatus;
  readonly world: KnownWorld;
  readonly now: number;
  readonly weather: Weather;
  /** The regions clear of fog. New ones stay covered until the player reveals them. */
  readonly discovered: readonly Point[];
  readonly feed: RegionFeed;
  readonly feedState: FeedState;
  readonly address: Source<Address>;
  readonly findSite: (siteId: string | null) => Site | undefined;
  readonly goToSite: (site: Site) => void;
  readonly revealRegions: () => void;
}

function weatherOf({ startedAt, regions }: KnownWorld, now: number): Weather {
  const elapsedMs = now - Date.parse(startedAt);
  const storms = regions.filter(({ storm }) => storm);
  return { season: seasonAt(elapsedMs), dayPhase: timeOfDayAt(elapsedMs), storms };
}

function withoutNewRegions({ regions, newRegions }: KnownWorld): Point[] {
  const fresh = new Set(newRegions.map(keyOf));
  return regions.filter((region) => !fresh.has(keyOf(region)));
}

/** Connects the server's world, the board in `host` and the URL. */
export function useMap(fetched: KnownWorld, host: HTMLElement | null): LiveMap {
  const [world, markRegionsSeen] = useSeenRegions(fetched);
  const now = useServerTime(world);
  const weather = useMemo(() => weatherOf(world, now), [world, now]);
  const discovered = useMemo(() => withoutNewRegions(world), [world]);
  const [feed, feedState] = useRegionFeed(world);
  const selection = useSelection(feedState, now);
  const [address] = useState(() => createStore(readAddress(location.search, world.regions)));

  const [board, status] = useCanvas<Board>(host, {
    async load() {
      const { createBoard } = await import('./board/create-board.ts');
      const home = { ...middleOfSite(world.home.site), zoom: SITE_ZOOM };
      return (options) =>
        createBoard({ ...options, homeId: world.home.site.id, view: address.get().view ?? home, weather });
    },
    connect(created, element) {
      const { view } = address.get();
      const disconnect = feedBoard(created, feed);
      created.setDiscovered(discovered);
      const show = (): void => {
        created.setView(view ?? homeView(created, element, world, feed.get()));
        address.set({ ...address.get(), view: created.view() });
      };
      // The home view depends on where the town's sites stand. They arrive before the first picture.
      const stopWaiting = feed.subscribe(() => {
        if (!feed.get().regions.has(keyOf(world.home.region))) return;
        stopWaiting();
        if (!view && address.get().siteId === null) show();
      });
      show();
      return () => {
        stopWaiting();
        disconnect();
      };
    },
  });

  const pick = selection.select;
  const select = useCallback(
    (site: Site | null): void => {
      pick(site);
      address.set({ ...address.get(), siteId: site?.id ?? null });
    },
    [pick, address],
  );
  const findSite = (siteId: string | null): Site | undefined =>
    [...feedState.regions.values()].flatMap(({ sites }) => sites).find(({ id }) => id === siteId);
  const revealRegions = (): void => {
    board?.setDiscovered(world.regions);
    markRegionsSeen();
  };
  const [sought, seek] = useState<{ site: Site } | null>(null);
  const goToSite = (site: Site): void => {
    if (world.newRegions.map(keyOf).includes(keyOf(regionOf(site.position)))) revealRegions();
    select(site.interactive ? site : null);
    seek({ site });
  };

  useAddress(address, (search) => {
    const { view, siteId } = readAddress(search, world.regions);
    if (board && host) board.setView(view ?? homeView(board, host, world, feedState));
    address.set({ view: board?.view() ?? view, siteId });
    if (siteId === null) return pick(null);
    const isStillWanted = (): boolean => address.get().siteId === siteId;
    call('GET /api/sites/:id', { params: { id: siteId } }).then(
      (site) => isStillWanted() && (view && site.interactive ? select(site) : goToSite(site)),
      (error: unknown) => isStillWanted() && error instanceof ApiError && !error.isTemporary && select(null),
    );
  });

  useCanvasEvent(board, 'VIEW_CHANGED', ({ view }) => address.set({ ...address.get(), view }));
  useCanvasEvent(board, 'SITE_SELECTED', ({ siteId }) => {
    const site = findSite(siteId);
    // A click on open land leaves the panel open: it stays until it is closed.
    if (!site || !board || !host) return;
    playCue(site.unavailable ? 'wrongKey' : 'click');
    select(site);
    keepClearOfSheet(board, host, site);
  });

  const selectedId = selection.site?.id ?? null;
  useEffect(() => {
    board?.select(selectedId);
  }, [board, selectedId]);
  const text = useSiteText();
  const language = useSetting('language');
  useEffect(() => {
    board?.setCaptions(captionsIn(text, language));
  }, [board, text, language]);
  useEffect(() => {
    board?.setWeather(weather);
  }, [board, weather]);
  useEffect(() => {
    board?.setDiscovered(discovered);
  }, [board, discovered]);
  // A site may be asked for before the board has loaded.
  useEffect(() => {
    if (sought && board && host) flyToSite(board, host, sought.site);
  }, [sought, board, host]);

  const actions = { select, findSite, goToSite, revealRegions };
  return {
    ...selection,
    ...actions,
    board,
    status,
    world,
    now,
    weather,
    discovered,
    feed,
    feedState,
    address,
  };
}
