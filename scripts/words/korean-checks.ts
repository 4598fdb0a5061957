import { GRAMMAR_POINTS } from '../../src/content/grammar/index.ts';
import type { WordEntry } from '../../src/content/words/deck.ts';
import { BUILT_IN_DECKS, toWord } from '../../src/content/words/index.ts';
import { analyser } from '../../src/content/words/testing/sentences.ts';
import { createAnalyser } from '../../src/rules/korean/analyse.ts';
import { conjugationOf, type Inflectable } from '../../src/rules/korean/inflect.ts';
import { sum, unique } from '../../src/rules/lists.ts';
import { LEVELS } from '../../src/rules/words/word.ts';
import { toHeadword } from './dictionaries.ts';
import type { Headword, KoreanSources } from './korean-sources.ts';
import { printCount, printShare } from './shares.ts';

const COMMONEST_FORMS = 5000;

/** What the dictionary says instead. Null if it agrees, and undefined if it says nothing. */
type Verdict = string | null | undefined;

const isPredicate = ({ partOfSpeech }: Headword): boolean => /동사|형용사/.test(partOfSpeech);

function among(ours: string, theirs: readonly string[]): Verdict {
  if (theirs.length === 0) return undefined;
  return theirs.includes(toHeadword(ours)) ? null : `${ours}, not ${unique(theirs).join(' or ')}`;
}

function formsNotWritten(word: Inflectable, { forms }: Headword): string[] {
  const own = createAnalyser([word]);
  return [...forms.keys()].filter((form) => own.analyse(form).length === 0);
}

/** Homographs that differ are told apart by their level: an entry is compared with those of its own, if any. */
function closest({ level, polite }: WordEntry, homographs: readonly Headword[]): readonly Headword[] {
  const sameKind = homographs.filter((headword) => isPredicate(headword) === (polite !== undefined));
  const sameLevel = sameKind.filter(
    (headword) => level !== undefined && LEVELS[headword.level - 1] === level,
  );
  return sameLevel.length > 0 ? sameLevel : sameKind;
}

const CHECKS: Readonly<Record<string, (entry: WordEntry, homographs: readonly Headword[]) => Verdict>> = {
  Pronunciation: (entry, homographs) =>
    among(
      entry.say ?? entry.ko,
      closest(entry, homographs).flatMap(({ pronunciations }) => pronunciations),
    ),
  'Polite pronunciation': (entry, homographs) => {
    const { polite = '', sayPolite = polite } = entry;
    const sounds = closest(entry, homographs).flatMap(({ forms }) => forms.get(polite.slice(0, -1)) ?? []);
    return among(sayPolite.slice(0, -1), sounds);
  },
  Conjugation: (entry, homographs) => {
    const missing = homographs
      .filter((headword) => entry.polite && isPredicate(headword) && headword.forms.size > 0)
      .map((headword) => formsNotWritten(toWord(entry), headword));
    if (missing.length === 0) return undefined;
    return missing.some(({ length }) => length === 0)
      ? null
      : `cannot write ${unique(missing.flat()).join(', ')}`;
  },
  Level: ({ level = 'none' }, homographs) =>
    homographs.every((headword) => headword.level === 0)
      ? undefined
      : among(
          level,
          homographs.map((headword) => LEVELS[headword.level - 1] ?? 'none'),
        ),
};

/** Whether one of the forms that the dictionary gives, taken as the polite one, yields all the others. */
function conjugates(headword: Headword): boolean {
  const partOfSpeech = headword.partOfSpeech.includes('동사') ? 'verb' : 'adjective';
  return [...headword.forms.keys()]
    .map((form) => ({ korean: headword.korean, partOfSpeech, polite: `${form}요` }))
    .some((word) => conjugationOf(word) !== null && formsNotWritten(word, headword).length === 0);
}

/** Prints each disagreement, then the shares that agree. False if a sentence is someone else's. */
export function reportKorean({ headwords, sentences, frequencies }: KoreanSources): boolean {
  const entries = BUILT_IN_DECKS.flatMap(({ words }) => words);
  const checks = Object.entries(CHECKS).map(([label, check]) => {
    const verdicts = entries.map((entry) => {
      const verdict = check(entry, headwords.get(toHeadword(entry.ko)) ?? []);
      if (verdict) console.log(`${entry.id} ${entry.ko}: ${label}: ${verdict}`);
      return verdict;
    });
    return {
      label,
      outcomes: verdicts.flatMap((verdict) => (verdict === undefined ? [] : verdict === null)),
    };
  });

  const spellings = new Set(entries.map(({ ko }) => toHeadword(ko)));
  const beginner = [...headwords].flatMap(([spelling, all]) =>
    all.some(({ level }) => level === 1) ? spelling : [],
  );
  console.log(
    `Beginner words with no entry: ${beginner.filter((word) => !spellings.has(word)).join(', ') || 'none'}`,
  );

  const ranked = [...headwords.values()]
    .flat()
    .filter((word) => isPredicate(word) && word.level > 0 && word.forms.size > 0);
  const unconjugated = ranked.filter((word) => !conjugates(word));
  console.log(
    `Ranked verbs and adjectives with a form not written: ${unconjugated.map(({ korean }) => korean).join(', ') || 'none'}`,
  );

  const ours = [
    ...entries.flatMap(({ id, ex }) => (ex ? { id, korean: ex[0] } : [])),
    ...GRAMMAR_POINTS.flatMap(({ id, sentences: own }) => own.map(({ ko }) => ({ id, korean: ko }))),
  ];
  const copied = ours.filter(({ korean }) => sentences.has(toHeadword(korean)));
  for (const { id, korean } of copied) console.log(`${id} ${korean}: is a sentence of the sources`);

  const commonest = frequencies.slice(0, COMMONEST_FORMS);
  const known = commonest.filter(([text]) => analyser.analyse(text).length > 0);
  const occurrences = (forms: typeof commonest): number => sum(forms.map(([, count]) => count));

  console.log();
  for (const { label, outcomes } of checks) printShare(`${label} agrees`, outcomes);
  printShare(
    'Beginner spellings covered',
    beginner.map((word) => spellings.has(word)),
  );
  printCount(
    'Ranked verbs and adjectives with every form written',
    ranked.length - unconjugated.length,
    ranked.length,
  );
  printCount('Sentences that are in no source', ours.length - copied.length, ours.length);
  printCount('Commonest subtitle forms analysed', known.length, commonest.length);
  printCount('The same, by occurrences', occurrences(known), occurrences(commonest));
  return copied.length === 0;
}
