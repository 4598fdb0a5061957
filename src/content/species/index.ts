export { COAT_ENTRIES } from './coats.ts';
export { SPECIES_ENTRIES } from './entries.ts';
export { speciesOfTheme } from './themes.ts';
