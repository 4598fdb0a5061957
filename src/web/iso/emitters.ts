import { at } from '../../rules/lists.ts';
import type { Point } from '../../rules/world/grid.ts';
import type { Emitter } from '../art/iso/kit/marks.ts';
import { SMOKE_PUFFS, SPARKLE } from '../art/iso/sky/drift.ts';
import { FLAGS, KITES } from '../art/iso/sky/festive.ts';
import type { Picture } from '../art/iso/sky/picture.ts';
import type { Actor } from './cast.ts';
import type { Pickable, Prop } from './props.ts';
import { actorOf, drawPicture, type Shot, pictureAt } from './shot.ts';
import { tintAt } from './look.ts';

const SMOKE = { puffs: 4, seconds: 5, rise: 62, drift: 30 };
/** The hues of the red, blue, yellow and teal flags. The fifth flag is white. */
const FLAG_HUES = [30, 260, 90, 185];
const PALE_CHROMA = 0.04;

interface Source {
  readonly emitter: Emitter;
  readonly place: Point;
  readonly prop: Prop;
  /** A whole number that keeps neighbours out of step. */
  readonly own: number;
}

function sourcesOf(things: readonly Pick<Pickable, 'props'>[]): Source[] {
  return things.flatMap(({ props }) =>
    props.flatMap((prop) =>
      prop.emitters.map((emitter) => {
        const place = { x: prop.place.x + emitter.x, y: prop.place.y + emitter.y };
        return { emitter, place, prop, own: Math.abs(Math.round(place.x * 7 + place.y * 13)) };
      }),
    ),
  );
}

function flagOf({ emitter: { colour }, own }: Source): readonly Picture[] {
  if (!colour) return at(FLAGS, own % FLAGS.length);
  if (colour.chroma < PALE_CHROMA) return at(FLAGS, FLAG_HUES.length);
  const gaps = FLAG_HUES.map((hue) => Math.abs(((colour.hue - hue + 540) % 360) - 180));
  return at(FLAGS, gaps.indexOf(Math.min(...gaps)));
}

function drawSmoke(frame: Shot, { place, own }: Source): void {
  for (let puff = 0; puff < SMOKE.puffs; puff++) {
    const age = (frame.seconds / SMOKE.seconds + puff / SMOKE.puffs + own / 97) % 1;
    const x = place.x + SMOKE.drift * age * age + 3 * Math.sin(age * 7 + puff);
    const finish = { alpha: Math.min(1, age * 8) * (1 - age) * 0.85, size: 0.35 + 0.65 * age };
    drawPicture(
      frame,
      at(SMOKE_PUFFS, puff % SMOKE_PUFFS.length),
      { x, y: place.y - SMOKE.rise * age },
      finish,
    );
  }
}

function drawKite(frame: Shot, { place, own }: Source): void {
  const { seconds } = frame;
  const aloft = {
    x: place.x + 4 * Math.sin(seconds * 0.8 + own),
    y: place.y + 3 * Math.sin(seconds * 1.3 + own),
  };
  drawPicture(frame, pictureAt(at(KITES, own % KITES.length), seconds * 0.8 + own / 7), aloft);
}

/** Flags are actors, since a roof may stand in front of one. */
export function flagsOf(frame: Shot, things: readonly Pick<Pickable, 'props'>[]): Actor[] {
  const { look, seconds, sprites } = frame;
  return sourcesOf(things).flatMap((source) => {
    if (source.emitter.kind !== 'flag') return [];
    const picture = pictureAt(flagOf(source), seconds * 1.1 + source.own / 11);
    const stamp = sprites.posed(picture, look.scale, { tint: tintAt(look, source.place), urgent: true });
    return stamp ? actorOf(frame, stamp, source.place, source.prop.depth) : [];
  });
}

/** Smoke, sparkles and kites. */
export function drawEmitted(frame: Shot, things: readonly Pick<Pickable, 'props'>[]): void {
  for (const source of sourcesOf(things)) {
    const { emitter, place, own } = source;
    if (emitter.kind === 'smoke') drawSmoke(frame, source);
    else if (emitter.kind === 'kite') drawKite(frame, source);
    else if (emitter.kind === 'sparkle') {
      const beat = (frame.seconds * 1.2 + own / 5) % 2.5;
      if (beat < 1) drawPicture(frame, pictureAt(SPARKLE, beat), place, { glowing: true });
    }
  }
}
