import { useRef } from 'react';
import type { Field } from '../../../rules/runs/field.ts';
import { multiplierOf } from '../../../rules/runs/pacing.ts';
import type { Run, RunEvent } from '../../../rules/runs/run-state.ts';
import { playCue } from '../../audio/sound.ts';
import { isMotionReduced } from '../../state/motion.ts';
import { useFrame } from '../../ui/use-frame.ts';
import type { Effects } from '../field/effects-canvas.tsx';
import { isInDanger } from '../field/field-view.tsx';
import { speakEvent } from './word-speech.ts';

export function shake(element: Element | null, pixels: number): void {
  if (isMotionReduced()) return;
  const offsets = [0, -1, 0.8, -0.5, 0.25, 0].map((share) => ({ translate: `${share * pixels}px 0` }));
  element?.animate(offsets, 280);
}

/** Sounds a warning as a block nears the ground. */
export function useDangerCue(field: Field, now: () => number): void {
  const wasInDanger = useRef(false);
  useFrame(() => {
    const inDanger = field.blocks.some((block) => isInDanger(field, block, now()));
    if (inDanger && !wasInDanger.current) playCue('danger');
    wasInDanger.current = inDanger;
  });
}

/** The sounds of a run's events. */
export function sound(event: RunEvent, before: Run, after: Run): void {
  speakEvent(event, after);
  switch (event.type) {
    case 'key':
      return playCue(event.right ? 'key' : 'wrongKey');
    case 'submit':
      return event.cleared ? undefined : playCue('miss');
    case 'hint':
    case 'tier':
      return playCue(event.type);
    case 'result':
      if (event.result.outcome === 'landed') playCue('land');
      if (event.result.outcome !== 'cleared') return;
      playCue('clear', { step: Math.max(1, after.streak) });
      if (multiplierOf(after) > multiplierOf(before)) playCue('comboUp');
      return;
    case 'end':
      if (event.ending !== 'quit') playCue(event.ending === 'landed' ? 'defeat' : 'victory');
      return;
    case 'synonym':
      return playCue('hint');
    case 'field':
      return;
  }
}

/** The particles and jolts of a run's events, on the scene that shows its field. */
export function show(event: RunEvent, after: Run, scene: Element, effects: Effects): void {
  if (event.type === 'end' && event.ending === 'complete') effects.layer.confetti();
  if (event.type !== 'result' || event.result.outcome === 'left') return;
  const tile = scene.querySelector(`[data-block="${event.block.id}"]`);
  if (!tile) return;
  const { x, y, width, height } = effects.locate(tile);
  if (event.result.outcome === 'cleared') effects.layer.burst({ x, y, width, power: multiplierOf(after) });
  else {
    effects.layer.dust({ x, y: y + height / 2, width });
    shake(scene, after.ending ? 10 : 4);
  }
}
