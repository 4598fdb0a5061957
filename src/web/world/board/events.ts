import type { Board, BoardEvents } from './board.ts';

export interface Events {
  readonly on: Board['on'];
  emit<Name extends keyof BoardEvents>(name: Name, event: BoardEvents[Name]): void;
}

export function createEvents(): Events {
  const listeners: { [Name in keyof BoardEvents]: Set<(event: BoardEvents[Name]) => void> } = {
    SITE_HOVER: new Set(),
    HOVER_SITE: new Set(),
    SITE_SELECTED: new Set(),
    VIEW_CHANGED: new Set(),
    REGIONS_WANTED: new Set(),
    READY: new Set(),
  };
  return {
    on(name, listener) {
      listeners[name].add(listener);
      return () => listeners[name].delete(listener);
    },
    emit(name, event) {
      for (const listener of [...listeners[name]]) listener(event);
    },
  };
}
