// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { word } from '../../rules/testing/plans.ts';
import { wordItems } from '../../rules/runs/items.ts';
import { NO_DETAILS } from '../../rules/words/word.ts';
import { Rig } from './testing/rig.ts';

const ANNYEONG = ['ㅇ', '아', '안', '안ㄴ', '안녀', '안녕'];

const translating = (meaning: string, language: 'fr' | 'en' = 'fr'): Rig =>
  new Rig([word('말', meaning)], { mode: 'translator', language });

function expectFlawlessClear(rig: Rig): void {
  expect([rig.cleared.length, rig.submitted.length, rig.keys.wrong, rig.input.value]).toEqual([1, 1, '', '']);
}

describe('what other apps got wrong', () => {
  it('monkeytype #2154: ㅎ and 하 are progress toward 한', () => {
    const rig = new Rig(['한']);
    expect([...'gks'].map((key) => rig.type(key).match)).toEqual(['partial', 'partial', 'full']);
    expect(rig.keys.wrong).toBe('');
  });

  it('monkeytype #3406: 핟 is progress toward 하다', () => {
    const rig = new Rig(['하다']).type('gke');
    expect([rig.input.value, rig.match, rig.keys.wrong]).toEqual(['핟', 'partial', '']);
  });

  it('monkeytype #5492: vlfh is recorded as 피로, not 필', () => {
    expect(new Rig(['피로']).type('vlfh\n').submitted).toEqual(['피로']);
  });

  it('monkeytype #3634: s, Backspace, rk counts one wrong key', () => {
    expect(new Rig(['가']).type('s\brk').keys).toEqual({ right: 'ㄱㅏ', wrong: 'ㄴ' });
  });

  it('monkeytype #7455: U+110C U+1175 U+11B8 equals 집', () => {
    expectFlawlessClear(new Rig(['집']).change('\u110c\u1175\u11b8', 'insertFromPaste').type('\n'));
  });

  it('vue #4330: 안녕, still composing, already highlights its block', () => {
    expect(new Rig(['안녕']).compose(ANNYEONG).match).toBe('full');
  });

  it('OpenMMO #2: 안녕하세요 and Enter is one submission, then an empty field', () => {
    const rig = new Rig(['안녕하세요']).compose([...ANNYEONG, '안녕하', '안녕하세', '안녕하세요']);
    rig.keyDown('Enter', 'Enter', { keyCode: 229, isComposing: true });
    rig.change('안녕하세요', 'insertCompositionText', '요').fire('compositionend', { data: '요' });
    expectFlawlessClear(rig.type('\n'));
  });

  it('hermes-agent #44304: keydown 229, compositionend, Enter submits all of 안녕', () => {
    const rig = new Rig(['안녕']).compose(ANNYEONG);
    rig.keyDown('Process', 'Enter', { isComposing: true });
    rig.change('안', 'insertCompositionText', '').fire('compositionend', { data: '' });
    expect(rig.change('안녕', 'insertText', '녕').type('\n').submitted).toEqual(['안녕']);
  });

  it('bluesky social-app #4186: Safari ends composition, then sends Enter with 229', () => {
    const rig = new Rig(['안녕']).compose(ANNYEONG);
    rig.change('안', 'deleteCompositionText').change('안녕', 'insertFromComposition', '녕');
    rig.fire('compositionend', { data: '녕' });
    expectFlawlessClear(rig.press('Enter', 'Enter', { keyCode: 229 }));
    expect(rig.keys.right).toBe('ㅇㅏㄴㄴㅕㅇ');
  });

  it('lexical #5841: iOS inserts ㄱ, deletes it and inserts 가, with no error', () => {
    const rig = new Rig(['가']);
    rig.keyDown('ㄱ', 'KeyR');
    rig.change('ㄱ', 'insertText', 'ㄱ').keyDown('ㅏ', 'KeyK');
    rig.change('', 'deleteContentBackward').change('가', 'insertText', '가');
    expect([rig.texts, rig.keys]).toEqual([['ㄱ', '', '가'], { right: 'ㄱㅏ', wrong: '' }]);
  });

  it('sendbird-uikit-react #1108: after 가 is submitted, ㄴ is ㄴ and not 간', () => {
    expect(new Rig(['가']).type('rk\ns').input.value).toBe('ㄴ');
    // iOS keeps its syllable open, with no composition event, until the field loses the focus.
    expect(new Rig(['가']).change('가', 'insertText', '가').type('\n').blurs).toEqual(['가']);
  });

  it('colemakcamp #10: Android keys are Unidentified, and the value still matches', () => {
    const rig = new Rig(['집']).compose(['ㅈ', '지', '집'], 'Unidentified', '');
    expectFlawlessClear(rig.press('Enter', '', { isComposing: true }));
    expect(rig.blurs).toEqual(['집']);
  });

  it('ibus #1177: AZERTY’s code=KeyQ, key=a gives ㅂ', () => {
    expect(new Rig([]).press('a', 'KeyQ').input.value).toBe('ㅂ');
  });

  it('fcitx-hangul #3: Caps Lock’s R, without Shift, gives ㄱ', () => {
    expect(new Rig([]).press('R', 'KeyR').press('r', 'KeyR', { shiftKey: true }).input.value).toBe('ㄱㄲ');
  });

  it.each(['^', 'ˆ'])(
    'monkeytype #2081, keybr #51: the dead key %s then o gives one ô and no error',
    (dead) => {
      const rig = translating('tôt')
        .type('t')
        .compose([`t${dead}`, 'tô']);
      expectFlawlessClear(rig.type('t\n'));
      expect([rig.submitted, rig.keys.right]).toEqual([['tôt'], 'tot']);
    },
  );

  it('monkeytype #5437: soeur matches sœur', () => {
    expectFlawlessClear(translating('sœur').type('soeur\n'));
  });

  it("monkeytype #107, h5p-dictation #52: aujourd'hui matches aujourd’hui", () => {
    expectFlawlessClear(translating('aujourd’hui').type("aujourd'hui\n"));
  });

  it('Hangul.js #18: Qnpfrt gives 쀍ㅅ', () => {
    expect(new Rig([]).type('Qnpfrt').input.value).toBe('쀍ㅅ');
  });

  it.each([
    ['high', 'to be high'],
    ['remaining', 'remaining/leftover'],
    ['to take', 'to take (a photo)'],
  ])('SentenceStudio #150: "%s" matches "%s"', (typed, meaning) => {
    expectFlawlessClear(translating(meaning, 'en').type(`${typed}\n`));
  });

  it('toisto #682: "maison" matches "la maison"', () => {
    expectFlawlessClear(translating('la maison').type('maison\n'));
  });

  it('anki-plugins #111: a no-break space equals a space', () => {
    expectFlawlessClear(translating('la\u00a0maison').type('maison\n'));
    expectFlawlessClear(translating('maison').type('la\u00a0maison\u00a0'));
  });

  it('navi-reykunyu #187: 달걀 is no mistake for "egg", and 계란 then clears it', () => {
    const egg = (korean: string) => ({
      id: korean,
      korean,
      koreanVariants: [],
      ...NO_DETAILS,
      meanings: { fr: [], en: ['egg'] },
    });
    const choices = { mode: 'interpreter', language: 'en' } as const;
    const items = wordItems([egg('계란')], { ...choices, lexicon: [egg('달걀')] });
    const rig = new Rig(items, choices).type('ekfrif\n');
    expect([rig.cleared.length, rig.keys.wrong, rig.input.value]).toEqual([0, '', '']);
    rig.type('rPfks\n');
    expect([rig.cleared.length, rig.keys.wrong]).toEqual([1, '']);
  });
});
