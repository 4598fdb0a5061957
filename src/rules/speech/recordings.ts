import { mainAnswerOf } from '../answers/grammar.ts';
import { at } from '../lists.ts';
import { TextFinder } from './file-names.ts';
import { clipKeyOf } from './spoken.ts';

/** What a word's recording says. If an edit changes this, the recording is no longer played. */
export function recordedTextOf(korean: string): string {
  return clipKeyOf(mainAnswerOf(korean, 'ko'));
}

function baseNameOf(korean: string): string {
  return recordedTextOf(korean).replace(/[<>|]/g, '');
}

/** Gives each word in turn the name of its file, less the extension: 배, then "배 (2)" for a homonym. */
export function fileNamer(): (korean: string) => string {
  const counts = new Map<string, number>();
  return (korean) => {
    const text = baseNameOf(korean);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return count === 1 ? text : `${text} (${count})`;
  };
}

/** The words that each file is named after. A homonym with no file of its own shares the first one's. */
export function matchFiles<Word extends { readonly korean: string }>(
  fileNames: readonly string[],
  words: readonly Word[],
): Word[][] {
  const nameOf = fileNamer();
  const named = words.map(({ korean }) => [nameOf(korean), baseNameOf(korean)].map(clipKeyOf));
  const finder = new TextFinder(named.flat());
  const places = new Map<string, number>();
  for (const [index, name] of fileNames.entries()) {
    const match = finder.ofFile(name);
    if (match && (match.isExact || !places.has(match.key))) places.set(match.key, index);
  }
  const matches = fileNames.map((): Word[] => []);
  for (const [index, word] of words.entries()) {
    const place = at(named, index)
      .map((key) => places.get(key))
      .find((found) => found !== undefined);
    if (place !== undefined) at(matches, place).push(word);
  }
  return matches;
}
