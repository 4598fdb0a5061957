import { useEffect, useEffectEvent } from 'react';

/** Calls back once a frame, for as long as the component is shown. */
export function useFrame(onFrame: (nowMs: number) => void): void {
  const draw = useEffectEvent(onFrame);
  useEffect(() => {
    let frame = requestAnimationFrame(function loop(nowMs) {
      frame = requestAnimationFrame(loop);
      draw(nowMs);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}
