export const STATS_ANCHOR = 'stats';

/** The parts of the hero's page that other screens lead to. */
export const HERO_PATHS = {
  bestiary: '/hero',
  inn: '/hero?tab=inn',
  gear: '/hero?tab=gear',
  shop: '/hero?tab=shop',
  look: '/hero?tab=look',
  history: '/hero?tab=history',
  ledger: '/hero?tab=ledger',
  stats: `/hero#${STATS_ANCHOR}`,
} as const;
