import type { Site, Unavailable } from '../../api/world.ts';
import type { Den } from '../../content/monsters/dens.ts';
import { BUILT_IN_DECKS } from '../../content/words/index.ts';
import { toIso } from '../../rules/world/grid.ts';
import type { Viewer, VisibleSite } from './visible-sites.ts';

const THEMES = new Map(BUILT_IN_DECKS.map(({ id, name }) => [id, { id, name }]));

/** If a site is both being set up and closed, gives the reason that lasts longer. */
function unavailabilityOf({ opensAt, closedUntil }: VisibleSite, now: number): Unavailable | null {
  const opening = opensAt?.getTime() ?? now;
  const reopening = closedUntil?.getTime() ?? now;
  const until = Math.max(opening, reopening);
  if (until <= now) return null;
  return { reason: reopening > opening ? 'closed' : 'preparing', until: new Date(until).toISOString() };
}

/** A zoo is empty until a later feature adds its details. */
function describeZoo({ ownerId, ownerName, traits }: VisibleSite, playerId: string): Partial<Site> {
  const kind = ownerId === null ? 'bot' : ownerId === playerId ? 'own' : 'player';
  return { owner: { kind, name: ownerName ?? traits.keeper ?? '' }, visitorsPerDay: 0, animals: [] };
}

function describeEvent({ traits: { eventKind }, opensAt, endsAt }: VisibleSite): Site['event'] {
  if (!eventKind || !opensAt || !endsAt) return undefined;
  return { kind: eventKind, opensAt: opensAt.toISOString(), endsAt: endsAt.toISOString() };
}

function describeDen({ monsters, ...den }: Den): Partial<Site> {
  return { den, monsters: [...monsters] };
}

export function describeSite(site: VisibleSite, { playerId, now }: Viewer, den?: Den): Site {
  const {
    id,
    type,
    name,
    romanised,
    x,
    y,
    size,
    door,
    visibility,
    interactive,
    popularity,
    danger,
    strength,
  } = site;
  const { landmark, population, biome, theme } = site.traits;
  const iso = toIso(site);
  return {
    id,
    type,
    name,
    romanised,
    position: { x, y },
    iso_x: iso.x,
    iso_y: iso.y,
    // The depth of its base's centre.
    z_index: x + y + size,
    visibility,
    interactive,
    popularity,
    danger,
    size,
    door,
    unavailable: unavailabilityOf(site, now),
    landmark,
    population,
    biome,
    theme: theme === undefined ? undefined : THEMES.get(theme),
    event: describeEvent(site),
    ...(strength !== null && { strength }),
    ...(den && describeDen(den)),
    ...(type === 'zoo' && describeZoo(site, playerId)),
  };
}
