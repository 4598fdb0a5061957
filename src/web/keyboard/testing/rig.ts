import { onTestFinished } from 'vitest';
import { RUN_ENGINE } from '../../../rules/runs/engine.ts';
import { answerLanguageOf } from '../../../rules/modes/modes.ts';
import { type PlanChoices, stillPlanOf } from '../../../rules/testing/plans.ts';
import type { Item } from '../../../rules/runs/plan.ts';
import type { RunEvent } from '../../../rules/runs/run-state.ts';
import { LIMITS } from '../../../rules/runs/tuning.ts';
import { koreanWanted, matchOfBlock, spaceSubmits } from '../../../rules/runs/typing.ts';
import { RunSession } from '../../runs/game/run-session.ts';
import { TextEntry } from '../text-entry.ts';

const KEY_CODES: Readonly<Record<string, number>> = {
  Enter: 13,
  Backspace: 8,
  Process: 229,
  Unidentified: 229,
};
const NAMED_KEYS: Readonly<Record<string, string>> = { '\n': 'Enter', '\b': 'Backspace' };

/** A typing field, for which the test plays the browser. */
export abstract class Keys {
  readonly input = document.createElement('input');
  abstract readonly entry: TextEntry;
  now = 0;

  constructor() {
    document.body.replaceChildren(this.input);
    this.input.maxLength = LIMITS.textLength;
    this.input.focus();
  }

  /** Returns false if the page prevented the event's default. */
  fire(type: string, fields: object = {}, target: Element = this.input): boolean {
    return target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), fields));
  }

  keyDown(key: string, code: string, fields: object = {}): boolean {
    this.now += 100;
    return this.fire('keydown', { key, code, keyCode: KEY_CODES[key] ?? 0, isComposing: false, ...fields });
  }

  /** The browser changes the value, then says so. */
  change(value: string, inputType: string, data: string | null = null): this {
    this.input.value = value;
    this.fire('input', { inputType, data, isComposing: inputType === 'insertCompositionText' });
    return this;
  }

  /** A physical key with no input method, and what the browser does with it unless prevented. */
  press(key: string, code: string, fields: object = {}): this {
    const { value } = this.input;
    if (this.keyDown(key, code, fields)) {
      if (key === 'Backspace') this.change(value.slice(0, -1), 'deleteContentBackward');
      else if (key.length === 1) this.change(value + key, 'insertText', key);
    }
    this.fire('keyup', { key, code });
    return this;
  }

  /** Types on a US keyboard: `\n` is Enter and `\b` is Backspace. */
  type(keys: string): this {
    for (const key of keys) {
      const name = NAMED_KEYS[key];
      const code = /[a-z]/i.test(key) ? `Key${key.toUpperCase()}` : (name ?? 'Other');
      this.press(name ?? key, code, { shiftKey: /[A-Z]/.test(key) });
    }
    return this;
  }

  /** An input method shows each of these values in turn, one key each, and is still composing. */
  compose(values: readonly string[], key = 'Process', code = 'KeyA'): this {
    for (const value of values) {
      this.keyDown(key, code, { isComposing: value !== values[0] });
      this.change(value, 'insertCompositionText', value.slice(-1));
    }
    return this;
  }
}

/** A typing field wired to a real run, as the game's controls wire it. */
export class Rig extends Keys {
  readonly entry: TextEntry;
  readonly session: RunSession;
  /** Every text that the run was given. */
  readonly texts: string[] = [];
  readonly submitted: string[] = [];
  /** What the field held each time that it lost the focus. */
  readonly blurs: string[] = [];
  private readonly events: RunEvent[] = [];

  constructor(items: readonly (Item | string)[], choices?: PlanChoices) {
    super();
    // The last block is never typed, and keeps the run going.
    const plan = stillPlanOf([...items, 'ʘ'], choices);
    const session = new RunSession(
      RUN_ENGINE,
      plan,
      () => {},
      () => this.now,
    );
    this.session = session;
    session.listen((events) => this.events.push(...events));
    session.resume();
    this.now = (items.length + 1) * 1000;
    session.tick();

    this.input.addEventListener('blur', () => this.blurs.push(this.input.value));
    this.entry = new TextEntry(this.input, {
      isKorean: () => answerLanguageOf(plan) === 'ko',
      wanted: () => koreanWanted(plan, session.state.get().field.blocks, this.now),
      onText: (text) => {
        this.texts.push(text);
        session.act({ type: 'text', text });
      },
      onSubmit: () => {
        this.submitted.push(session.state.get().typing.text);
        session.act({ type: 'submit' });
      },
      spaceSubmits: (text) => spaceSubmits(session.state.get(), text),
    });
    onTestFinished(() => this.entry.dispose());
  }

  get cleared(): string[] {
    return this.events.flatMap((event) => (event.type === 'result' ? event.result.prompt : []));
  }

  /** The keys that the run counted. */
  get keys(): { right: string; wrong: string } {
    const keysThatAre = (right: boolean): string =>
      this.events.map((event) => (event.type === 'key' && event.right === right ? event.key : '')).join('');
    return { right: keysThatAre(true), wrong: keysThatAre(false) };
  }

  /** How the first block is highlighted. */
  get match(): string {
    const run = this.session.state.get();
    return matchOfBlock(run, run.field.blocks[0]!);
  }
}
