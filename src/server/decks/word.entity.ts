import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DICTIONARY } from '../../content/words/dictionary.ts';
import { borrowDetails } from '../../rules/words/borrow-details.ts';
import { searchTextOf } from '../../rules/words/search.ts';
import { detailsOf, type PartOfSpeech, type Word } from '../../rules/words/word.ts';
import { DeckRow } from './deck.entity.ts';

/** As stored: without its level, or what it borrows from a built-in word. */
export type StoredWord = Omit<Word, 'builtInId' | 'level'> & { readonly builtInId: string | null };

@Entity('words')
@Index(['deckId', 'position'])
@Index(['deckId', 'builtInId'], { where: 'built_in_id IS NOT NULL' })
export class WordRow implements StoredWord {
  @PrimaryColumn('text') id!: string;

  @ForeignKey(() => DeckRow, { onDelete: 'CASCADE' })
  @Column('text')
  deckId!: string;

  /** The built-in word whose memory and details it shares: see `linking.ts`. */
  @Column('text', { nullable: true }) builtInId!: string | null;
  @Column('integer') position!: number;
  @Column('text') korean!: string;
  @Column('jsonb') koreanVariants!: Word['koreanVariants'];
  @Column('jsonb') meanings!: Word['meanings'];
  @Column('text', { nullable: true }) partOfSpeech!: PartOfSpeech | null;
  @Column('text', { nullable: true }) polite!: string | null;
  @Column('text', { nullable: true }) pronunciation!: string | null;
  @Column('text', { nullable: true }) politePronunciation!: string | null;
  @Column('jsonb', { default: [] }) examples!: Word['examples'];
  @Column('text', { nullable: true }) note!: string | null;
  @Column('text', { nullable: true }) theme!: string | null;
  /** Folded here rather than in SQL, which would need an extension. */
  @Column('text', { default: '', select: false }) searchText!: string;
  /** No longer dealt, but kept for the progress that refers to it. */
  @Column('boolean') retired!: boolean;
  /** The editions of its deck that it belongs to: see `queries.ts`. */
  @Column('int4multirange', { default: '{[0,)}', select: false }) editions?: string;
}

export function toWordRow(word: Word, deckId: string, position: number): WordRow {
  return {
    ...word,
    builtInId: null,
    deckId,
    position,
    note: null,
    theme: null,
    searchText: searchTextOf(word),
    retired: false,
  };
}

export function fromWordRow(row: StoredWord): Word {
  const { id, korean, koreanVariants, meanings } = row;
  const level = DICTIONARY.wordOf(id)?.level ?? null;
  const word = { id, korean, koreanVariants, meanings, ...detailsOf({ ...row, level }) };
  if (row.builtInId === null) return word;
  // A built-in word that a release has retired still holds the memory.
  const builtIn = DICTIONARY.wordOf(row.builtInId);
  return builtIn ? borrowDetails(word, builtIn) : { ...word, builtInId: row.builtInId };
}
