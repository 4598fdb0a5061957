// Compares the built-in words with dictionaries: see docs/contributors/words.md.
// A miss is a reason to look again, not a proof of error, so only a copied sentence fails the command.
import type { WordEntry } from '../src/content/words/deck.ts';
import { BUILT_IN_DECKS } from '../src/content/words/index.ts';
import {
  type Dictionaries,
  DictionaryError,
  readDictionaries,
  toHeadword,
  toTerm,
} from './words/dictionaries.ts';
import { reportKorean } from './words/korean-checks.ts';
import { readKoreanSources } from './words/korean-sources.ts';
import { printShare } from './words/shares.ts';

const MAX_GLOSSES_SHOWN = 8;

function compare(entry: WordEntry, { korean, bridge }: Dictionaries) {
  const glosses = korean.get(toHeadword(entry.ko));
  const en = [...(glosses?.en ?? [])];
  const fr = [...(glosses?.fr ?? [])];
  // Only the English that the entry accepts crosses the bridge, so that a homonym lends no support.
  const sharedEnglish = entry.en.map(toTerm).filter((term) => en.includes(term));
  const frenchPrompt = toTerm(entry.fr[0] ?? '');
  const frenchDirect = fr.includes(frenchPrompt);
  return {
    entry,
    glosses: { en, fr },
    headword: glosses !== undefined,
    english: en.includes(toTerm(entry.en[0] ?? '')),
    anyEnglish: sharedEnglish.length > 0,
    frenchDirect,
    french: frenchDirect || sharedEnglish.some((term) => bridge.get(term)?.has(frenchPrompt)),
    // Dictionaries list no polite form of a verb or adjective.
    variants: (entry.also ?? [])
      .filter((variant) => !(entry.polite && variant.endsWith('요')))
      .map((variant) => ({
        variant,
        supported: entry.en.some((answer) => korean.get(toHeadword(variant))?.en.has(toTerm(answer))),
      })),
  };
}

function preview(terms: readonly string[]): string {
  return terms.slice(0, MAX_GLOSSES_SHOWN).join(', ') || 'nothing';
}

function report(dictionaries: Dictionaries): void {
  const results = BUILT_IN_DECKS.flatMap((deck) => deck.words).map((entry) => compare(entry, dictionaries));

  for (const { entry, glosses, headword, english, anyEnglish, french, variants } of results) {
    const miss = (text: string) => console.log(`${entry.id} ${entry.ko}: ${text}`);
    if (!headword) miss('no headword');
    if (headword && !english) {
      miss(
        `English "${entry.en[0]}"${anyEnglish ? '' : ' and every other answer'}, found ${preview(glosses.en)}`,
      );
    }
    if (headword && !french) miss(`French "${entry.fr[0]}", found ${preview(glosses.fr)}`);
    const unsupported = variants.filter(({ supported }) => !supported).map(({ variant }) => variant);
    if (unsupported.length > 0) miss(`also ${unsupported.join(', ')}`);
  }

  const spellings = new Set(results.map(({ entry }) => toHeadword(entry.ko)));
  const levelA = [...dictionaries.levelA];
  console.log(`Level A with no entry: ${levelA.filter((word) => !spellings.has(word)).join(', ') || 'none'}`);

  console.log();
  printShare(
    'Level-A spellings covered',
    levelA.map((word) => spellings.has(word)),
  );
  for (const [label, check] of [
    ['Headword present', 'headword'],
    ['English prompt supported', 'english'],
    ['Some English answer supported', 'anyEnglish'],
    ['French prompt supported directly', 'frenchDirect'],
    ['French prompt supported, with the bridge', 'french'],
  ] as const) {
    printShare(
      label,
      results.map((result) => result[check]),
    );
  }
  printShare(
    'Other Korean answers supported',
    results.flatMap(({ variants }) => variants.map(({ supported }) => supported)),
  );
}

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length > 0) {
  console.error('Usage: npx tsx scripts/check-words.ts <folder of dictionaries>');
  process.exit(2);
}

try {
  const [dictionaries, sources] = [readDictionaries(folder), readKoreanSources(folder)];
  report(dictionaries);
  console.log();
  if (!reportKorean(sources)) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof DictionaryError)) throw error;
  console.error(`${error.message} See docs/contributors/words.md.`);
  process.exitCode = 1;
}
