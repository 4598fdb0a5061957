import { mainAnswerOf } from '../answers/grammar.ts';
import { at } from '../lists.ts';
import { answersInKorean, hidesAnswer, isSpoken, type Mode } from '../modes/modes.ts';
import { gappedExampleOf } from '../words/examples.ts';
import { koreanOf } from './items.ts';
import { type Item, modeOfItem } from './plan.ts';
import type { Run } from './run-state.ts';
import { clipKeyOf, type Spoken } from '../speech/spoken.ts';

export function spokenOfItem(item: Item, mode: Mode): Spoken {
  const example = item.gap && item.details && gappedExampleOf(item.details);
  if (example) return { text: example.korean };
  const text = mainAnswerOf(koreanOf(item, mode), 'ko');
  return { text, pronunciation: item.details?.pronunciation, wordId: item.wordId };
}

/** Every way in which an item's answers are spelt or said, without spaces. */
function soundsOf({ answers, details }: Item): string[] {
  return [
    ...answers.flatMap((cell) => cell.split(/[,;/]/)),
    details?.pronunciation,
    details?.politePronunciation,
  ]
    .map((text) => (text ? clipKeyOf(mainAnswerOf(text, 'ko')).replaceAll(' ', '') : ''))
    .filter(Boolean);
}

/** 공부하다 gives 공부 away. A single syllable is inside too many words to be a clue. */
function overlaps(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) > 1 && (a.includes(b) || b.includes(a)));
}

/** A sentence gives away any word that it holds, however short, and a verb by its stem. */
function isInSentence(answer: string, { text }: Spoken): boolean {
  return text.replaceAll(' ', '').includes(answer.replace(/(?<=.)[다요]$/, ''));
}

/** What to say as a block of this item clears or lands, given the run without it. Null where it must go unsaid. */
export function spokenAfterBlock({ plan, field, announced }: Run, index: number): Spoken | null {
  const { kind, items } = plan;
  const mode = modeOfItem(plan, index);
  const item = at(items, index);
  // A voice would say a bare letter's name. A mode that asks by ear needs the silence for its next question.
  if (item.unit === 'jamo' || isSpoken(mode)) return null;
  if (hidesAnswer(mode) && answersInKorean(mode)) {
    // Others are asked the same words, and may be within earshot.
    if (kind === 'duel' || kind === 'class') return null;
    const said = soundsOf(item);
    const asked = [...field.blocks, ...announced].flatMap((block) => soundsOf(at(items, block.item)));
    if (asked.some((answer) => said.some((sound) => overlaps(answer, sound)))) return null;
    if (item.gap && asked.some((answer) => isInSentence(answer, spokenOfItem(item, mode)))) return null;
  }
  return spokenOfItem(item, mode);
}
