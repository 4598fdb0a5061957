import type { Fight, FightOutcome, PastFight } from '../../api/combat.ts';
import type { Player } from '../../api/players.ts';
import { narrateRound, summarize } from '../../content/combat/narration.ts';
import { MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { describeCharacter } from '../character/describe-character.ts';
import type { QuickFight, StoredFight } from './fight.entity.ts';

export const LISTED_COLUMNS = ['id', 'createdAt', 'monsterKey', 'attackType', 'winner', 'tally'] as const;

export function describePastFight(
  { language }: Player,
  {
    id,
    createdAt,
    monsterKey,
    attackType,
    winner,
    tally,
  }: Pick<StoredFight, (typeof LISTED_COLUMNS)[number]>,
): PastFight {
  return {
    id,
    createdAt: createdAt.toISOString(),
    typed: tally.typed ?? false,
    monsterId: MONSTERS_BY_KEY[monsterKey].id,
    monsterKey,
    attackType,
    winner,
    roundCount: tally.roundCount,
    summary: summarize(language, winner, tally),
    rewards: { ...tally.rewards, levelUp: tally.levelsGained > 0 },
    losses: tally.losses,
    levelsGained: tally.levelsGained,
  };
}

export function describeFight(player: Player, fight: QuickFight): Fight {
  const { matchup, hpMax, rounds, heroAfter } = fight.record;
  const scene = {
    language: player.language,
    heroName: player.name,
    monster: MONSTERS_BY_KEY[fight.monsterKey],
    attackType: fight.attackType,
  };
  return {
    ...describePastFight(player, fight),
    start: {
      level: heroAfter.level - fight.tally.levelsGained,
      playerHp: matchup.hero.hpCurrent,
      playerHpMax: hpMax,
      monsterHp: matchup.monster.hp,
    },
    rounds: rounds.map((round) => ({
      ...round,
      monsterDodged: false,
      log: narrateRound(scene, round, round.round === rounds.length),
    })),
  };
}

export function describeOutcome(player: Player, fight: QuickFight): FightOutcome {
  return {
    ...describeFight(player, fight),
    // An old record lacks the hero's newer fields.
    character: describeCharacter(player.name, { ...NEW_HERO, ...fight.record.heroAfter }),
  };
}
