// What the monster throws, and when.
import { at, minBy, sum } from '../../lists.ts';
import { isSpoken } from '../../modes/modes.ts';
import { createRandom } from '../../random.ts';
import { enterBlock, retireBlock } from '../../runs/blocks.ts';
import { type Block, FIELD_WIDTH } from '../../runs/field.ts';
import { footprintOf, splitPrompt } from '../../runs/footprint.ts';
import { scale, workOf } from '../../runs/pacing.ts';
import { placeBlock, shownTextOf } from '../../runs/placement.ts';
import { memoryIdOfItem, modeOfItem } from '../../runs/plan.ts';
import { chain, NOTHING_TYPED } from '../../runs/run-state.ts';
import { retrack, typedLanguageOf } from '../../runs/typing.ts';
import { percentOf } from '../powers.ts';
import type { Words } from './items.ts';
import {
  spellsOnOffer,
  amend,
  type BattleRun,
  type BattleStep,
  type Disguise,
  stanceOf,
  type Throw,
  within,
} from './state.ts';
import { type TrickId, TRICKS } from './tricks/index.ts';
import { DISGUISE, RHYTHM } from './tuning.ts';

const STREAM = { place: 2, disguise: 13 };
const RETRY_PLACEMENT_MS = 200;

/** The items whose word has fallen as another item, whose block showed or said the answer. */
function revealedItems({ plan, timesDropped }: BattleRun): Set<number> {
  const ids = plan.items.map(memoryIdOfItem);
  const fallen = new Map<string | null, number>();
  for (const [item, id] of ids.entries()) fallen.set(id, (fallen.get(id) ?? 0) + at(timesDropped, item));
  return new Set(
    ids.flatMap((id, item) => (id !== null && fallen.get(id) !== timesDropped[item] ? item : [])),
  );
}

/** The most urgent of the items seen least. */
function nextItem(run: BattleRun, items: readonly number[]): number | undefined {
  const revealed = revealedItems(run);
  return minBy(items, (item) => at(run.timesDropped, item) + Number(revealed.has(item)));
}

function wordsOf(run: BattleRun, trick: TrickId | null): Words {
  const { plan, battle } = run;
  const { words = 1, choose, disguise } = trick ? TRICKS[trick] : {};
  const prepared = (trick && plan.battle.prepared[trick]?.[battle.attack]) ?? [];
  const own = prepared.find(({ first }) => first.every((item) => run.timesDropped[item] === 0));
  if (own) return own;

  // A sound or a sentence takes no disguise, and falls alone.
  const wantsText = disguise !== undefined || words > 1;
  const hand = plan.battle.hands[battle.attack].filter((item) =>
    isSpoken(modeOfItem(plan, item)) ? !wantsText && battle.hears : !wantsText || !at(plan.items, item).gap,
  );
  const first: number[] = [];
  while (first.length < words) {
    const left = hand.filter((item) => !first.includes(item));
    const item = choose?.(left, battle) ?? nextItem(run, left);
    if (item === undefined) break;
    first.push(item);
  }
  return { first };
}

function disguiseOf(run: BattleRun, { trick }: Throw, id: number, item: number): Disguise | null {
  const disguise = trick && TRICKS[trick].disguise;
  if (!disguise) return null;
  const { plan, now } = run;
  const { text, note } = splitPrompt(at(plan.items, item).prompt);
  const disguised = disguise.of(text, createRandom(plan.seed, STREAM.disguise, id));
  if (disguised === text) return null;
  const changesAt = now + DISGUISE.baseMs + scale(workOf(plan, item), DISGUISE.ofWork);
  const span =
    disguise.during === 'start' ? { from: now, until: changesAt } : { from: changesAt, until: Infinity };
  return { id, text: note === '' ? disguised : `${disguised} (${note})`, ...span };
}

/** What a block shows just now. Its item's prompt stays the truth. */
export function shownPromptOf({ plan, battle, now }: BattleRun, { id, item }: Block): string {
  const disguise = battle.disguises.find((worn) => worn.id === id && worn.from <= now && now < worn.until);
  return disguise?.text ?? shownTextOf(plan, item);
}

function fallMsOf({ plan }: BattleRun, items: readonly number[]): number {
  return plan.tuning.fallBaseMs + scale(sum(items.map((item) => workOf(plan, item))), plan.tuning.fallSlack);
}

/** Drops the throw's next word, as soon as it has room. */
function dropWaiting(run: BattleRun, thrown: Throw): BattleStep {
  const { plan, field, now, dropped: id } = run;
  const item = at(thrown.waiting, 0);
  const disguise = disguiseOf(run, thrown, id, item);
  const legibleAt = disguise?.from === now ? disguise.until : undefined;
  const { fallPercent = 100 } = thrown.trick ? TRICKS[thrown.trick] : {};
  const calmMs = fallMsOf(run, [...field.blocks.map((ahead) => ahead.item), item]);
  // A player who waits for a disguise to lift still has the usual time.
  const fallMs = percentOf(calmMs, fallPercent) + (legibleAt ?? now) - now;
  const texts = [shownTextOf(plan, item), ...(disguise ? [disguise.text] : [])];
  const block = placeBlock(
    field,
    { id, item, spawnAt: now, fallMs },
    texts,
    createRandom(plan.seed, STREAM.place, id),
  );
  if (!block) return amend({ ...run, nextDropAt: now + RETRY_PLACEMENT_MS }, {});

  const circumstances = {
    ...(revealedItems(run).has(item) && { revealed: true as const }),
    ...(legibleAt && { legibleAt }),
  };
  const entered = within(run, enterBlock(turnTo(run, item), block, circumstances));
  return chain(entered, (after) =>
    amend(
      { ...after, typing: retrack(after).typing, nextDropAt: now + RHYTHM.staggerMs },
      {
        thrown: { ...thrown, waiting: thrown.waiting.slice(1) },
        disguises: [...after.battle.disguises, ...(disguise ? [disguise] : [])],
      },
    ),
  );
}

/** Sets the language of what is typed. A text begun in another is dropped. */
function turnTo(run: BattleRun, item: number): BattleRun {
  const turned = { ...run, mode: modeOfItem(run.plan, item) };
  return typedLanguageOf(turned) === typedLanguageOf(run) ? turned : { ...turned, typing: NOTHING_TYPED };
}

/** The spells' names fall side by side. */
function dropSpells(run: BattleRun, items: readonly number[]): BattleStep {
  const fallMs = fallMsOf(run, items.slice(0, 1)) + RHYTHM.chooseSpellMs;
  const lane = Math.floor(FIELD_WIDTH / items.length);
  return items.reduce(
    (step, item, index) =>
      chain(step, (before) => {
        const { width } = footprintOf(shownTextOf(run.plan, item));
        const x = index * lane + Math.floor((lane - width) / 2);
        const block = { id: before.dropped, item, x, width, spawnAt: run.now, fallMs };
        return within(before, enterBlock(turnTo(before, item), block));
      }),
    amend(run, {}),
  );
}

/** Starts a throw at the end of a wind-up, or goes on with the one in the air. */
export function hurl(run: BattleRun): BattleStep {
  const { plan, battle, now } = run;
  if (battle.thrown) return dropWaiting(run, battle.thrown);

  const blank = { attack: battle.attack, trick: null, waiting: [], pieces: [], cleared: 0, lastsUntil: now };
  const begin = (thrown: Throw, change: Partial<BattleRun['battle']>): BattleStep =>
    amend(run, { ...change, thrown, disguises: [] }, { type: 'throw', at: now, thrown });
  const spells = battle.wantsSpell ? spellsOnOffer(run).map((spell) => plan.battle.spells[spell]) : [];
  if (battle.counter !== null)
    return chain(begin({ ...blank, kind: 'counter', waiting: [battle.counter] }, { counter: null }), hurl);
  if (spells.length > 0)
    return chain(begin({ ...blank, kind: 'spells' }, { wantsSpell: false, trick: null }), (after) =>
      dropSpells(after, spells),
    );

  const { trick } = battle;
  const { first, pieces = [] } = wordsOf(run, trick);
  const lastsUntil = now + scale(sum(first.map((item) => workOf(plan, item))), RHYTHM.leastTurn);
  const thrown = { ...blank, kind: 'words', trick, waiting: first, pieces, lastsUntil } as const;
  return chain(begin(thrown, { throws: battle.throws + 1, wantsSpell: false }), hurl);
}

function trickDue(run: BattleRun): TrickId | null {
  const turn = run.battle.throws - RHYTHM.firstTrick;
  const { tricks } = stanceOf(run);
  if (turn < 0 || turn % RHYTHM.trickEvery !== 0 || run.battle.counter !== null) return null;
  return tricks[(turn / RHYTHM.trickEvery) % tricks.length] ?? null;
}

export function warningMsOf({ plan }: BattleRun): number {
  return RHYTHM.warningMs + scale(Math.floor(60_000 / plan.pace), RHYTHM.warningKeysPerMille);
}

/** Ends the throw. The monster gets ready for at least this long, and announces its trick if one is due. */
export function windUp(run: BattleRun, leastMs: number): BattleStep {
  const { battle, now } = run;
  const trick = trickDue(run);
  const until = Math.max(
    now + Math.max(leastMs, trick ? warningMsOf(run) : 0),
    battle.thrown?.lastsUntil ?? 0,
  );
  return amend(
    { ...run, nextDropAt: until },
    { thrown: null, trick, disguises: [] },
    { type: 'windUp', at: now, until },
    ...(trick ? [{ type: 'trick', at: now, trick } as const] : []),
  );
}

/** Takes every block off the field, at no cost. */
export function withdraw(run: BattleRun): BattleStep {
  return run.field.blocks.reduce(
    (step, block) => chain(step, (before) => within(before, retireBlock(before, block, 'left'))),
    amend({ ...run, typing: NOTHING_TYPED }, {}),
  );
}
