import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { A_BOT, botFor, type Candidate, type Pairing, pairUp } from './pairing.ts';

const anyClass = fc
  .array(fc.constantFrom(25, 40, 40, 40, 70, 95, 120, 300), { maxLength: 41, size: 'max' })
  .map((paces) => paces.map((pace, index): Candidate => ({ id: String(index), pace, lastOpponent: null })));

function remembering({ pairs, oddOneOut }: Pairing<Candidate>): Candidate[] {
  const paired = pairs.flatMap(([first, second]) => [
    { ...first, lastOpponent: second.id },
    { ...second, lastOpponent: first.id },
  ]);
  return oddOneOut ? [...paired, { ...oddOneOut, lastOpponent: A_BOT }] : paired;
}

describe('pairing a class', () => {
  it('seats everyone once, with nobody between two opponents in pace', () => {
    fc.assert(
      fc.property(anyClass, fc.nat(), (pupils, seed) => {
        const pairing = pairUp(pupils, createRandom(seed));
        expect(
          remembering(pairing)
            .map(({ id }) => id)
            .sort(),
        ).toEqual(pupils.map(({ id }) => id).sort());
        for (const [slower, faster] of pairing.pairs) {
          expect(slower.pace).toBeLessThanOrEqual(faster.pace);
          expect(pupils.filter(({ pace }) => pace > slower.pace && pace < faster.pace)).toEqual([]);
        }
      }),
    );
  });

  it('gives nobody the same opponent twice running, nor the bot, and still keeps paces near', () => {
    fc.assert(
      fc.property(
        anyClass.filter(({ length }) => length > 2),
        fc.nat(),
        (pupils, seed) => {
          const random = createRandom(seed);
          const before = remembering(pairUp(pupils, random));
          const pairing = pairUp(before, random);
          const after = remembering(pairing);
          expect(new Set(after.map(({ id }) => id)).size).toBe(pupils.length);
          for (const { id, lastOpponent } of before)
            expect(after).not.toContainEqual(expect.objectContaining({ id, lastOpponent }));
          for (const pair of pairing.pairs) {
            const paces = pair.map(({ pace }) => pace);
            const between = pupils.filter(
              ({ pace }) => pace > Math.min(...paces) && pace < Math.max(...paces),
            );
            expect(between.length).toBeLessThanOrEqual(3);
          }
        },
      ),
    );
  });

  it('gives the odd one out the bot nearest to their pace', () => {
    expect([25, 70, 200, 300, 600].map(botFor)).toEqual([
      'beginner',
      'apprentice',
      'adept',
      'master',
      'legend',
    ]);
  });
});
