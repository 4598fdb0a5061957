import { describe, expect, it } from 'vitest';
import { evidenceOf } from '../../learning/memory/evidence.ts';
import { typingOf } from '../../learning/progress/keys.ts';
import { LISTENING, PRODUCTION, RECOGNITION } from '../../modes/skills.ts';
import { rewardsOf } from '../../runs/rewards.ts';
import { typedLanguageOf } from '../../runs/typing.ts';
import { spellsOnOffer, stanceOf } from './state.ts';
import { expectedDamageOf, nextBlowOf } from './strikes.ts';
import { Arena, heroWith, TO_COPY, TO_READ, TO_RECALL } from './testing/arena.ts';
import { RHYTHM } from './tuning.ts';

function gradesOf({ run, summary }: Arena): string[] {
  return evidenceOf({ plan: run.plan, summary }, 0).map(
    ({ wordId, skill, verdict }) => `${wordId} ${skill} ${verdict}`,
  );
}

describe('strikes', () => {
  it.each([
    ['melee', 0, 7],
    ['melee', 1000, 10],
    ['magic', 0, 11],
    ['ranged', 0, 14],
  ] as const)(
    '%s with a critical chance of %i deals %i through a defence of 3',
    (attack, criticalPerMille, damage) => {
      const arena = new Arena({ attack, hero: heroWith({ criticalPerMille }), monster: { defense: 3 } });
      if (criticalPerMille === 0) expect(expectedDamageOf(arena.run, attack)).toBe(damage);
      expect(arena.clear().run.battle.monsterHp).toBe(900 - damage);
    },
  );

  it('wins when the monster has no hit points left', () => {
    const { summary } = new Arena({ monster: { hp: 25 } }).clear(3);
    expect(summary).toMatchObject({
      ending: 'complete',
      battle: { winner: 'player', monsterHp: 0, heroHp: 100 },
    });
  });

  it('throws no faster than its rhythm, however fast the player is', () => {
    const [slow, fast] = [40, 300].map((pace) => new Arena({ pace }).clear(5).run.now);
    expect(slow).toBeGreaterThan(18_000);
    expect(fast).toBeLessThan(8000);
  });

  it('promises a beginner what a bare syllable deals to a seasoned monster', () => {
    const words = { [PRODUCTION]: [], [RECOGNITION]: [] };
    const arena = new Arena({ words, spare: [], attack: 'magic', monster: { minLevel: 7 } });
    const promised = expectedDamageOf(arena.run, 'magic');
    arena.clear();
    expect([promised, ...arena.damages('strike')]).toEqual([8, 8]);
  });

  it('halves a repeated word against a seasoned monster', () => {
    const arena = new Arena({ monster: { minLevel: 7 } }).clear(TO_COPY.length + 1);
    expect(arena.damages('strike').slice(-2)).toEqual([10, 5]);
  });
});

describe('blows', () => {
  it('deals the attack less the armour, then grows with fury until the hero falls', () => {
    const arena = new Arena({ hero: heroWith({ defense: 2 }), monster: { attack: 12, fury: 100 } }).letLand();
    expect(nextBlowOf(arena.run)).toBe(20);
    expect(arena.letLand(3).damages('blow')).toEqual([10, 20, 30, 40]);
    expect(arena.summary).toMatchObject({
      ending: 'landed',
      battle: { winner: 'monster', heroHp: 0, blowsTaken: 4 },
    });
  });

  it('may be dodged', () => {
    const arena = new Arena({ hero: heroWith({ dodgePerMille: 1000 }) }).letLand(2);
    expect([arena.of('dodge').length, arena.run.battle.heroHp]).toEqual([2, 100]);
  });

  it('comes once for a word whose answer is asked for, which then strikes for a quarter', () => {
    const arena = new Arena({ attack: 'magic' }).wait(2000).send('hint').send('hint');
    expect(arena.damages('blow')).toEqual([10]);
    expect(arena.clear().damages('strike')).toEqual([3]);
    expect(arena.wait(2000).send('hint').letLand().damages('blow')).toEqual([10, 10]);
  });

  it('never comes for help with the keys of a copy', () => {
    const arena = new Arena().wait(2000).send('hint').clear();
    expect([arena.damages('blow'), arena.damages('strike')]).toEqual([[], [10]]);
  });

  it('never comes for a sound that failed, and no more words are asked by ear', () => {
    const words = { [PRODUCTION]: TO_RECALL, [RECOGNITION]: TO_READ, [LISTENING]: TO_COPY };
    const arena = new Arena({ attack: 'ranged', words });
    expect(arena.item.mode).toBe('dictation');
    expect(arena.send('unheard').clear().item.mode).toBe('translator');
    expect([arena.damages('blow'), arena.damages('strike')]).toEqual([[], [3]]);
  });
});

describe('the time limit', () => {
  const sturdy = heroWith({ hpMax: 9000 });

  it.each([
    [1, 0, 'time'],
    [1, 3, 'complete'],
    [3, 3, 'time'],
  ])('against a monster of level %i struck %i times of 5 ends as %s', (minLevel, strikes, ending) => {
    const arena = new Arena({
      attack: 'magic',
      hero: sturdy,
      monster: { minLevel, hp: minLevel > 1 ? 70 : 80 },
    });
    expect(arena.clear(strikes).wait(600_000).summary).toMatchObject({ ending, durationMs: RHYTHM.limitMs });
  });

  it('counts leaving as a defeat', () => {
    expect(new Arena().clear().send('quit').summary.battle.winner).toBe('monster');
  });
});

describe('switching', () => {
  it('replaces a copy at once, and turns the keyboard', () => {
    const arena = new Arena().wait(2000).switchTo('ranged');
    expect(arena.run.field.blocks).toEqual([]);
    expect([arena.item.prompt, typedLanguageOf(arena.run)]).toEqual(['하늘', 'en']);
    expect(arena.of('blow')).toEqual([]);
  });

  it('does not escape a word to recall, which still strikes as the attack that asked it', () => {
    const arena = new Arena({ attack: 'magic' }).wait(2000).switchTo('melee');
    expect(arena.item.prompt).toBe('school');
    expect(arena.clear().of('strike')).toMatchObject([{ attack: 'magic', damage: 16 }]);
    expect(arena.item.prompt).toBe('고양이');
  });

  it('grades each block for its own skill, and a copy not at all', () => {
    const arena = new Arena()
      .clear()
      .switchTo('ranged')
      .clear()
      .switchTo('magic')
      .clear()
      .letLand()
      .send('quit');
    expect(gradesOf(arena)).toEqual([
      `하늘 ${RECOGNITION} easy`,
      `학교 ${PRODUCTION} easy`,
      `친구 ${PRODUCTION} under_pressure`,
    ]);
  });

  it('counts only the keys typed in Korean as Korean typing', () => {
    const { run, summary } = new Arena({ attack: 'magic' }).clear().switchTo('ranged').clear();
    expect([summary.keyCount, typingOf(run.plan, summary).hits]).toEqual([8, 5]);
  });

  it('asks a word due in both skills once, and does not grade it a second time when it must return', () => {
    const five = TO_RECALL.slice(0, 5);
    const arena = new Arena({ attack: 'ranged', words: { [PRODUCTION]: five, [RECOGNITION]: five } });
    expect(arena.clear().switchTo('magic').item.prompt).toBe('friend');
    expect(arena.clear(5).send('quit').summary.results.at(-1)).toMatchObject({
      wordId: '학교',
      revealed: true,
    });
    expect(gradesOf(arena).filter((grade) => grade.startsWith('학교'))).toEqual([`학교 ${RECOGNITION} easy`]);
  });
});

describe('the guard', () => {
  const monster = { minLevel: 3, hp: 90 };

  it('rises against what hurt most, and answers a copy with a riposte', () => {
    const arena = new Arena({ monster }).clear(3);
    expect(arena.of('guard')).toMatchObject([{ attack: 'melee' }]);
    expect(arena.clear().of('strike').at(-1)).toMatchObject({ damage: 2, effect: 'guarded' });
    expect(arena.of('blow')).toMatchObject([{ cause: 'riposte', damage: 10 }]);
  });

  it('triples the monster’s blows while it is against melee', () => {
    const arena = new Arena({ monster }).clear(3).switchTo('magic');
    expect(arena.letLand().clear(2).letLand().damages('blow')).toEqual([30, 10]);
  });

  it('moves to the next attack, and frees the first', () => {
    const arena = new Arena({ monster }).clear(3).switchTo('magic').clear(2);
    expect(arena.of('guard').map(({ attack }) => attack)).toEqual(['melee', 'magic']);
    expect(expectedDamageOf(arena.run, 'melee')).toBe(10);
  });

  it('never rises on the first monsters', () => {
    expect(new Arena({ monster: { hp: 90 } }).clear(8).of('guard')).toEqual([]);
  });
});

describe('a boss', () => {
  const line = { korean: '돌아가라!', fr: 'Va-t’en !', en: 'Go back!' };
  const counter = { korean: '싫어요', fr: 'Non.', en: 'No.' };
  const phases = [
    { weakness: 'magic', tricks: [], line, counter },
    { weakness: 'melee', tricks: [], line },
  ] as const;

  it('speaks, takes a counter, and changes its weakness', () => {
    const arena = new Arena({ monster: { hp: 90, phases } }).clear(3);
    const spokeAt = arena.run.now;
    expect([arena.of('phase').length, stanceOf(arena.run).weakness]).toEqual([1, 'magic']);
    expect(arena.item.prompt).toBe('싫어요');
    expect(arena.run.now - spokeAt).toBeGreaterThanOrEqual(RHYTHM.speechMs);
    expect(arena.clear().of('strike').at(-1)).toMatchObject({ damage: 20, effect: 'counter' });
  });

  it('skips a phase that one strike goes through', () => {
    const arena = new Arena({ hero: heroWith({ melee: 70 }), monster: { hp: 90, phases } }).clear();
    expect(arena.of('phase')).toMatchObject([{ phase: 2 }]);
  });

  it('asks for no counter that needs letters not yet learnt', () => {
    const arena = new Arena({ letters: [...'ㅇㅏㄴㅣ'], monster: { hp: 90, phases } }).clear(3);
    expect(arena.item.prompt).not.toBe('싫어요');
  });
});

describe('spells', () => {
  const hero = heroWith({}, 100);

  it('are typed in Korean, even between answers in English', () => {
    const arena = new Arena({ hero, attack: 'ranged' }).clear().cast('fire');
    expect(arena.run.battle).toMatchObject({ monsterHp: 900 - 20 - 40, mana: 94 });
    expect([arena.item.prompt, typedLanguageOf(arena.run)]).toEqual(['음악', 'en']);
  });

  it('heal, stop a blow, and raise the gold', () => {
    const arena = new Arena({ hero })
      .letLand(4)
      .cast('medicine')
      .cast('wall')
      .cast('money')
      .letLand(2)
      .send('quit');
    expect(arena.of('warded')).toHaveLength(1);
    expect(arena.summary.battle).toMatchObject({ heroHp: 85, manaSpent: 18, extraGoldPercent: 50 });
  });

  it('are offered only if they can be paid for, are not used up, and would help', () => {
    expect(spellsOnOffer(new Arena({ hero: heroWith({}, 5) }).run)).toEqual(['wall']);
    expect(spellsOnOffer(new Arena({ hero }).cast('fire').cast('fire').run)).toEqual(['wall', 'money']);
    expect(new Arena().send('spellbook').of('spellbook')).toEqual([]);
  });

  it('cannot be cast by a name that is not on offer', () => {
    expect(new Arena({ hero: heroWith({}, 5) }).cast('fire').run.battle).toMatchObject({
      mana: 5,
      monsterHp: 900,
    });
  });

  it('wait for a word to recall, and cost nothing when closed or left to land', () => {
    const arena = new Arena({ hero, attack: 'magic' }).wait(2000).send('spellbook');
    expect(arena.item.prompt).toBe('school');
    expect(arena.clear().item.prompt).toBe('불');
    expect(arena.send('spellbook').item.prompt).toBe('friend');
    expect(arena.send('spellbook').clear().letLand().run.battle).toMatchObject({
      mana: 100,
      heroHp: 100,
      thrown: null,
    });
  });

  it('earn nothing as blocks', () => {
    const { summary } = new Arena({ hero }).cast('fire').send('quit');
    expect(rewardsOf(summary, new Map())).toMatchObject({ xp: 0, mana: 0 });
  });
});
