// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { word } from '../../rules/testing/plans.ts';
import { Rig } from './testing/rig.ts';
import { readTrace, replayTrace, TRACE_NAMES } from './testing/traces.ts';

const replay = (name: string, ...prompts: string[]): Rig => replayTrace(new Rig(prompts), readTrace(name));

/** The blocks on screen, then what each trace must submit and leave in the field. */
const OUTCOMES: Record<string, [blocks: string[], submitted: string[], left: string]> = {
  'annyeong-enter': [['안녕'], ['안녕'], ''],
  'attack-jip-enter': [['집'], ['<집>'], ''],
  'azerty-dead-key': [['fête'], ['fête'], ''],
  'azerty-ime': [['집마ㅡ집'], ['집 마 ㅡ <집>'], ''],
  'azerty-no-input-focused': [[], [], '집므ㅡㄱ'],
  backspace: [[], [], ''],
  'blur-clear-focus-mid-composition': [[], [], '집'],
  capslock: [['가'], ['가'], ''],
  // These two were recorded with no reset, so the syllable comes back. The run must still follow the field.
  'clear-mid-composition': [[], [], '녕집'],
  'clear-mid-composition-then-enter': [['집'], ['집'], ''],
  'escape-mid-composition': [[], [], '집가'],
  'jip-space': [['집'], ['집'], ''],
  'no-input-focused': [[], [], '집ㄲ'],
  'preventdefault-keydown': [[], [], '집'],
  'readonly-input': [[], [], ''],
  'submit-and-clear': [['안녕', '집', '집'], ['안녕', '집', '<집>'], ''],
};

describe('a trace of ibus-hangul', () => {
  it.each(TRACE_NAMES)('%s', (name) => {
    const [blocks, submitted, left] = OUTCOMES[name]!;
    const items = blocks.map((prompt) => word(prompt));
    const rig = new Rig(items, { mode: name === 'azerty-dead-key' ? 'translator' : 'scribe' });
    rig.input.readOnly = name === 'readonly-input';
    replayTrace(rig, readTrace(name));
    expect([rig.submitted, rig.cleared]).toEqual([submitted, blocks]);
    expect([rig.input.value, rig.session.state.get().typing.text]).toEqual([left, left]);
    if (blocks.length > 0) expect(rig.keys.wrong).toBe('');
  });
});

describe('under a real input method', () => {
  it('Enter, Space or > fires two keydowns, and acts once', () => {
    expect(replay('annyeong-enter', '안녕', '안녕').cleared).toEqual(['안녕']);
    expect(replay('jip-space', '물').texts).toEqual(['ㅈ', '지', '집', '집 ']);
    expect(replay('attack-jip-enter').texts.slice(-2)).toEqual(['<집', '<집>']);
  });

  it('the last syllable is missing at compositionend, and is not read there', () => {
    const rig = replay('annyeong-enter', '안녕');
    expect(rig.texts).toEqual(['ㅇ', '아', '안', '안ㄴ', '안녀', '안녕']);
    expect(rig.keys.right).toBe('ㅇㅏㄴㄴㅕㅇ');
  });

  it('Backspace empties a composition for good, before its key is up', () => {
    const lines = readTrace('backspace');
    const untilEmptied = lines.slice(
      0,
      lines.findIndex(({ type }) => type === 'compositionend'),
    );
    expect(replayTrace(new Rig([]), untilEmptied).texts).toEqual([
      'ㄷ',
      '다',
      '달',
      '닭',
      '달',
      '다',
      'ㄷ',
      '',
    ]);
  });

  it('clearing in mid-composition is blur, clear, then focus', () => {
    const rig = replay('blur-clear-focus-mid-composition');
    expect(rig.blurs).toEqual(['안녀']);
    expect(document.activeElement).toBe(rig.input);
  });

  it('a word that it has committed needs no reset, which would swallow the next word’s first keys', () => {
    expect(replay('submit-and-clear', '안녕', '집', '집').blurs).toEqual([]);
  });

  it('preventDefault() does not stop it, so the built-in keyboard leaves it its keys', () => {
    expect(replay('preventdefault-keydown').texts).toEqual(['ㅈ', '지', '집']);
  });

  it('a read-only field, which bypasses it, takes no key and no Enter', () => {
    const rig = new Rig(['가']).type('rk');
    rig.input.readOnly = true;
    replayTrace(rig, readTrace('readonly-input')).type('\n');
    expect([rig.input.value, rig.submitted]).toEqual(['가', []]);
  });

  it('Escape switches it to Latin, and the built-in keyboard finishes the word', () => {
    expect(replay('escape-mid-composition', '집가').type('\n').cleared).toEqual(['집가']);
  });

  it('on AZERTY, jamo go by code and brackets by key', () => {
    const rig = new Rig([]).press('<', 'IntlBackslash').press(',', 'KeyM');
    expect(rig.press('>', 'IntlBackslash', { shiftKey: true }).input.value).toBe('<ㅡ>');
  });

  it('a composition with neither 229 keydowns nor an empty commit, as CDP makes, works too', () => {
    const rig = new Rig(['집']);
    for (const text of ['ㅈ', '지', '집']) rig.change(text, 'insertCompositionText', text);
    rig.fire('compositionend', { data: '집' });
    expect(rig.type('\n').cleared).toEqual(['집']);
  });
});
