/** A frame that comes later than this was stalled: the scene does not try to catch up. */
const LONGEST_FRAME_MS = 100;
/** A change is drawn by then even where the browser holds its frames back. */
const LATEST_REDRAW_MS = 40;

/** Why a scene needs another frame: it is alive, or its picture is not finished. */
export type Need = 'motion' | 'change' | 'nothing';

/** Draws frames for as long as `draw` needs them, never in a hidden tab. Returns the function that asks for one. */
export function startFrames(draw: (elapsedMs: number) => Need, signal: AbortSignal): (need: Need) => void {
  let frame: number | undefined;
  let timer: number | undefined;
  let lastMs: number | undefined;

  function cancel(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    clearTimeout(timer);
    frame = timer = undefined;
  }

  function run(nowMs: number): void {
    cancel();
    const need = draw(Math.max(0, Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS)));
    lastMs = need === 'nothing' ? undefined : nowMs;
    request(need);
  }

  function request(need: Need): void {
    if (need === 'nothing' || document.hidden || signal.aborted) return;
    frame ??= requestAnimationFrame(run);
    if (need === 'change') timer ??= window.setTimeout(() => run(performance.now()), LATEST_REDRAW_MS);
  }

  document.addEventListener('visibilitychange', () => (document.hidden ? cancel() : request('change')), {
    signal,
  });
  signal.addEventListener('abort', cancel);
  return request;
}
