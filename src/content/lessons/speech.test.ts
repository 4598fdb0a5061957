import { describe, expect, it } from 'vitest';
import { splitSyllable } from '../../rules/korean/jamo.ts';
import { pronounce } from '../../rules/korean/sound-changes.ts';
import { soundOf } from '../../rules/learning/ear/training.ts';
import { partsOf } from '../../rules/learning/lessons/parts.ts';
import { unique } from '../../rules/lists.ts';
import { CONTRASTS } from './contrasts.ts';
import { LESSONS } from './index.ts';
import { spokenAnswerOf, spokenFormOf } from './sounds.ts';
import { LESSON_SPEECH } from './speech.ts';

/** What a Seoul speaker hears. Hangeul does not write vowel length, so two lengths of a word come out alike. */
function asHeard(text: string): string {
  return partsOf(pronounce(text, false))
    .join('')
    .replace(/(?<!ㅇ)[ㅒㅖ]|ㅔ/g, 'ㅐ')
    .replaceAll('ㅖ', 'ㅒ')
    .replace(/[ㅞㅚ]/g, 'ㅙ');
}

it.each(['개 게', '얘 예', '왜 외 웨', '낫 낮 낯 낱', '입 잎', '시계 시게', '국어 구거'])(
  'hears %s alike',
  (words) => {
    expect(unique(words.split(' ').map(asHeard))).toHaveLength(1);
  },
);

/** How these sound depends on where they come from, which their spelling does not show. */
const BY_ORIGIN = ['실수', '일주일', '결정', '물고기', '여권', '줄넘기', '입원료', '판단력', '생산량'];

it('speaks only whole syllables, and changes a sound only as the rules do', () => {
  for (const { text, pronunciation } of LESSON_SPEECH) {
    expect(text).toMatch(/^[가-힣]+$/);
    if (pronunciation && !BY_ORIGIN.includes(text))
      expect([pronounce(text, false), pronounce(text, true)]).toContain(pronunciation);
  }
});

describe('a lesson’s test by ear', () => {
  const questions = LESSONS.flatMap(({ test }) => test).filter(({ ask }) => ask !== 'pronunciation');

  it('offers choices of which only the right one sounds like what is said', () => {
    for (const question of questions) {
      expect(question.wrong.map((choice) => asHeard(spokenFormOf(choice).text))).not.toContain(
        asHeard(spokenAnswerOf(question).text),
      );
    }
  });
});

describe.each(CONTRASTS)('the contrast $id', (contrast) => {
  const { place, sounds, sets } = contrast;
  const letters = sounds.map(({ letter }) => letter);

  it('has two words or more for each sound, in the order of the sounds', () => {
    const heard = sets.map((set) => set.map((word) => soundOf(contrast, word)));
    for (const set of heard) expect(set).toEqual(letters.filter((letter) => set.includes(letter)));
    for (const letter of letters)
      expect(heard.filter((set) => set.includes(letter)).length).toBeGreaterThan(1);
  });

  it('has sets that Seoul speakers tell apart, by that sound alone', () => {
    for (const set of sets) {
      const said = set.map(({ korean, say }) => say ?? korean);
      const rest = said.map((text) =>
        JSON.stringify([{ ...splitSyllable(text.charAt(0)), [place]: '' }, text.slice(1)]),
      );
      expect(said).toEqual(set.map(({ korean }) => pronounce(korean, false)));
      expect(unique(said.map(asHeard))).toHaveLength(Math.max(2, set.length));
      expect(unique(rest)).toHaveLength(1);
    }
  });

  it('is typeset in both languages', () => {
    const texts = [
      contrast.title,
      ...sounds.map(({ tip }) => tip),
      ...sets.flat().map(({ meaning }) => meaning),
    ];
    expect(texts.filter(({ fr, en }) => /['"]/.test(fr + en) || /« | [:;!?»]/.test(fr))).toEqual([]);
  });
});
