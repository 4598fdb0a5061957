import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changeEndurance, msUntilEndurance, recoverEndurance } from './endurance.ts';
import { NEW_HERO } from './hero.ts';
import { quoteRest } from './inn.ts';
import { hpMaxOf } from './stats.ts';
import { ENDURANCE_POINT_MS } from './tuning.ts';

const anyGauge = fc.record({
  enduranceCurrent: fc.nat(99),
  nextEnduranceInMs: fc.integer({ min: 1, max: ENDURANCE_POINT_MS }),
});
const anyDelay = fc.nat(60 * ENDURANCE_POINT_MS);

describe('endurance', () => {
  it('does not depend on how often it is read', () => {
    fc.assert(
      fc.property(anyGauge, anyDelay, anyDelay, (gauge, first, second) => {
        expect(recoverEndurance(recoverEndurance(gauge, first), second)).toEqual(
          recoverEndurance(gauge, first + second),
        );
      }),
    );
  });

  it('comes at the very instant that was promised', () => {
    fc.assert(
      fc.property(anyGauge, fc.integer({ min: 1, max: 100 }), (gauge, amount) => {
        const wait = msUntilEndurance(gauge, amount);
        expect(recoverEndurance(gauge, wait).enduranceCurrent).toBe(Math.max(amount, gauge.enduranceCurrent));
        if (wait > 0) expect(recoverEndurance(gauge, wait - 1).enduranceCurrent).toBe(amount - 1);
      }),
    );
  });

  it('banks no time while full, and stays within its bounds', () => {
    const full = recoverEndurance(NEW_HERO, 1.5 * ENDURANCE_POINT_MS);
    expect(full).toEqual({ enduranceCurrent: 100, nextEnduranceInMs: null });
    expect(changeEndurance(full, -160)).toEqual({
      enduranceCurrent: 0,
      nextEnduranceInMs: ENDURANCE_POINT_MS,
    });
  });

  it('is kept when the clock is set back', () => {
    const gauge = { enduranceCurrent: 5, nextEnduranceInMs: 1000 };
    expect(recoverEndurance(gauge, -3_600_000)).toEqual(gauge);
  });
});

describe('a rest', () => {
  it('never overcharges or overfills, and its full price is the least that fills both bars', () => {
    fc.assert(
      fc.property(
        fc.nat(50),
        fc.nat(600),
        fc.nat(100),
        fc.nat(50),
        (vitality, wounds, enduranceCurrent, mana) => {
          const stats = { ...NEW_HERO.stats, vitality };
          const hero = { stats, hpCurrent: Math.max(1, hpMaxOf(stats) - wounds), enduranceCurrent, mana };
          const quote = quoteRest(hero);
          const hpShort = hpMaxOf(stats) - hero.hpCurrent - quote.hp;
          const enduranceShort = 100 - enduranceCurrent - quote.endurance;
          expect(quote.mana).toBe(Math.min(mana, quote.fullPrice));
          expect(Math.min(hpShort, enduranceShort)).toBeGreaterThanOrEqual(0);
          expect(hpShort + enduranceShort === 0).toBe(mana >= quote.fullPrice);
        },
      ),
    );
  });
});
