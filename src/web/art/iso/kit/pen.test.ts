import { describe, expect, it } from 'vitest';
import { FACINGS, STEPS, type Facing } from '../../../../rules/world/grid.ts';
import { FACE_SHADES, oklch, shade } from './colour.ts';
import { trace, type Drawing, type Tracing } from './drawing.ts';
import { boundsOf } from './marks.ts';
import { project, UNIT } from './space.ts';

const RED = oklch(0.6, 0.2, 30);
const BLUE = oklch(0.5, 0.15, 260);

function drawn(draw: Drawing['draw'], facing?: Facing): Tracing {
  return trace({ id: 'test', draw }, facing);
}

function paintsOf({ marks }: Tracing): unknown[] {
  return marks.map(({ shape }) => shape.paint);
}

describe('a pen', () => {
  it.each(FACINGS)('points a drawing to the %s', (facing) => {
    const [nose] = drawn((pen) => pen.emit('smoke', [1, 0, 0]), facing).emitters;
    const ahead = project(STEPS[facing].x, STEPS[facing].y, 0);
    expect(nose?.x).toBeCloseTo(ahead.x);
    expect(nose?.y).toBeCloseTo(ahead.y);
  });

  it.each(FACINGS)('shows three faces of a box, under the same sun, facing %s', (facing) => {
    const faces = paintsOf(drawn((pen) => pen.box([0, 0, 0], [2, 1, 1], RED), facing)).slice(1);
    expect(faces).toHaveLength(3);
    expect(new Set(faces)).toEqual(new Set(Object.values(FACE_SHADES).map((by) => shade(RED, by))));
  });

  it('moves along its own turned and scaled axes', () => {
    const [smoke] = drawn((pen) =>
      pen.moved(1, 0).turned(1).scaled(2).moved(1, 0).emit('smoke', [0, 0, 1]),
    ).emitters;
    expect(smoke?.x).toBeCloseTo(project(1, 2, 2).x);
    expect(smoke?.y).toBeCloseTo(project(1, 2, 2).y);
  });

  it('sorts solids by depth when asked, and keeps a group in its order', () => {
    const figure: Drawing['draw'] = (pen) =>
      pen.sorted(() => {
        pen.group([1, 0, 0], () => {
          pen.disc([9, 0, 0], 1, RED);
          pen.disc([-9, 0, 0], 1, shade(RED, 0.1));
        });
        pen.disc([-1, 0, 0], 1, BLUE);
      });
    expect(paintsOf(drawn(figure, 'east'))).toEqual([BLUE, RED, shade(RED, 0.1)]);
    expect(paintsOf(drawn(figure, 'west'))).toEqual([RED, shade(RED, 0.1), BLUE]);
  });

  it('draws a ball round, and a disc twice as wide as it is high', () => {
    const ball = boundsOf(drawn((pen) => pen.ball([0, 0, 0], 1, RED)).marks);
    const disc = boundsOf(drawn((pen) => pen.disc([0, 0, 0], 1, RED)).marks);
    for (const reach of [-ball.x0, -ball.y0, ball.x1, ball.y1, disc.x1, disc.y1 * 2])
      expect(reach).toBeCloseTo(UNIT);
  });

  it('tells shadows, lights and solids apart', () => {
    const { marks } = drawn((pen) => {
      pen.shadow([0, 0, 0], 1);
      pen.lit(BLUE).moved(1, 0).disc([0, 0, 0], 1, RED);
      pen.disc([0, 0, 0], 1, RED);
      pen.glow([0, 0, 0], 1, RED);
    });
    expect(marks.map(({ role }) => role)).toEqual(['shadow', 'lit', 'solid', 'glow']);
    expect(marks[1]?.night).toBe(BLUE);
  });

  it('counts the width of a line in its bounds', () => {
    expect(boundsOf(drawn((pen) => pen.dots([[0, 0, 0]], RED, 6)).marks)).toEqual({
      x0: -3,
      y0: -3,
      x1: 3,
      y1: 3,
    });
  });
});
