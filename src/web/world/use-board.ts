import { useEffect, useEffectEvent } from 'react';
import type { Board, BoardEvents, BoardOptions } from './board/board.ts';
import { type CanvasStatus, useCanvas } from './use-canvas.ts';

export interface BoardState {
  /** There while it can be used. */
  readonly board: Board | null;
  readonly status: CanvasStatus;
}

interface Setup {
  readonly options: () => Pick<BoardOptions, 'homeId' | 'view' | 'weather'>;
  /** Called before the first frame. Returns what undoes it. */
  readonly connect: (board: Board, host: HTMLElement) => () => void;
}

/** Loads the board's code, and keeps a board in `host`. */
export function useBoard(host: HTMLElement | null, setup: Setup): BoardState {
  const [board, status] = useCanvas<Board>(host, {
    async load() {
      const { createBoard } = await import('./board/create-board.ts');
      return (options) => createBoard({ ...options, ...setup.options() });
    },
    connect: setup.connect,
  });
  return { board, status };
}

export function useBoardEvent<Name extends keyof BoardEvents>(
  board: Board | null,
  name: Name,
  listener: (event: BoardEvents[Name]) => void,
): void {
  const handle = useEffectEvent(listener);
  useEffect(() => board?.on(name, (event) => handle(event)), [board, name]);
}
