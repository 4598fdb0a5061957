import { useEffect, useEffectEvent } from 'react';

/** Events of the document that bubble reach the window too. */
type Events = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;

export function useWindowEvent<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void {
  const handle = useEffectEvent(listener);
  useEffect(() => {
    const forward = (event: Event): void => handle(event as Events[K]);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}
