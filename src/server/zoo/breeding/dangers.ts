import { In, type EntityManager } from 'typeorm';
import type { Site } from '../../../api/world.ts';
import { dangerAt, type Laboratory } from '../../../rules/zoo/breeding/danger.ts';
import { pausedUntil } from '../../../rules/zoo/breeding/festivals.ts';
import { CATASTROPHE, EVENT_DANGER } from '../../../rules/zoo/breeding/tuning.ts';
import { SiteRow } from '../../world/entities/site.entity.ts';
import type { Viewer } from '../../world/visible-sites.ts';
import { LaboratoryRow } from './entities.ts';

export async function laboratoryOf(
  manager: EntityManager,
  { id, closedUntil }: SiteRow,
): Promise<Laboratory> {
  const row = await manager.findOneBy(LaboratoryRow, { siteId: id });
  return { calmAt: row?.calmAt.getTime() ?? null, closedUntil: closedUntil?.getTime() ?? null };
}

/** Shuts a laboratory, and puts off all its unfinished work by as long. Only under its site's lock. */
export async function close(manager: EntityManager, siteId: string, now: number): Promise<void> {
  await manager.update(SiteRow, siteId, { closedUntil: new Date(now + CATASTROPHE.closedMs) });
  await manager.query(
    `UPDATE breedings SET ready_at = ready_at + $3 * interval '1 millisecond' WHERE site_id = $1 AND ready_at > $2`,
    [siteId, new Date(now), CATASTROPHE.closedMs],
  );
}

function ofFestival(
  { position }: Site,
  { kind, opensAt, endsAt }: NonNullable<Site['event']>,
  now: number,
): Partial<Site> {
  const until = pausedUntil(
    { position, kind, opensAt: Date.parse(opensAt), endsAt: Date.parse(endsAt) },
    now,
  );
  return {
    danger: EVENT_DANGER[kind],
    ...(until !== null && { unavailable: { reason: 'closed', until: new Date(until).toISOString() } }),
  };
}

/** The present danger of the laboratories and festivals among these sites, in one query at most. */
export async function dangersOf(
  { manager, now }: Viewer,
  sites: readonly Site[],
): Promise<Map<string, Partial<Site>>> {
  const details = new Map<string, Partial<Site>>();
  for (const site of sites) if (site.event) details.set(site.id, ofFestival(site, site.event, now));
  const ids = sites
    .filter(({ type, interactive }) => type === 'laboratory' && interactive)
    .map(({ id }) => id);
  const used = ids.length > 0 ? await manager.findBy(LaboratoryRow, { siteId: In(ids) }) : [];
  for (const { siteId, calmAt } of used)
    details.set(siteId, { danger: dangerAt({ calmAt: calmAt.getTime() }, now) });
  return details;
}
