import { sinoCount, sinoNumber } from '../../../korean/numbers.ts';
import type { Item } from '../../../runs/plan.ts';
import { ATTACK_MODES, question, toCopy, type Words } from '../items.ts';
import type { Dealing } from './trick.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PRICES = [1, 10, 100, 1000].flatMap((place) => DIGITS.map((digit) => digit * place));

/** A price is a question for a player who has met its numerals. For any other, it comes with its answer. */
function tollOf(price: number, isKnown: boolean, { attack, canType }: Dealing): Item {
  const korean = canType('원') ? sinoCount(price, '원') : sinoNumber(price);
  if (attack === 'ranged')
    return question(ATTACK_MODES.ranged, `${korean} (${isKnown ? '0-9' : price})`, [String(price)]);
  if (attack === 'melee' || !isKnown) return toCopy(korean, `${price} ₩`);
  return question(ATTACK_MODES.magic, `${price} ₩`, [korean, sinoNumber(price)]);
}

export function dealTolls(dealing: Dealing): Words<Item>[] {
  const { random, knows, canType } = dealing;
  const typable = random.shuffle(PRICES).filter((price) => canType(sinoNumber(price)));
  const known = typable.filter((price) => [...sinoNumber(price)].every(knows));
  const prices = known.length > 0 ? known : typable;
  return prices.map((price) => ({ first: [tollOf(price, known.length > 0, dealing)] }));
}
