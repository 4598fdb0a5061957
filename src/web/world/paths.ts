import { MAP_PATH } from '../state/map-address.ts';

export const ZOO_PATH = '/zoo';
export const QUESTS_PATH = '/quests';

export function visitPath(siteId: string): string {
  return `${ZOO_PATH}/${siteId}`;
}

export function sitePath(siteId: string): string {
  return `/sites/${siteId}`;
}

/** Without the query, a city's page is its inn. */
export function marketPath(cityId: string): string {
  return `${sitePath(cityId)}?at=market`;
}

export function shopPath(cityId: string): string {
  return `${sitePath(cityId)}?at=shop`;
}

/** The map is also the home page. */
export function isMapPath(pathname: string): boolean {
  return ['', MAP_PATH].includes(pathname.replace(/\/+$/, '').toLowerCase());
}
