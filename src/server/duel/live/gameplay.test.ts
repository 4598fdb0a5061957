import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nextWake, showBot, startBot, wakeBot } from '../../../rules/duel/bot.ts';
import { profileAt } from '../../../rules/duel/bots.ts';
import { pairOf, SEATS } from '../../../rules/duel/plan.ts';
import { duelPlanOf } from '../../../rules/duel/testing/table.ts';
import { at, minBy } from '../../../rules/lists.ts';
import { Gameplay } from './gameplay.ts';

const pace = fc.integer({ min: 40, max: 300 });

it('deferring edits changes no event, delays none, and leaves the same results', () => {
  fc.assert(
    fc.property(fc.nat(), pace, pace, (seed, first, second) => {
      const plan = duelPlanOf({ seed, paces: [first, second] });
      const [eager, lazy] = [new Gameplay(plan, null), new Gameplay(plan, null)];
      let typists = [
        ...pairOf((seat) => startBot(profileAt(at([first, second], seat), 'attack'), plan, seat)),
      ];
      let [now, deferred] = [0, 0];
      while (!eager.isOver) {
        const seen = eager.events.length;
        const seat = minBy(SEATS, (each) => nextWake(at(typists, each))) ?? 0;
        now = Math.max(now, Math.min(eager.nextAt, nextWake(at(typists, seat))));
        if (eager.nextAt <= now) eager.advanceTo(now);
        else {
          const { bot, input } = wakeBot(at(typists, seat), now);
          typists[seat] = bot;
          if (!input) continue;
          eager.apply(seat, input, now);
          if (lazy.defer(seat, input, now)) deferred++;
          else lazy.apply(seat, input, now);
        }
        if (lazy.nextAt <= now) lazy.advanceTo(now);
        expect(lazy.events.length).toBe(eager.events.length);
        for (const event of eager.events.slice(seen))
          typists = typists.map((bot) => showBot(bot, event, now));
      }
      expect(deferred).toBeGreaterThan(0);
      expect(lazy.played()).toEqual(eager.played());
    }),
    { numRuns: 20 },
  );
});
