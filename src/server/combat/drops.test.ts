import { expect, it } from 'vitest';
import { NEW_HERO } from '../../rules/character/hero.ts';
import { fightWell, finishBattle, startBattle } from '../testing/battles.ts';
import { guestWith } from '../testing/heroes.ts';
import { sendResult } from '../testing/runs.ts';
import { sharedWorld } from '../testing/world.ts';

it('five won battles drop the one piece that the monster has, though each result is sent twice', async () => {
  const { clock } = await sharedWorld();
  const player = await guestWith({ stats: { ...NEW_HERO.stats, force: 30 } });
  const drops: (string | null)[] = [];
  for (let win = 0; win < 5; win++) {
    const ticket = await startBattle(player);
    const log = fightWell(ticket);
    const { battle } = await finishBattle(player, clock, ticket, log);
    expect((await sendResult(player, ticket, log)).battle).toEqual(battle);
    drops.push(battle.drop);
  }
  expect(drops.filter(Boolean)).toEqual(['bell']);
  expect(await player.call('GET /api/app/gear')).toEqual({ owned: ['bell'], sold: [] });
});
