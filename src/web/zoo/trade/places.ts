export const TRADE_PLACES = {
  site: (id: string): string => `/sites/${id}`,
  /** A city's page is its inn unless told. */
  market: (id: string): string => `/sites/${id}?at=market`,
};
