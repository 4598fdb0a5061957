import { NEW_HERO } from '../../../character/hero.ts';
import { at } from '../../../lists.ts';
import { PRODUCTION, RECOGNITION } from '../../../modes/skills.ts';
import { type Block, landingOf, nextToLand } from '../../../runs/field.ts';
import type { RunInput, RunLog } from '../../../runs/log.ts';
import type { Item } from '../../../runs/plan.ts';
import { NO_DETAILS, type Word } from '../../../words/word.ts';
import type { AttackType } from '../../monster.ts';
import { type Powers, powersOf } from '../../powers.ts';
import { BATTLE_ENGINE } from '../battle.ts';
import { type BattleChoices, planBattle } from '../deal.ts';
import type { BattleMonster, BattlePlan, Combatant } from '../plan.ts';
import { type SpellId } from '../spells.ts';
import { spellOfItem, type BattleEvent, type BattleRun, type BattleStep } from '../state.ts';
import type { BattleSummary } from '../summary.ts';

function wordsOf(list: string): Word[] {
  return list.split(', ').map((entry) => {
    const [korean = '', meaning = '', polite = null] = entry.split(' ');
    const details = { ...NO_DETAILS, partOfSpeech: polite ? 'verb' : 'noun', polite } as const;
    return { ...details, id: korean, korean, koreanVariants: [], meanings: { fr: [meaning], en: [meaning] } };
  });
}

export const TO_RECALL = wordsOf(
  '학교 school, 친구 friend, 사과 apple, 바다 sea, 시간 time, 나무 tree, 우유 milk, 가방 bag, 먹다 eat 먹어요',
);
export const TO_READ = wordsOf(
  '하늘 sky, 음악 music, 의자 chair, 가족 family, 여름 summer, 겨울 winter, 시장 market, 듣다 listen 들어요',
);
export const TO_COPY = wordsOf(
  '고양이 cat, 토끼 rabbit, 모자 hat, 구름 cloud, 안경 glasses, 자다 sleep 자요',
);

/** Every attack deals 10, and nothing is left to chance. */
export function heroWith(powers: Partial<Powers> = {}, mana = 0): Combatant {
  const even = { melee: 10, ranged: 10, magic: 10, criticalPerMille: 0, dodgePerMille: 0 };
  const all = { ...powersOf(NEW_HERO.stats), ...even, ...powers };
  return { powers: all, hp: all.hpMax, mana };
}

export const DUMMY: BattleMonster = {
  key: 'dummy',
  minLevel: 1,
  hp: 900,
  attack: 10,
  defense: 0,
  weakness: 'ranged',
  tricks: [],
  fury: 0,
};

export type Changes = Partial<Omit<BattleChoices, 'monster'>> & { readonly monster?: Partial<BattleMonster> };

export function dealtWith({ monster, ...changes }: Changes = {}): BattlePlan {
  return planBattle({
    seed: 1,
    language: 'en',
    pace: 120,
    hero: heroWith(),
    monster: { ...DUMMY, ...monster },
    attack: 'melee',
    words: { [PRODUCTION]: TO_RECALL, [RECOGNITION]: TO_READ },
    spare: TO_COPY,
    lexicon: [],
    ...changes,
  });
}

/** A battle that a test plays by hand. The monster has the very figures given, whatever the pace. */
export class Arena {
  run: BattleRun;
  readonly events: BattleEvent[] = [];
  private readonly inputs: RunInput[] = [];

  constructor(changes: Changes = {}) {
    const plan = dealtWith(changes);
    const { hp, fury = 0 } = { ...DUMMY, ...changes.monster };
    const monster = { ...plan.battle.monster, hp, fury };
    this.run = BATTLE_ENGINE.start({ ...plan, battle: { ...plan.battle, monster } });
  }

  get summary(): BattleSummary {
    return BATTLE_ENGINE.summarise(this.run, this.events);
  }

  get log(): RunLog {
    return { version: this.run.plan.version, inputs: this.inputs, endedAt: this.run.now };
  }

  /** The next block to land, waiting for one if the field is empty. */
  get block(): Block {
    while (!this.run.ending && this.run.field.blocks.length === 0)
      this.wait(Math.max(0, this.run.nextDropAt - this.run.now));
    const block = nextToLand(this.run.field);
    if (!block || this.run.ending) throw new Error('The battle has ended.');
    return block;
  }

  get item(): Item {
    return at(this.run.plan.items, this.block.item);
  }

  of<Type extends BattleEvent['type']>(type: Type): (BattleEvent & { type: Type })[] {
    return this.events.filter((event): event is BattleEvent & { type: Type } => event.type === type);
  }

  damages(type: 'strike' | 'blow'): number[] {
    return this.of(type).map(({ damage }) => damage);
  }

  wait(durationMs: number): this {
    return this.take(BATTLE_ENGINE.advance(this.run, this.run.now + durationMs));
  }

  send(type: Exclude<RunInput['type'], 'text' | 'attack'>): this {
    return this.apply({ type, at: this.run.now });
  }

  switchTo(attack: AttackType): this {
    return this.apply({ type: 'attack', at: this.run.now, attack });
  }

  enter(text: string): this {
    return this.wait(600).apply({ type: 'text', at: this.run.now, text }).send('submit');
  }

  clear(count = 1): this {
    for (let done = 0; done < count; done++) this.enter(at(this.item.answers, 0));
    return this;
  }

  letLand(count = 1): this {
    for (let done = 0; done < count; done++) {
      const { block } = this;
      this.wait(landingOf(this.run.field, block) - this.run.now);
    }
    return this;
  }

  cast(spell: SpellId): this {
    const { plan } = this.run;
    this.send('spellbook');
    if (!spellOfItem(plan, this.block.item)) throw new Error('No spell is on offer.');
    return this.enter(at(plan.items, plan.battle.spells[spell]).prompt);
  }

  apply(input: RunInput): this {
    if (!this.run.ending) this.inputs.push(input);
    return this.take(BATTLE_ENGINE.applyInput(this.run, input));
  }

  private take({ run, events }: BattleStep): this {
    this.run = run;
    this.events.push(...events);
    return this;
  }
}
