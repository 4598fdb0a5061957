import { describe, expect, it } from 'vitest';
import type { Round } from '../../rules/combat/fight.ts';
import type { MonsterKey } from '../../rules/combat/monster.ts';
import type { Language } from '../../rules/language.ts';
import { QUICK_MONSTERS, MONSTERS_BY_KEY } from '../monsters/index.ts';
import { narrateRound, summarize } from './narration.ts';

const ROUND: Round = {
  round: 1,
  playerDamage: 6,
  playerCrit: false,
  monsterDamage: 5,
  playerDodged: false,
  playerHp: 95,
  monsterHp: 34,
};

function tell(language: Language, key: MonsterKey, round: Partial<Round>, isLast = false): string {
  const scene = { language, heroName: 'Mina', monster: MONSTERS_BY_KEY[key], attackType: 'melee' } as const;
  return narrateRound(scene, { ...ROUND, ...round }, isLast).join(' ');
}

describe('the log', () => {
  it('agrees in gender and number in French', () => {
    expect(tell('fr', 'tadpole', { playerCrit: true })).toBe(
      'Mina frappe le Têtard Vase pour 6 dégâts (CRITIQUE) ! Le Têtard Vase frappe Mina pour 5 dégâts.',
    );
    expect(tell('fr', 'frog', { playerDamage: 1, monsterHp: 0 }, true)).toBe(
      'Mina frappe la Grenouille Boueuse pour 1 dégât. La Grenouille Boueuse est vaincue !',
    );
    expect(tell('fr', 'frog', { playerDodged: true })).toContain('l’attaque de la Grenouille Boueuse');
    expect(tell('fr', 'golem', { playerDodged: true })).toContain('l’attaque du Golem de Boue');
  });

  it('has no monster whose French name would need an elided article', () => {
    for (const { names } of QUICK_MONSTERS) expect(names.fr.normalize('NFD')).not.toMatch(/^[aeiouyhœ]/i);
  });

  it('tells a fall from a retreat', () => {
    expect(tell('en', 'snake', { playerHp: 0 }, true)).toBe(
      'Mina strikes the Marsh Snake for 6 damage. The Marsh Snake spits at Mina for 5 damage. Mina collapses.',
    );
    expect(tell('en', 'snake', {}, true)).toMatch(/Mina retreats\.$/);
  });
});

describe('the summary', () => {
  const tally = {
    roundCount: 7,
    rewards: { xp: 25, gold: 5 },
    losses: { gold: 0, endurance: 60 },
    levelsGained: 0,
  };

  it.each([
    ['fr', 'player', {}, 'Victoire en 7 tours ! +25 XP, +5 Or.'],
    [
      'fr',
      'player',
      { roundCount: 1, levelsGained: 1 },
      'Victoire en 1 tour ! +25 XP, +5 Or. Niveau supérieur !',
    ],
    ['fr', 'monster', {}, 'Défaite en 7 tours. −60 Endurance.'],
    [
      'en',
      'player',
      { roundCount: 1, levelsGained: 2 },
      'Victory in 1 round! +25 XP, +5 gold. 2 levels gained!',
    ],
    ['en', 'monster', { losses: { gold: 3, endurance: 40 } }, 'Defeat in 7 rounds. −40 endurance, −3 gold.'],
  ] as const)('in %s, when the %s wins with %j', (language, winner, changes, summary) => {
    expect(summarize(language, winner, { ...tally, ...changes })).toBe(summary);
  });
});
