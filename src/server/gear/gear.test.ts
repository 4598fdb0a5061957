import { describe, expect, it } from 'vitest';
import { piecesOf } from '../../content/gear/index.ts';
import { MONSTERS_BY_KEY } from '../../content/monsters/index.ts';
import { EMPTY_BAG } from '../../rules/gear/bag.ts';
import { priceOf, resaleOf } from '../../rules/gear/shop.ts';
import { at } from '../../rules/lists.ts';
import { fight, guestWith } from '../testing/heroes.ts';
import { sharedWorld } from '../testing/world.ts';
import { collectDrop } from './bags.ts';

const BUY = 'POST /api/app/gear/purchases';
const SELL = 'POST /api/app/gear/sales';
const WEAR = 'PUT /api/app/gear/worn';

const club = at(piecesOf(['club']), 0);
const PRICE = priceOf(club, EMPTY_BAG);
const CLUB = { body: { piece: 'club' } };

describe('the shop', () => {
  it('sells a piece once for a key, puts it on the hero and writes it in the ledger', async () => {
    const player = await guestWith({ gold: PRICE });
    const request = { ...CLUB, headers: { 'idempotency-key': 'first' } };
    const deals = await Promise.all([1, 2, 3].map(() => player.call(BUY, request)));
    expect(deals).toEqual([1, 2, 3].map(() => ({ gold: -PRICE })));
    expect(await player.call('GET /api/character')).toMatchObject({ gold: 0, gear: ['club'] });
    expect(await player.call('GET /api/app/gear')).toEqual({ owned: ['club'], sold: [] });
    expect(await player.call('GET /api/app/ledger', { query: {} })).toMatchObject([
      { gold: -PRICE, reason: { kind: 'gear', side: 'bought', piece: 'club' } },
    ]);
  });

  it('buys a piece once from racing requests, takes it off, and gives it back for the same gold', async () => {
    const player = await guestWith({ gold: PRICE });
    await player.call(BUY, CLUB);
    const sales = await Promise.all([1, 2, 3].map(() => player.send(SELL, CLUB)));
    expect(sales.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await player.call('GET /api/character')).toMatchObject({ gold: resaleOf(club), gear: [] });
    expect(await player.call(BUY, CLUB)).toEqual({ gold: -resaleOf(club) });
    expect(await player.refusal(BUY, CLUB)).toMatchObject({ code: 'gear_not_for_sale' });
  });

  it.each([
    ['club', PRICE - 1, 'not_enough_gold'],
    ['axe', 9999, 'gear_not_for_sale'],
    ['bell', 9999, 'gear_not_for_sale'],
    ['nothing', 9999, 'gear_not_for_sale'],
  ])('refuses %s to a hero of level 3 with %i gold', async (piece, gold, code) => {
    const player = await guestWith({ level: 3, gold });
    expect(await player.refusal(BUY, { body: { piece } })).toMatchObject({ code });
    expect(await player.call('GET /api/character')).toMatchObject({ gold, gear: [] });
  });
});

it('a hero wears one piece a slot, and only their own', async () => {
  const player = await guestWith({ level: 7, gold: 9999 });
  for (const piece of ['club', 'vest', 'axe']) await player.call(BUY, { body: { piece } });
  const wear = (piece: string, isWorn: boolean) => player.call(WEAR, { body: { piece, isWorn } });
  expect(await wear('club', false)).toEqual({ gear: ['vest', 'axe'] });
  expect(await wear('club', true)).toEqual({ gear: ['vest', 'club'] });
  await wear('vest', false);
  expect(await player.refusal(WEAR, { body: { piece: 'bow', isWorn: true } })).toMatchObject({
    code: 'gear_not_owned',
  });
  expect(await player.call('GET /api/character')).toMatchObject({ gear: ['club'] });
});

it.each([
  [[], 6, 5],
  [['club', 'vest'], 8, 4],
  [['slingshot', 'iron-armour'], 6, 1],
  [['lightning'], 6, 9],
])('in a quick fight, a hero in %j deals %i and takes %i', async (gear, dealt, taken) => {
  const { rounds } = await fight(await guestWith({ gear }), 'tadpole');
  const hits = rounds.filter(({ playerCrit }) => !playerCrit).map(({ playerDamage }) => playerDamage);
  const blows = rounds.map(({ monsterDamage }) => monsterDamage).filter(Boolean);
  expect([new Set(hits), new Set(blows)]).toEqual([new Set([dealt]), new Set([taken])]);
});

it('bad luck is remembered from one victory to the next, and a drop lands in the bag', async () => {
  const { manager } = (await sharedWorld()).dataSource;
  const player = await guestWith({});
  const drops: (string | null)[] = [];
  for (let win = 0; win < 6; win++)
    drops.push(await collectDrop(manager, player.id, MONSTERS_BY_KEY.tadpole, 1));
  expect(drops[0]).toBeNull();
  expect(drops.filter(Boolean)).toEqual(['bell']);
  expect(await player.call('GET /api/app/gear')).toEqual({ owned: ['bell'], sold: [] });
});
