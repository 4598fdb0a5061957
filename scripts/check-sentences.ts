// Prints each example and grammar sentence that the tests refuse, with the cause: see docs/contributors/words.md.
import { GRAMMAR_POINTS } from '../src/content/grammar/index.ts';
import { pointFaults } from '../src/content/grammar/testing/sentences.ts';
import type { DeckEntry } from '../src/content/words/deck.ts';
import { BUILT_IN_DECKS } from '../src/content/words/index.ts';
import {
  exampleFaults,
  FIRST_DECKS,
  LEAST_TAUGHT_SHARE,
  otherWordsOf,
  taughtShareOf,
} from '../src/content/words/testing/sentences.ts';

const GRAMMAR = 'grammar';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A deck's id, its number from 1, or a range such as 3-7. */
function decksNamed(name: string): readonly DeckEntry[] {
  const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(name) ?? [];
  const decks = first
    ? BUILT_IN_DECKS.slice(Number(first) - 1, Number(last))
    : BUILT_IN_DECKS.filter(({ id }) => id === name);
  if (decks.length > 0 || name === GRAMMAR) return decks;
  console.error(
    `There is no deck "${name}". Usage: npx tsx scripts/check-sentences.ts [DECK | N | N-M | ${GRAMMAR}]…`,
  );
  process.exit(2);
}

function deckFaults(deck: DeckEntry): string[] {
  const faults = deck.words.flatMap((entry) =>
    exampleFaults(entry).map((fault) => `${entry.id} ${deck.id} ${entry.ex?.[0] ?? entry.ko} → ${fault}`),
  );
  const share = taughtShareOf([deck]);
  if (share >= LEAST_TAUGHT_SHARE || BUILT_IN_DECKS.indexOf(deck) < FIRST_DECKS) return faults;
  const late = otherWordsOf(deck).flatMap(({ entry, text, taught }) =>
    taught ? [] : `${text} (${entry.id})`,
  );
  return [
    ...faults,
    `${deck.id} → only ${percent(share)} of the other words are taught by then. Not: ${late.join(', ')}`,
  ];
}

const names = process.argv.slice(2);
const decks = names.length > 0 ? names.flatMap(decksNamed) : BUILT_IN_DECKS;
const points = names.length === 0 || names.includes(GRAMMAR) ? GRAMMAR_POINTS : [];
const faults = [
  ...decks.flatMap(deckFaults),
  ...points.flatMap((point) => pointFaults(point).map((fault) => `${GRAMMAR} ${point.id} ${fault}`)),
];
for (const fault of faults) console.log(fault);

console.log(`${faults.length} faults in ${decks.length} decks and ${points.length} grammar points.`);
const later = decks.filter((deck) => BUILT_IN_DECKS.indexOf(deck) >= FIRST_DECKS);
if (later.length > 0)
  console.log(`Other words taught by then, past deck ${FIRST_DECKS}: ${percent(taughtShareOf(later))}`);
process.exitCode = faults.length > 0 ? 1 : 0;
