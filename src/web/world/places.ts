export const MAP_PATH = '/map';

/** The map is also the home page. */
export function isMapPath(pathname: string): boolean {
  return ['', MAP_PATH].includes(pathname.replace(/\/+$/, '').toLowerCase());
}
