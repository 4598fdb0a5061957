import type { ExportedWord } from '../write-deck.ts';

const BARE = { koreanVariants: [], examples: [], note: null, theme: null };

/** What `scripts/check-anki.py` sends through Anki. Run it again after a change here. */
export const EXPORTED_WORDS: readonly ExportedWord[] = [
  { ...BARE, id: 'pear', korean: '배', meanings: { fr: [], en: ['pear'] }, theme: 'Fruits_2 & co' },
  {
    id: 'boat',
    korean: '배',
    koreanVariants: ['선박', '보트'],
    meanings: { fr: ['bateau, navire'], en: ['boat', 'ship (large)'] },
    examples: [
      { korean: '배를 타요.', fr: 'Je prends le bateau.', en: 'I take the "boat".' },
      { korean: '배가 커요.', fr: '', en: '' },
    ],
    note: 'a <b> & c | [EN] [sound:x] **d**; =1',
    theme: 'En mer',
  },
  { ...BARE, id: 'want', korean: '-고 싶다', meanings: { fr: ['vouloir'], en: [] }, note: 'après un verbe' },
];
