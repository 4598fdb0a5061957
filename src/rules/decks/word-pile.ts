import { at } from '../lists.ts';
import { distinctAnswers, joinNotes } from './read-row.ts';
import { WORD_LIMITS } from './tuning.ts';
import type { ImportedWord, MergedRow } from './word-list.ts';

function merge(first: ImportedWord, second: ImportedWord): ImportedWord | null {
  const fr = distinctAnswers([...first.meanings.fr, ...second.meanings.fr]);
  const en = distinctAnswers([...first.meanings.en, ...second.meanings.en]);
  const koreanVariants = distinctAnswers([...first.koreanVariants, ...second.koreanVariants]);
  if (Math.max(fr.length, en.length) > WORD_LIMITS.meanings) return null;
  if (koreanVariants.length > WORD_LIMITS.variants) return null;
  const isNoteNew = second.note !== null && !first.note?.includes(second.note);
  return {
    ...first,
    koreanVariants,
    meanings: { fr, en },
    note: isNoteNew ? joinNotes([first.note ?? [], second.note].flat()) : first.note,
    theme: first.theme ?? second.theme,
    anki: first.anki || second.anki ? { ...second.anki, ...first.anki } : null,
  };
}

/** The words read so far. Repeated Korean merges, unless an id of its own keeps a homonym apart. */
export class WordPile {
  readonly words: ImportedWord[] = [];
  readonly merged: MergedRow[] = [];
  private readonly places = new Map<string, number>();
  private readonly ids = new Set<string>();

  /** False if the word that it would join has no room for its answers. */
  add(word: ImportedWord): boolean {
    const place = this.places.get(word.korean);
    const hasOwnId = word.id !== null && !this.ids.has(word.id);
    if (hasOwnId) this.ids.add(word.id);
    if (place === undefined || hasOwnId) {
      if (place === undefined) this.places.set(word.korean, this.words.length);
      // A row copied in a spreadsheet brings the id of another word.
      this.words.push(hasOwnId || word.id === null ? word : { ...word, id: null });
      return true;
    }
    const joined = merge(at(this.words, place), word);
    if (!joined) return false;
    this.words[place] = joined;
    this.merged.push({ row: word.row, table: word.table, korean: word.korean, intoRow: joined.row });
    return true;
  }
}
