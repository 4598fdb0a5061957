import { isLanguage, type Language } from '../../language.ts';
import { at, minBy } from '../../lists.ts';
import { afterRomanisation, isRomanisationOf } from '../cells/romanisation.ts';
import { shareOf } from '../table.ts';
import { HANGUL, isKorean, withoutBrackets } from '../text.ts';
import type { AmbiguityCause, ColumnChoice, ColumnRole } from '../word-list.ts';
import { guessLanguage, type LanguageGuess, type Lexicon } from './language-guess.ts';
import { hintOf, type NameHint, namesAMeaning } from './names.ts';
import { holdsSentences, isRepetitive, type Profile, profileOf, wordlikeness } from './profile.ts';

export interface Column {
  readonly name: string | null;
  readonly role: ColumnRole;
  readonly language: Language | null;
  /** Its cells start with the romanisation, as in "mul water". */
  readonly startsRomanised: boolean;
}

export interface Doubt {
  readonly cause: AmbiguityCause;
  readonly columns: readonly number[];
}

export interface Evidence {
  readonly names: readonly (string | null)[];
  /** The sampled rows as plain text, each only as long as it was in the file. */
  readonly rows: readonly (readonly string[])[];
  readonly spills: boolean;
  readonly chosen: readonly ColumnChoice[];
  readonly language: Language;
  readonly lexicon: Lexicon;
}

interface Candidate {
  readonly index: number;
  readonly hint: NameHint | null;
  readonly profile: Profile;
  readonly guess: LanguageGuess;
  readonly romanised: number;
  role: ColumnRole | null;
  language: Language | null;
}

/** Two columns this close in score are a toss-up. */
const CLOSE = 0.85;
const MOST = 0.6;
const NUMERAL =
  /^[영공일이삼사오육칠팔구십백천만억조하나한둘두셋세넷네다섯여곱덟아홉열스물무서른마흔쉰예순든 ]+$/;

function koreanScore(cells: readonly string[], hint: NameHint | null): number {
  const profile = profileOf(cells.map((cell) => (HANGUL.test(withoutBrackets(cell)) ? cell : '')));
  const named = hint === 'korean' ? 4 : hint === 'side' ? 2 : hint === null || hint === 'back' ? 1 : 0.3;
  const look = profile.kind === 'korean' ? 1 : 0.3;
  return wordlikeness(profile) * named * look * (0.5 + 0.5 * shareOf(cells.filter(Boolean), isKorean));
}

/** The columns that could be the Korean, likeliest first. */
function koreanColumns({ names, rows, chosen }: Evidence): number[] {
  const told = chosen.find(({ role }) => role === 'korean');
  if (told && told.column < names.length) return [told.column];
  const scores = names.map((name, index) =>
    chosen.some(({ column }) => column === index)
      ? 0
      : koreanScore(
          rows.map((row) => row[index] ?? ''),
          hintOf(name ?? ''),
        ),
  );
  const best = Math.max(...scores);
  return scores.flatMap((score, index) => (score > 0 && score >= best * CLOSE ? index : []));
}

/** The role that a column's name or look settles; null for text that may be a meaning. */
function evidentRole({ hint, profile }: Candidate): ColumnRole | null {
  const { kind } = profile;
  if (kind === 'id') return 'id';
  if (profile.filled === 0) return 'ignored';
  if (namesAMeaning(hint) && kind !== 'korean' && kind !== 'other_language' && kind !== 'hanja') return null;
  if (hint === 'variants') return kind === 'korean' ? 'variants' : 'note';
  // "Phrase" and "Type" may name anything, so the look has a say.
  if (hint === 'part_of_speech' && kind === 'text' && isRepetitive(profile)) return hint;
  const isOpen =
    hint === null || hint === 'side' || hint === 'back' || hint === 'korean' || hint === 'meaning';
  if (!isOpen && !isLanguage(hint)) return hint;
  if (kind === 'text') return null;
  if (kind !== 'korean') return kind;
  if (profile.sentences >= 0.5 || profile.words >= 1.8) return 'example';
  return isRepetitive(profile) ? 'theme' : 'ignored';
}

function meaningScore({ index, hint, profile, guess, romanised }: Candidate, korean: number): number {
  const named = hint === 'meaning' ? 30 : hint === 'back' || hint === 'side' ? 3 : 1;
  const nearness = 1 - 0.03 * Math.min(10, Math.abs(index - korean - 0.25));
  const familiar = guess.isOther ? 0.2 : 0.6 + 0.4 * guess.familiar;
  return wordlikeness(profile) * named * nearness * familiar * (1 - 0.8 * romanised);
}

/** With no column of plain text, the meanings may be notes, grammar terms, or the digits of numerals. */
function lastResort(candidates: readonly Candidate[], koreans: readonly string[]): Candidate | undefined {
  const counts = shareOf(koreans, (korean) => NUMERAL.test(korean)) >= MOST;
  const usable = candidates.filter(({ hint, profile: { kind, cells } }) => {
    if (hint === 'note' || hint === 'example') return kind === 'text';
    if (hint !== null && hint !== 'side' && hint !== 'back') return false;
    if (kind === 'number') return counts || cells.some((cell) => /\d[^\d.)]|[^\d]\d/.test(cell));
    return (
      kind !== 'id' && kind !== 'theme' && cells.some((cell) => /[a-z]/i.test(cell) && !HANGUL.test(cell))
    );
  });
  return usable.at(-1);
}

/** What a column of text is, once a better one is the meaning. */
function furtherRole(candidate: Candidate, meanings: readonly Candidate[], evidence: Evidence): ColumnRole {
  const { index, hint, profile, guess, romanised } = candidate;
  const first = at(meanings, 0);
  if (isLanguage(hint)) {
    // "English 2" is more meanings, "English sense" something about them.
    const isTaken = meanings.some(({ language }) => language === hint);
    return isTaken && !/^\p{L}+[ _]?\d*$/u.test(evidence.names[index] ?? '') ? 'note' : 'meaning';
  }
  if (romanised >= MOST) return 'romanisation';
  if (guess.isOther) return 'other_language';
  if (hint === 'meaning' && !holdsSentences(profile)) return 'meaning';
  if (holdsSentences(profile) && profile.words > first.profile.words + 1) return hint ? 'note' : 'example';
  if (isRepetitive(profile)) return profile.cells.every((cell) => cell.length <= 3) ? 'ignored' : 'theme';
  const isNewLanguage =
    guess.language !== null && meanings.every(({ language }) => language !== guess.language);
  if (isNewLanguage && profile.filled >= MOST && guess.familiar >= first.guess.familiar / 3) return 'meaning';
  return isSpill(index, meanings, evidence) ? 'meaning' : 'note';
}

/** Unquoted commas push a row's last meanings into cells that other rows lack. */
function isSpill(index: number, meanings: readonly Candidate[], { spills, names, rows }: Evidence): boolean {
  const follows = meanings.some((meaning) => meaning.index === index - 1);
  return spills && follows && !names[index] && rows.some((row) => row.length <= index);
}

function settleMeanings(candidates: readonly Candidate[], korean: number, evidence: Evidence): Doubt[] {
  const doubts: Doubt[] = [];
  const meanings: Candidate[] = [];
  const accept = (candidate: Candidate): void => {
    const { index, hint, guess, profile } = candidate;
    const spilt = profile.filled < MOST || guess.language === null;
    const before = meanings.find((meaning) => meaning.index === index - 1);
    const inherited = spilt && isSpill(index, meanings, evidence) ? before?.language : null;
    const known = candidate.language ?? (isLanguage(hint) ? hint : (inherited ?? guess.language));
    if (!known)
      doubts.push({ cause: guess.isOther ? 'other_language' : 'language_unclear', columns: [index] });
    candidate.role = 'meaning';
    candidate.language = known ?? evidence.language;
    meanings.push(candidate);
  };
  candidates.filter(({ role }) => role === 'meaning').forEach(accept);
  const isTold = meanings.length > 0;
  const open = candidates.filter(({ role }) => role === null);
  const best =
    open.find(({ hint }) => isLanguage(hint)) ?? minBy(open, (candidate) => -meaningScore(candidate, korean));
  if (best && !isTold) accept(best);

  for (const candidate of candidates) {
    const { index, hint, profile } = candidate;
    const isUnsampled = profile.filled === 0 && !evidence.chosen.some(({ column }) => column === index);
    if (isUnsampled && isSpill(index, meanings, evidence)) accept(candidate);
    if (candidate.role !== null) continue;
    candidate.role = furtherRole(candidate, meanings, evidence);
    if (candidate.role === 'meaning') accept(candidate);
    else if (candidate.role === 'note' && best && !isTold && !best.hint && !hint && profile.filled >= MOST) {
      doubts.push({ cause: 'several_meaning_columns', columns: [best.index, index] });
    }
  }
  return doubts;
}

/** Gives each column its role, from what the player chose, then from its name and its cells. */
export function detectColumns(evidence: Evidence): { columns: Column[]; doubts: Doubt[] } {
  const { names, chosen, lexicon } = evidence;
  const rivals = koreanColumns(evidence);
  const [korean = -1] = rivals;
  // Rows written the other way round would blur the columns.
  const rows = evidence.rows.filter((row) => korean < 0 || HANGUL.test(row[korean] ?? ''));
  const koreans = rows.map((row) => withoutBrackets(row[korean] ?? ''));
  const shareOfFilled = (cells: readonly string[], test: (cell: string, korean: string) => boolean): number =>
    cells.filter((cell, row) => cell !== '' && test(cell, at(koreans, row))).length /
    Math.max(1, cells.filter(Boolean).length);

  const candidates = names.map((name, index): Candidate => {
    const profile = profileOf(rows.map((row) => row[index] ?? ''));
    const choice = chosen.findLast(({ column }) => column === index);
    const candidate = {
      index,
      hint: hintOf(name ?? ''),
      profile,
      guess: guessLanguage(profile.cells, lexicon),
      romanised: profile.kind === 'text' ? shareOfFilled(profile.cells, isRomanisationOf) : 0,
      role: null,
      language: choice?.role === 'meaning' ? (choice.language ?? null) : null,
    };
    const told = choice?.role === 'korean' ? 'variants' : choice?.role;
    return { ...candidate, role: index === korean ? 'korean' : (told ?? evidentRole(candidate)) };
  });
  if (korean >= 0 && !candidates.some(({ role }) => role === null || role === 'meaning')) {
    const free = candidates.filter(
      ({ index }) => index !== korean && !chosen.some(({ column }) => column === index),
    );
    const fallback = lastResort(free, koreans);
    if (fallback) fallback.role = null;
  }
  const doubts = settleMeanings(candidates, korean, evidence);
  const areSwapped = rivals.some((index) => at(candidates, index).role === 'meaning');
  if (rivals.length > 1 && !areSwapped) doubts.unshift({ cause: 'several_korean_columns', columns: rivals });

  const columns = candidates.map(({ index, role, language, profile }) => ({
    name: names[index] ?? null,
    role: role ?? 'ignored',
    language,
    startsRomanised:
      role === 'meaning' &&
      rows.length > 1 &&
      shareOfFilled(profile.cells, (cell, word) => afterRomanisation(cell, word) !== null) > MOST,
  }));
  return { columns, doubts: korean < 0 ? [] : doubts };
}
