import type { Round, Winner } from '../../rules/combat/fight.ts';
import type { AttackType } from '../../rules/combat/monster.ts';
import type { Language, Localized } from '../../rules/language.ts';
import type { MonsterEntry } from '../monsters/index.ts';
import { ENGLISH } from './english.ts';
import { FRENCH } from './french.ts';
import type { Phrases, Tally } from './phrases.ts';

export interface Scene {
  readonly language: Language;
  readonly heroName: string;
  readonly monster: MonsterEntry;
  readonly attackType: AttackType;
}

const PHRASES: Localized<Phrases> = { fr: FRENCH, en: ENGLISH };

/** The hero's blow, the monster's answer or its fall, and then how a lost fight ends. */
export function narrateRound(scene: Scene, round: Round, isLast: boolean): string[] {
  const { language, heroName, monster, attackType } = scene;
  const say = PHRASES[language];
  const blow = say.heroHits(heroName, monster, attackType, round.playerDamage, round.playerCrit);
  if (round.monsterHp === 0) return [blow, say.monsterFalls(monster)];

  const answer = round.playerDodged
    ? say.heroDodges(heroName, monster)
    : say.monsterHits(heroName, monster, round.monsterDamage);
  if (!isLast) return [blow, answer];
  return [blow, answer, round.playerHp === 0 ? say.heroFalls(heroName) : say.heroRetreats(heroName)];
}

export function summarize(language: Language, winner: Winner, tally: Tally): string {
  const say = PHRASES[language];
  if (winner === 'monster') return say.defeat(tally);
  return tally.levelsGained > 0
    ? `${say.victory(tally)} ${say.levelUp(tally.levelsGained)}`
    : say.victory(tally);
}
