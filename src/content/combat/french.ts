import type { MonsterEntry } from '../monsters/index.ts';
import type { Phrases } from './phrases.ts';

const HERO_VERBS = { melee: 'frappe', ranged: 'transperce', magic: 'foudroie' } as const;
const MONSTER_VERBS = { melee: 'frappe', ranged: 'crache sur', magic: 'ensorcelle' } as const;

/** No name in the quick fight begins with a vowel, so no article is elided. */
const GRAMMAR = {
  masculine: { subject: 'Le', object: 'le', of: 'du', beaten: 'vaincu' },
  feminine: { subject: 'La', object: 'la', of: 'de la', beaten: 'vaincue' },
} as const;

function named({ names, frenchGender }: MonsterEntry, role: 'subject' | 'object' | 'of'): string {
  return `${GRAMMAR[frenchGender][role]} ${names.fr}`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount > 1 ? 's' : ''}`;
}

export const FRENCH: Phrases = {
  heroHits: (hero, monster, type, damage, isCritical) =>
    `${hero} ${HERO_VERBS[type]} ${named(monster, 'object')} pour ${count(damage, 'dégât')}${isCritical ? ' (CRITIQUE) !' : '.'}`,
  monsterHits: (hero, monster, damage) =>
    `${named(monster, 'subject')} ${MONSTER_VERBS[monster.attackType]} ${hero} pour ${count(damage, 'dégât')}.`,
  heroDodges: (hero, monster) => `${hero} esquive l’attaque ${named(monster, 'of')} !`,
  monsterFalls: (monster) => `${named(monster, 'subject')} est ${GRAMMAR[monster.frenchGender].beaten} !`,
  heroFalls: (hero) => `${hero} s’effondre.`,
  heroRetreats: (hero) => `À bout de souffle, ${hero} bat en retraite.`,
  victory: ({ roundCount, rewards }) =>
    `Victoire en ${count(roundCount, 'tour')} ! +${rewards.xp} XP, +${rewards.gold} Or.`,
  defeat: ({ roundCount, losses }) =>
    `Défaite en ${count(roundCount, 'tour')}. −${losses.endurance} Endurance${losses.gold > 0 ? `, −${losses.gold} Or` : ''}.`,
  levelUp: (levels) => (levels > 1 ? `${levels} niveaux gagnés !` : 'Niveau supérieur !'),
};
