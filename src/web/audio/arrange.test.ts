import { describe, expect, it } from 'vitest';
import { RHYTHM } from '../../rules/combat/battle/tuning.ts';
import { arrangeBar, type Bar, SECTION_BARS } from './arrange.ts';
import { signsOf } from './jangdan.ts';
import { type Instrument, readTones } from './notation.ts';
import { tracks } from './tracks/index.ts';

describe.each(Object.entries(tracks))('the %s track', (name, track) => {
  function tenMinutes(intensity: number, seed = 1): Bar[] {
    const bars: Bar[] = [];
    for (let time = 0; time < 600; time += bars.at(-1)!.seconds) {
      bars.push(arrangeBar(track, bars.length, intensity, seed));
    }
    return bars;
  }
  const pitchesOf = (bars: Bar[], instrument: Instrument): number[] =>
    bars.flatMap((bar) =>
      bar.notes.filter((note) => note.instrument === instrument).map((note) => note.pitch),
    );

  it('fills every written bar and pattern exactly to its jangdan', () => {
    for (const { jangdan, phrases, roots } of track.form) {
      const { janggu, fill, buk, kkwaenggwari, bass, ripples } = jangdan;
      const pulses = signsOf(fill).length;
      for (const pattern of [...janggu, buk, kkwaenggwari, bass, ...ripples]) {
        expect(signsOf(pattern), pattern).toHaveLength(pulses);
      }
      for (const bar of phrases.flat(2)) {
        // A note written after the bar starts where the bar ends.
        expect(readTones(`${bar}D`).at(-1)?.start, bar).toBe(pulses);
      }
      expect(readTones(roots)).toHaveLength(SECTION_BARS);
    }
  });

  it('stays in the scale and in the range of its instruments', () => {
    const bars = tenMinutes(1);
    const flute = pitchesOf(bars, 'daegeum');
    const pitches = [...flute, ...pitchesOf(bars, 'gayageum')];
    expect(new Set(pitches.map((pitch) => (pitch + 24) % 12))).toEqual(new Set([0, 2, 5, 7, 9]));
    expect(Math.min(...flute)).toBeGreaterThanOrEqual(-3);
    expect(Math.max(...pitches)).toBeLessThanOrEqual(24);
  });

  it('starts every note inside its bar', () => {
    const strays = tenMinutes(1).flatMap(({ notes, seconds }) =>
      notes.filter(({ at }) => at < 0 || at >= seconds),
    );
    expect(strays).toEqual([]);
  });

  it('passes the tune between flute and strings every two bars', () => {
    const flutePlays = tenMinutes(0).map((bar) => (pitchesOf([bar], 'daegeum').length ? 'F' : 's'));
    expect(new Set(flutePlays.join('').match(/.{8}/g))).toEqual(new Set(['FFssFFss', 'ssFFssFF']));
  });

  it('plays no section to the same notes twice in ten minutes, or in the longest battle', () => {
    const all = tenMinutes(0);
    const isEndless = name === 'solo' || name === 'duel';
    const bars = isEndless ? all : all.slice(0, (all.length * RHYTHM.limitMs) / 600_000);
    const sections = Array.from({ length: Math.floor(bars.length / SECTION_BARS) }, (_, index) => {
      const section = bars.slice(index * SECTION_BARS, (index + 1) * SECTION_BARS);
      return [pitchesOf(section, 'daegeum'), pitchesOf(section, 'gayageum')].join();
    });
    expect(new Set(sections).size).toBe(sections.length);
  });

  it('depends on the seed and nothing else', () => {
    expect(arrangeBar(track, 5, 0.5, 7)).toEqual(arrangeBar(track, 5, 0.5, 7));
    expect(arrangeBar(track, 5, 0.5, 7)).not.toEqual(arrangeBar(track, 5, 0.5, 8));
  });

  it('speeds up with intensity', () => {
    expect(arrangeBar(track, 0, 0, 1).seconds / arrangeBar(track, 0, 1, 1).seconds).toBeCloseTo(
      track.topSpeed,
    );
  });

  it.each(Object.entries(track.entries))('brings in the %s at intensity %d', (_layer, entry) => {
    const noteCount = (intensity: number): number => arrangeBar(track, 0, intensity, 1).notes.length;
    expect(noteCount(entry)).toBeGreaterThan(noteCount(entry - 1e-6));
  });
});
