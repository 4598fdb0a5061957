import { describe, expect, it } from 'vitest';
import { Camera } from './camera.ts';
import { ZOOM_LEVELS } from './tuning.ts';

function cameraAtOrigin(still = false): Camera {
  const camera = new Camera({ x: 0, y: 0 }, 1, ({ x, y }) => ({ x: Math.min(x, 5000), y }));
  return Object.assign(camera, { screen: { width: 800, height: 600 }, still });
}

function settle(camera: Camera, frameMs = 16): Camera {
  for (let frames = 0; camera.moving && frames < 2000; frames++) camera.advance(frameMs);
  expect(camera.moving).toBe(false);
  return camera;
}

function flick(camera: Camera): Camera {
  camera.grab();
  camera.release({ x: -1, y: 0 });
  return camera;
}

describe('the camera', () => {
  it('glides on after a flick, as far at any frame rate', () => {
    const [fast, slow] = [8, 50].map((frameMs) => settle(flick(cameraAtOrigin()), frameMs).centre.x);
    expect(fast).toBeGreaterThan(200);
    expect(slow).toBeCloseTo(fast!, -1);
  });

  it('keeps the place under the pointer while zooming, and rests on a level', () => {
    const camera = cameraAtOrigin();
    const pointer = { x: 700, y: 100 };
    const place = camera.toScene(pointer);
    camera.zoomBy(2, pointer);
    settle(camera).grab();
    camera.pinch(0.43, pointer);
    camera.release();
    settle(camera);
    expect(camera.zoom).toBe(0.625);
    expect(camera.toScreen(place).x).toBeCloseTo(pointer.x);
    expect(camera.toScreen(place).y).toBeCloseTo(pointer.y);
  });

  it('stays within its bounds and its levels', () => {
    const camera = cameraAtOrigin();
    camera.flyTo({ x: 9000, y: 40 }, 50);
    settle(camera).dragBy({ x: -300, y: 0 });
    camera.zoomBy(1);
    expect(settle(camera)).toMatchObject({ centre: { x: 5000, y: 40 }, zoom: ZOOM_LEVELS.at(-1) });
  });

  it('leaps and never glides when motion is reduced', () => {
    const camera = cameraAtOrigin(true);
    camera.flyTo({ x: 900, y: 40 }, 0.5);
    expect(flick(camera)).toMatchObject({ centre: { x: 900, y: 40 }, zoom: 0.5, moving: false });
  });
});
