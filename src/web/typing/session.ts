import { type Standing, isClean, standingOf } from '../../rules/typing/alignment.ts';
import {
  alignmentOf,
  applyEdit,
  type Attempt,
  type Edit,
  editBetween,
  isFinished,
  NEW_ATTEMPT,
} from '../../rules/typing/attempt.ts';
import { typedKeysOf } from '../../rules/typing/clean-text.ts';
import type { Target } from '../../rules/typing/text.ts';
import type { TextEntryHandlers } from '../keyboard/text-entry.ts';
import { createStore, type Store } from '../state/store.ts';

export interface LiveTest extends Standing {
  /** The index of the word under the caret. */
  readonly word: number;
  /** By `performance.now()`. Null until the first key. */
  readonly startedAt: number | null;
  readonly isLastKeyWrong: boolean;
  /** Whether the field holds Latin letters, as when a phone's keyboard is not set to Korean. */
  readonly hasLatin: boolean;
}

/** Enough of the text ahead for the keyboard to tell a comma from the jamo on the same key. */
const KEYS_WANTED = 8;

/**
 * A test being typed, outside React. The field is emptied after each right word, so that a wrong one stays in
 * reach of Backspace.
 */
export class TestSession implements TextEntryHandlers {
  readonly live: Store<LiveTest> = createStore<LiveTest>({
    ...standingOf(alignmentOf(NEW_ATTEMPT)),
    word: 0,
    startedAt: null,
    isLastKeyWrong: false,
    hasLatin: false,
  });
  private attempt: Attempt = NEW_ATTEMPT;
  private fieldKeys = '';
  private isOver = false;
  private readonly edits: Edit[] = [];

  constructor(
    readonly target: Target,
    readonly limitMs: number | null,
    private readonly onEnd: (edits: readonly Edit[]) => void,
  ) {}

  isKorean(): boolean {
    return true;
  }

  wanted(text: string): string[] {
    const { position } = alignmentOf(this.attempt);
    return [text + this.target.keys.slice(position, position + KEYS_WANTED)];
  }

  onText(text: string): void {
    this.change(typedKeysOf(text));
  }

  spaceSubmits(text: string): boolean {
    const edit = editBetween(this.fieldKeys, `${typedKeysOf(text)} `, 0);
    const standing = standingOf(alignmentOf(applyEdit(this.target, this.attempt, edit).attempt));
    const word = this.target.words.find(({ end }) => end === standing.position);
    return word !== undefined && isClean(standing, word) && !standing.slips.has(word.end);
  }

  enterSubmits(text: string): boolean {
    return this.spaceSubmits(text);
  }

  onSubmit(): void {
    this.change(`${this.fieldKeys} `);
    this.fieldKeys = '';
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.onEnd(this.edits);
  }

  private change(keys: string): void {
    if (this.isOver || keys === this.fieldKeys) return;
    const now = performance.now();
    const startedAt = this.live.get().startedAt ?? now;
    const at = Math.floor(now - startedAt);
    if (at >= (this.limitMs ?? Infinity)) return this.end();

    const edit = editBetween(this.fieldKeys, keys, at - this.attempt.now);
    this.edits.push(edit);
    this.fieldKeys = keys;
    this.attempt = applyEdit(this.target, this.attempt, edit).attempt;
    if (isFinished(this.target, this.attempt)) return this.end();
    const standing = standingOf(alignmentOf(this.attempt));
    this.live.set({
      ...standing,
      word: this.target.words.findIndex(({ end }) => end > standing.position),
      startedAt,
      isLastKeyWrong: !this.attempt.typed.isRight,
      hasLatin: /[a-z]{2}/i.test(keys),
    });
  }
}
