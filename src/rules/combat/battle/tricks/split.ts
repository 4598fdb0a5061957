import { type Form, inflect } from '../../../korean/inflect.ts';
import { keystrokesOf } from '../../../korean/keystrokes.ts';
import type { Localized } from '../../../language.ts';
import { isSpoken } from '../../../modes/modes.ts';
import { koreanOf } from '../../../runs/items.ts';
import type { Item } from '../../../runs/plan.ts';
import { ATTACK_MODES, question, toCopy, type Words } from '../items.ts';
import type { Dealing } from './trick.ts';

const TENSES: readonly { readonly form: Form; readonly name: Localized }[] = [
  { form: ['polite'], name: { fr: 'présent', en: 'present' } },
  { form: ['past', 'polite'], name: { fr: 'passé', en: 'past' } },
];
const WHICH_TENSE: Localized = { fr: 'présent ou passé\u00a0?', en: 'present or past?' };
const IN_POLITE_STYLE: Localized = { fr: 'en -요', en: 'with -요' };
const MOST_PIECES = 2;

/** A verb's or an adjective's two tenses. Only a player who has studied them has to produce them. */
function formsOf({ details }: Item, korean: string, dealing: Dealing): Item[] {
  const { attack, language, conjugates, canType, random } = dealing;
  if (!details?.polite) return [];
  const forms = TENSES.flatMap(({ form, name }): Item | [] => {
    const spellings = inflect({ ...details, korean }, form);
    const [spelling] = spellings;
    if (spelling === undefined || !canType(spelling)) return [];
    if (attack === 'ranged')
      return question(ATTACK_MODES.ranged, `${spelling} (${WHICH_TENSE[language]})`, [name[language]]);
    if (attack === 'melee' || !conjugates) return toCopy(spelling, name[language]);
    return question(
      ATTACK_MODES.magic,
      `${korean} (${name[language]}, ${IN_POLITE_STYLE[language]})`,
      spellings,
    );
  });
  const isWhole = forms.length === TENSES.length;
  return isWhole ? random.shuffle(forms) : [];
}

/** A short word's syllables, or a syllable's letters. */
function partsOf(korean: string): Item[] {
  const parts = /^[가-힣]{2,}$/.test(korean) ? [...korean] : [...keystrokesOf(korean)];
  return parts.length === MOST_PIECES ? parts.map((part) => toCopy(part)) : [];
}

/** Words that conjugate come first. The parts of any other are copied, which would change ranged's keyboard. */
export function dealSplits(dealing: Dealing): Words<Item>[] {
  const { attack, hand } = dealing;
  const written = hand.filter(({ gap, mode }) => !gap && mode && !isSpoken(mode));
  const splitBy = (piecesOf: (item: Item, korean: string) => Item[]): Words<Item>[] =>
    written
      .map((item) => ({ first: [item], pieces: piecesOf(item, koreanOf(item, ATTACK_MODES[attack])) }))
      .filter(({ pieces }) => pieces.length > 0)
      // The last are the least likely to have fallen by the time that the trick is played.
      .reverse();
  const conjugated = splitBy((item, korean) => formsOf(item, korean, dealing));
  return attack === 'ranged' ? conjugated : [...conjugated, ...splitBy((_, korean) => partsOf(korean))];
}
