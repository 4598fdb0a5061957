import type { AttackEvent, DuelEvent } from '../../../rules/duel/events.ts';
import { opponentOf, type Seat } from '../../../rules/duel/plan.ts';
import { type CueName, playCue } from '../../audio/sound.ts';
import { isMotionReduced } from '../../state/motion.ts';
import type { Effects } from '../../runs/field/effects-canvas.tsx';
import { shake } from '../../runs/game/feedback.ts';
import styles from './arena.module.css';

const FLIGHT_MS = 320;

/** Where a duel is drawn. */
export interface Backdrop {
  readonly scene: HTMLElement;
  readonly effects: Effects;
}

export function sideOf({ scene }: Backdrop, seat: Seat): Element | null {
  return scene.querySelector(`[data-seat="${seat}"]`);
}

export function tileOf(backdrop: Backdrop, seat: Seat, id: number | null | undefined): Element | null {
  return sideOf(backdrop, seat)?.querySelector(`[data-block="${id}"]`) ?? null;
}

/** Throws a word from the foot of a side to a block across, or to the middle of that field. */
export function launch(backdrop: Backdrop, from: Seat, id: number | null | undefined, word: string): void {
  const { scene, effects } = backdrop;
  const origin = sideOf(backdrop, from);
  const target = tileOf(backdrop, opponentOf(from), id) ?? sideOf(backdrop, opponentOf(from));
  if (!origin || !target || isMotionReduced()) return;
  const { x, y, height } = effects.locate(origin);
  const start = { x, y: y + height * 0.4 };
  const end = effects.locate(target);
  const comet = document.createElement('span');
  comet.className = styles.comet ?? '';
  comet.textContent = word;
  comet.style.setProperty('--heading', `${Math.atan2(end.y - start.y, end.x - start.x)}rad`);
  scene.append(comet);
  const path = [start, end].map((point) => ({ transform: `translate(${point.x}px, ${point.y}px)` }));
  comet.animate(path, { duration: FLIGHT_MS, easing: 'ease-out' }).onfinish = () => comet.remove();
}

function heave(backdrop: Backdrop, seat: Seat, pixels: number): void {
  const side = sideOf(backdrop, seat);
  const ground = side?.querySelector('[data-height]');
  shake(side, pixels);
  if (!side || !ground) return;
  const { x, width } = backdrop.effects.locate(side);
  const { y, height } = backdrop.effects.locate(ground);
  for (const share of [-1, 0, 1])
    backdrop.effects.layer.dust({ x: x + (share * width) / 3, y: y - height / 2, width: width / 3 });
}

function burst(backdrop: Backdrop, seat: Seat, id: number | null, power: number): void {
  const tile = tileOf(backdrop, seat, id);
  if (tile) backdrop.effects.layer.burst({ ...backdrop.effects.locate(tile), power });
}

function showAttack(backdrop: Backdrop, { seat, verdict, id }: AttackEvent, typist: Seat | null): void {
  if (verdict === 'void' || verdict === 'synonym') return;
  if (verdict !== 'hit') return heave(backdrop, seat, 6);
  const victim = opponentOf(seat);
  // The player's own attack was already animated when they fired it.
  if (seat !== typist)
    launch(backdrop, seat, id, tileOf(backdrop, victim, id)?.getAttribute('data-prompt') ?? '');
  burst(backdrop, victim, id, 4);
  heave(backdrop, victim, 10);
}

/** The particles and jolts of a duel's events. `typist` is the seat that is played on this page. */
export function showEvent(backdrop: Backdrop, event: DuelEvent, typist: Seat | null): void {
  if (event.type === 'clear' && event.seat !== typist) burst(backdrop, event.seat, event.id, 1);
  if (event.type === 'attack') showAttack(backdrop, event, typist);
  if (event.type !== 'end' || event.outcome.winner === null) return;
  heave(backdrop, opponentOf(event.outcome.winner), 14);
  if (event.outcome.winner === typist) backdrop.effects.layer.confetti();
}

function cueOf(event: DuelEvent, typist: Seat | null): CueName | null {
  const isTheirs = (seat: Seat | null): boolean => typist !== null && seat !== typist;
  if (event.type === 'end') return isTheirs(event.outcome.winner) ? 'defeat' : 'victory';
  if (event.type === 'clear') return typist === null ? 'clear' : null;
  if (event.type !== 'attack') return null;
  if (event.verdict === 'hit') return isTheirs(event.seat) ? 'attackSuffered' : 'attackSent';
  if (isTheirs(event.seat)) return null;
  return event.verdict === 'void' || event.verdict === 'synonym' ? 'dodge' : 'attackFailed';
}

export function soundEvent(event: DuelEvent, typist: Seat | null): void {
  const cue = cueOf(event, typist);
  if (cue) playCue(cue);
}
