import type { Site } from '../../../api/world.ts';
import { at } from '../../../rules/lists.ts';
import { BREEDING } from '../../../rules/zoo/breeding/tuning.ts';
import { DAY_MS } from '../clock.ts';
import { SCRIBE } from '../duels.ts';
import { awaitFestival, requireSite, winPrize } from '../full-world/adventures.ts';
import { spotFor, zooOf } from '../keepers.ts';
import { barnOf } from '../traders.ts';
import { type Arrange, type Attempt, type Cases, open, own, refused, withId } from './cases.ts';
import type { Stage } from './stage.ts';

const ON_SHOW = 'A zoo shows its name, keeper, animals and offers to those who have discovered it.';

const atZoo: Arrange = ({ zoo }) => withId(zoo.site.id);

function atSite(type: Site['type'], rest: Attempt = {}): Arrange {
  return async ({ owner }) => withId((await requireSite(owner, (site) => site.type === type)).id, rest);
}

async function bredAnimalId({ owner }: Stage): Promise<string> {
  return at(
    (await barnOf(owner)).animals.filter(({ sellable }) => sellable),
    0,
  ).id;
}

/** One that only the owner has studied enough to see. */
async function farSite({ owner, actors }: Stage): Promise<Site> {
  for (const { x, y } of (await owner.call('GET /api/app/world')).regions.toReversed()) {
    const query = { at: `${x},${y}` };
    const views = await Promise.all(
      actors.map((actor) => actor.call('GET /api/app/world/regions', { query })),
    );
    const [site] = views.flat().length === 1 ? at(views.flat(), 0).sites : [];
    if (site) return site;
  }
  throw new Error('The others see all that the owner sees.');
}

export const MAP_CASES: Cases = {
  'GET /api/sites': [own()],
  'GET /api/sites/:id': [
    open(ON_SHOW, atZoo),
    refused('site_not_found', async (stage) => withId((await farSite(stage)).id)),
  ],
  'GET /api/app/world': [own()],
  'PUT /api/app/world/seen': [own(() => ({ body: { regions: 2 } }))],
  'GET /api/app/world/regions': [open(ON_SHOW, () => ({ query: { at: '0,0' } }))],
  'GET /api/app/world/lairs': [open('Lairs belong to nobody, and neighbours discover the same ones.')],
  'GET /api/app/world/search': [
    open(ON_SHOW, ({ zoo }) => ({ query: { q: zoo.site.name } })),
    own(async (stage) => ({ query: { q: (await farSite(stage)).name } })),
  ],

  'POST /api/app/quiz-rounds/:id/answers': [
    refused('round_not_found', ({ quizRoundId }) =>
      withId(quizRoundId, { body: { question: 0, choice: 0 } }),
    ),
  ],
  'POST /api/app/sites/:id/quiz-rounds': [own(atSite('quiz', { body: { language: 'en' } }))],
  'POST /api/app/sites/:id/festival-runs': [
    own(async ({ world, owner }) => withId((await awaitFestival(world, owner)).id, { body: SCRIBE })),
  ],
  'GET /api/app/sites/:id/prizes': [
    own(async ({ world, owner }) => withId((await winPrize(world, owner)).id)),
  ],

  'GET /api/app/zoo': [own()],
  'GET /api/app/zoos/:id': [open(ON_SHOW, atZoo)],
  'PUT /api/app/zoo/seen': [own()],
  'PUT /api/app/zoo/name': [refused('name_taken', ({ zoo }) => ({ body: { name: zoo.site.name } }))],
  'PUT /api/app/zoo/level': [own(() => ({ body: { level: 2 } }))],
  'POST /api/app/zoo/collections': [own()],
  'POST /api/app/zoo/fixtures': [
    own(async ({ owner }) => ({
      body: { kind: 'lantern', position: spotFor(await zooOf(owner), 'lantern') },
    })),
  ],
  'PUT /api/app/zoo/fixtures/:id/position': [
    refused('fixture_not_found', ({ zoo }) => {
      const { id } = at(
        zoo.fixtures.filter(({ kind }) => kind === 'flowerBed'),
        0,
      );
      return withId(id, { body: { position: null } });
    }),
  ],
  'POST /api/app/zoo/animals': [
    refused('deck_not_found', ({ zoo, decks }) => {
      const { id } = at(
        zoo.fixtures.filter(({ kind }) => kind === 'woodland'),
        0,
      );
      return { body: { themeId: decks.secret.id, enclosureId: id } };
    }),
  ],
  'PUT /api/app/zoo/animals/:id/enclosure': [
    refused(
      'animal_not_found',
      ({ owner }) =>
        ({ enclosureId }) =>
          withId(owner.animalId, { body: { enclosureId } }),
    ),
    refused(
      'fixture_not_found',
      ({ owner: { enclosureId } }) =>
        ({ animalId }) =>
          withId(animalId, { body: { enclosureId } }),
    ),
  ],
  'GET /api/app/zoo/plots': [own()],
  'PUT /api/app/zoo/plot': [
    refused('plot_taken', async ({ owner }) => ({
      body: { plotId: (await owner.call('GET /api/app/zoo/plots')).current.id },
    })),
  ],

  'GET /api/app/barn': [own()],
  'GET /api/app/sites/:id/market': [open(ON_SHOW, atZoo)],
  'DELETE /api/app/barn/offers/:id': [
    refused('offer_not_found', async ({ owner }) =>
      withId(
        at(
          (await barnOf(owner)).offers.filter(({ animalId }) => animalId),
          0,
        ).id,
      ),
    ),
  ],
  'POST /api/app/barn/offers': [
    refused('animal_not_found', async (stage) => ({ body: { animalId: await bredAnimalId(stage) } })),
  ],
  'POST /api/app/sites/:id/purchases': [
    own(atSite('city', { body: { sacks: BREEDING.sacks }, headers: { 'idempotency-key': 'shared' } })),
    refused(
      'offer_not_found',
      // An offer can only be bought at the zoo that makes it.
      async ({ owner, zoo, classmate }) => {
        const body = {
          offerId: at(
            (await barnOf(owner)).offers.filter(({ animalId }) => !animalId),
            0,
          ).id,
        };
        const elsewhere = await requireSite(owner, (site) => site.owner?.kind === 'bot');
        return (caller) => withId(caller === classmate ? zoo.site.id : elsewhere.id, { body });
      },
      { rightful: 'classmate' },
    ),
  ],
  'POST /api/app/sites/:id/sales': [
    refused('animal_not_found', async (stage) =>
      atSite('city', { body: { animalId: await bredAnimalId(stage) } })(stage),
    ),
  ],

  'GET /api/app/sites/:id/laboratory': [open('A laboratory is the whole town’s.', atSite('laboratory'))],
  'POST /api/app/breedings/:id/homecoming': [
    refused('breeding_not_found', async ({ owner, world: { clock } }) => {
      const { breeding } = await barnOf(owner);
      clock.advance(DAY_MS * 2);
      return withId(breeding?.id ?? '');
    }),
  ],
  'POST /api/app/sites/:id/breedings': [
    refused('animal_not_found', (stage) =>
      atSite('laboratory', { body: { parents: stage.zoo.animals.slice(0, 2).map(({ id }) => id) } })(stage),
    ),
  ],
};
