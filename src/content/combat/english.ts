import type { Phrases } from './phrases.ts';

const HERO_VERBS = { melee: 'strikes', ranged: 'shoots', magic: 'blasts' } as const;
const MONSTER_VERBS = { melee: 'strikes', ranged: 'spits at', magic: 'hexes' } as const;

function rounds(count: number): string {
  return count === 1 ? '1 round' : `${count} rounds`;
}

export const ENGLISH: Phrases = {
  heroHits: (hero, { names }, type, damage, isCritical) =>
    `${hero} ${HERO_VERBS[type]} the ${names.en} for ${damage} damage${isCritical ? ' (CRITICAL)!' : '.'}`,
  monsterHits: (hero, { names, attackType }, damage) =>
    `The ${names.en} ${MONSTER_VERBS[attackType]} ${hero} for ${damage} damage.`,
  heroDodges: (hero, { names }) => `${hero} dodges the ${names.en}’s attack!`,
  monsterFalls: ({ names }) => `The ${names.en} is defeated!`,
  heroFalls: (hero) => `${hero} collapses.`,
  heroRetreats: (hero) => `Out of breath, ${hero} retreats.`,
  victory: ({ roundCount, rewards }) =>
    `Victory in ${rounds(roundCount)}! +${rewards.xp} XP, +${rewards.gold} gold.`,
  defeat: ({ roundCount, losses }) =>
    `Defeat in ${rounds(roundCount)}. −${losses.endurance} endurance${losses.gold > 0 ? `, −${losses.gold} gold` : ''}.`,
  levelUp: (levels) => (levels > 1 ? `${levels} levels gained!` : 'Level up!'),
};
