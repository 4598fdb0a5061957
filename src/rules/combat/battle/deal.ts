// Plans a battle: the words of each attack, and the monster's figures at the player's pace.
import { keysOf } from '../../answers/spelling.ts';
import { isVowel, joinSyllable } from '../../korean/jamo.ts';
import { KEY_JAMO } from '../../korean/layout.ts';
import { romaniseNoun } from '../../korean/romanise.ts';
import type { Localized } from '../../language.ts';
import { sum, unique } from '../../lists.ts';
import { BEGINNER_MODE, type Mode, reviewModeOf, WELL_KNOWN_MODE } from '../../modes/modes.ts';
import { LISTENING, type PerSkill, PRODUCTION, RECOGNITION, type Skill, SKILLS } from '../../modes/skills.ts';
import { createRandom, type Random } from '../../random.ts';
import { wordItems } from '../../runs/items.ts';
import { workOf } from '../../runs/pacing.ts';
import { createPlan, type Item, type RunPlan } from '../../runs/plan.ts';
import type { Word } from '../../words/word.ts';
import { ATTACK_TYPES, type AttackType } from '../monster.ts';
import { percentOf } from '../powers.ts';
import { ATTACK_MODES, question, toCopy, type ByAttack, type Words } from './items.ts';
import type { BattleMonster, BattlePlan, BattleSetup, Combatant, Foe } from './plan.ts';
import { SPELL_IDS, SPELLS } from './spells.ts';
import { type TrickId, TRICKS } from './tricks/index.ts';
import { FURY, HAND, LENGTH, RHYTHM } from './tuning.ts';

export interface BattleChoices extends Pick<RunPlan, 'seed' | 'language' | 'pace'> {
  readonly hero: Combatant;
  readonly monster: BattleMonster;
  readonly attack: AttackType;
  /**
   * The player's words for each skill, the most urgent first: `handSizeAt` says how many are of use.
   * Give listening only its due words, and only on a device that can say them.
   */
  readonly words: PerSkill<readonly Word[]>;
  /** The ids of the words that magic asks in their sentences. Their items must then go through `completeGap`. */
  readonly wellKnownIds?: ReadonlySet<string>;
  /** Words to copy, the best first: the player's that are not due, then any. Those in `words` are left out. */
  readonly spare: readonly Word[];
  /** Where to look for words that share a prompt. */
  readonly lexicon: readonly Word[];
  /** The keys that a player who is still learning the alphabet has been taught. */
  readonly letters?: readonly string[];
  /** The Korean of the words that the player has met. Tolls look for numerals in it. */
  readonly known?: ReadonlySet<string>;
  /** Whether the player has studied the present and the past. */
  readonly conjugates?: boolean;
}

const WHICH_SOUND: Localized = { fr: 'quel son\u00a0?', en: 'which sound?' };
const IN_HANGEUL: Localized = { fr: 'en hangeul', en: 'in Hangeul' };
const KEYS_IN_A_WORD = 6;
const THINKING_MS = 2200;
/** Syllables that everyday Korean is made of. Any other pair of letters is a rarity. */
const PLAIN_VOWELS = [...'ㅏㅓㅗㅜㅡㅣㅐ'];

function byAttack<T>(valueOf: (attack: AttackType) => T): ByAttack<T> {
  return { melee: valueOf('melee'), ranged: valueOf('ranged'), magic: valueOf('magic') };
}

/** How many words of this duration a battle should take, in hundredths. */
function wordsInBattle(wordMs: number, extraWords: number = LENGTH.extraWords.ordinary): number {
  return Math.floor((LENGTH.baseMs * 100) / wordMs) + extraWords * 100;
}

/** How many words each attack is dealt. */
export function handSizeAt(pace: number): number {
  const wordMs = THINKING_MS + Math.floor(((KEYS_IN_A_WORD + 1) * 60_000) / pace);
  return Math.ceil(percentOf(wordsInBattle(wordMs), HAND.percent) / 100);
}

function syllablesOf(letters: readonly string[], random: Random): string[] {
  const initials = letters.filter((letter) => !isVowel(letter));
  const vowels = letters.filter((letter) => PLAIN_VOWELS.includes(letter));
  return random.shuffle(
    initials.flatMap((initial) => vowels.map((vowel) => joinSyllable({ initial, vowel, final: '' }))),
  );
}

/** With few words, ranged and magic go between a syllable and its sound, as the lessons write it. */
function soundItem(attack: AttackType, syllable: string, { language }: BattleChoices): Item {
  const sound = romaniseNoun(syllable);
  if (attack === 'magic')
    return question(ATTACK_MODES.magic, `${sound} (${IN_HANGEUL[language]})`, [syllable], 'syllable');
  const sounds = unique([sound, sound.replace(/^r/, 'l')]);
  return question(ATTACK_MODES.ranged, `${syllable} (${WHICH_SOUND[language]})`, sounds, 'syllable');
}

function itemsOf(words: readonly Word[], mode: Mode, { language, lexicon }: BattleChoices): Item[] {
  if (words.length === 0) return [];
  return wordItems(words, { mode, language, lexicon: [...words, ...lexicon] }).map((item) => ({
    ...item,
    mode,
  }));
}

function tricksOf(monster: BattleMonster): TrickId[] {
  return unique([monster, ...(monster.phases ?? [])].flatMap((stance) => stance.tricks));
}

/** The most urgent words of a skill. The names of spells and tricks are on screen with their meaning, so test nothing. */
function wordsToAsk({ words, monster, pace }: BattleChoices, skill: Skill): Word[] {
  const shown = [...Object.values(SPELLS), ...tricksOf(monster).map((id) => TRICKS[id])];
  const fair = (words[skill] ?? []).filter((word) => !shown.some(({ korean }) => korean === word.korean));
  return fair.slice(0, Math.floor(handSizeAt(pace) / (skill === LISTENING ? 3 : 1)));
}

function dealRecall(
  attack: 'ranged' | 'magic',
  choices: BattleChoices,
  syllables: readonly string[],
): Item[] {
  const words = wordsToAsk(choices, attack === 'magic' ? PRODUCTION : RECOGNITION);
  const written = itemsOf(words, ATTACK_MODES[attack], choices);
  const wellKnown = attack === 'magic' ? words.filter(({ id }) => choices.wellKnownIds?.has(id)) : [];
  const gaps = itemsOf(wellKnown, WELL_KNOWN_MODE, choices);
  const heard =
    attack === 'ranged' ? itemsOf(wordsToAsk(choices, LISTENING), reviewModeOf(LISTENING), choices) : [];
  const hand = [
    ...heard,
    ...written.map((item) => gaps.find(({ wordId }) => wordId === item.wordId) ?? item),
  ];
  // Some tricks need two words that are written, and stand alone.
  if (hand.length >= HAND.leastWords && written.length - gaps.length >= 2) return hand;
  const extra = syllables.slice(0, Math.max(2, handSizeAt(choices.pace) - hand.length));
  return [...hand, ...extra.map((syllable) => soundItem(attack, syllable, choices))];
}

function dealCopies(choices: BattleChoices, letters: readonly string[], random: Random): Item[] {
  const size = handSizeAt(choices.pace);
  const asked = new Set(SKILLS.flatMap((skill) => wordsToAsk(choices, skill)).map(({ korean }) => korean));
  const words: Word[] = [];
  for (const word of choices.spare) {
    if (words.length === size) break;
    // Copying needs no example, and tickets are smaller without.
    if (!asked.has(word.korean) && (!choices.letters || isWrittenWith(letters, word.korean)))
      words.push({ ...word, examples: [] });
  }
  const copies = itemsOf(words, ATTACK_MODES.melee, choices);
  if (!choices.letters && copies.length >= HAND.leastWords) return copies;
  // A beginner copies a few letters, then syllables, with a word after every third.
  const drills = [...random.shuffle(letters).slice(0, 3), ...syllablesOf(letters, random)].slice(0, size);
  return drills.flatMap((drill, index) => [toCopy(drill), ...copies.splice(0, index % 3 === 2 ? 1 : 0)]);
}

function isWrittenWith(letters: readonly string[], korean: string): boolean {
  return [...keysOf(korean, 'ko')].every((key) => letters.includes(key));
}

/**
 * The fury with which a battle of this length, in percent, takes as much from the hero in its allowance of blows as
 * the monster's own fury does in `FURY.blows`. The first blow is always the bare attack.
 */
function furyAt(percent: number, fury: number): number {
  if (fury === 0) return 0;
  const total = FURY.blows * 100 + (fury * FURY.blows * (FURY.blows - 1)) / 2;
  const blows = Math.max(200, FURY.blows * 100 + percentOf(FURY.extraBlows, percent - 100));
  return Math.max(0, Math.floor((2 * (total - blows) * 10_000) / (blows * (blows - 100))));
}

/** Quicker words mean more of them, so the monster has more hit points and is slower to anger. */
function fitted(
  monster: BattleMonster,
  plan: RunPlan,
  hands: BattleSetup['hands'],
): Pick<Foe, 'hp' | 'fury'> {
  const meanOf = (values: readonly number[]): number => Math.floor(sum(values) / values.length);
  const workOfHand = (attack: AttackType): number => meanOf(hands[attack].map((item) => workOf(plan, item)));
  const wordMs = meanOf(ATTACK_TYPES.map(workOfHand)) + RHYTHM.windUpMs;
  const extraWords = LENGTH.extraWords[monster.phases?.length ? 'boss' : 'ordinary'];
  const percent = Math.floor(
    (wordsInBattle(wordMs, extraWords) * 100) / wordsInBattle(LENGTH.wordMs, extraWords),
  );
  return {
    hp: Math.max(1, percentOf(monster.battleHp ?? monster.hp, percent)),
    fury: furyAt(percent, monster.fury ?? FURY.percent),
  };
}

export function planBattle(choices: BattleChoices): BattlePlan {
  const { seed, language, hero, monster, attack, known, conjugates = false } = choices;
  const random = createRandom(seed);
  const taught = choices.letters ?? [];
  const letters = syllablesOf(taught, random).length >= 2 ? taught : KEY_JAMO;
  const dealt = byAttack((type) =>
    type === 'melee'
      ? dealCopies(choices, letters, random)
      : dealRecall(type, choices, syllablesOf(letters, random)),
  );

  const items: Item[] = [];
  const indexOf = (item: Item): number => (items.includes(item) ? items.indexOf(item) : items.push(item) - 1);
  const hands = byAttack((type) => dealt[type].map(indexOf));
  const dealing = {
    language,
    random,
    conjugates,
    knows: (korean: string) => known?.has(korean) ?? false,
    canType: (korean: string) => isWrittenWith(letters, korean),
  };
  const prepared = tricksOf(monster).flatMap((id) => {
    const { deal } = TRICKS[id];
    if (!deal) return [];
    const throwsOf = (type: AttackType): Words[] =>
      deal({ ...dealing, attack: type, hand: dealt[type] })
        .slice(0, HAND.prepared)
        .map(({ first, pieces = [] }) => ({ first: first.map(indexOf), pieces: pieces.map(indexOf) }));
    return [[id, byAttack(throwsOf)] as const];
  });
  const phases = (monster.phases ?? []).map((phase) => {
    const { counter } = phase;
    if (!counter || !dealing.canType(counter.korean)) return phase;
    return { ...phase, counterItem: indexOf(toCopy(counter.korean, counter[language])) };
  });
  const spells = SPELL_IDS.map((id) => [id, indexOf(toCopy(SPELLS[id].korean, SPELLS[id].name[language]))]);

  const plan = createPlan({ ...choices, kind: 'battle', mode: BEGINNER_MODE, items });
  const { key, minLevel, defense, weakness } = monster;
  const foe = { key, minLevel, attack: monster.attack, defense, weakness, tricks: monster.tricks, phases };
  return {
    ...plan,
    battle: {
      hero,
      monster: { ...foe, ...fitted(monster, plan, hands) },
      attack,
      hands,
      prepared: Object.fromEntries(prepared),
      spells: Object.fromEntries(spells) as BattleSetup['spells'],
    },
  };
}
