import { expect, it } from 'vitest';
import { daylightAt, timeOfDayAt } from '../../rules/world/calendar.ts';
import { DAY } from '../../rules/world/tuning.ts';
import { lightAt, NO_TINT } from './light.ts';

it('starts in full daylight, lights the lamps for the night, and changes in few steps', () => {
  const instants = Array.from({ length: 1000 }, (_, step) => (step * DAY.lengthMs) / 1000);
  const lightAfter = (ms: number): ReturnType<typeof lightAt> => lightAt(timeOfDayAt(ms));
  expect(lightAfter(0)).toMatchObject({ tint: NO_TINT, lamps: 0 });
  for (const ms of instants) {
    if (daylightAt(ms) === 0) expect(lightAfter(ms).lamps).toBe(1);
    if (daylightAt(ms) === 1) expect(lightAfter(ms).lamps).toBe(0);
  }
  expect(new Set(instants.map((ms) => lightAfter(ms).tint)).size).toBeLessThanOrEqual(20);
});
