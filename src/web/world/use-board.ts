import { useEffect, useEffectEvent, useState } from 'react';
import { isMotionReduced, systemReducesMotion } from '../settings/motion.ts';
import type { Board, BoardEvents, BoardOptions } from './board/board.ts';

export interface BoardState {
  /** There while it can be used. */
  readonly board: Board | null;
  readonly status: 'loading' | 'ready' | 'failed';
}

interface Setup {
  readonly options: () => Pick<BoardOptions, 'view' | 'weather'>;
  /** Called before the first frame. Returns what undoes it. */
  readonly connect: (board: Board, host: HTMLElement) => () => void;
}

/** Loads the board's code, and keeps a board in `host`. */
export function useBoard(host: HTMLElement | null, setup: Setup): BoardState {
  const [state, setState] = useState<BoardState>({ board: null, status: 'loading' });
  const options = useEffectEvent(setup.options);
  const connect = useEffectEvent(setup.connect);

  useEffect(() => {
    if (!host) return;
    let isLeft = false;
    let close = (): void => {};
    const open = async (): Promise<void> => {
      const { createBoard } = await import('./board/create-board.ts');
      if (isLeft) return;
      const board = await createBoard({ host, still: isMotionReduced(), ...options() });
      if (isLeft) return board.destroy();
      const followMotion = (): void => board.setStill(isMotionReduced());
      systemReducesMotion.addEventListener('change', followMotion);
      board.on('READY', () => setState({ board, status: 'ready' }));
      setState({ board, status: 'loading' });
      const disconnect = connect(board, host);
      close = () => {
        systemReducesMotion.removeEventListener('change', followMotion);
        disconnect();
        board.destroy();
      };
    };
    open().catch((error: unknown) => {
      console.error(error);
      setState({ board: null, status: 'failed' });
    });
    return () => {
      isLeft = true;
      close();
    };
  }, [host]);

  return state;
}

export function useBoardEvent<Name extends keyof BoardEvents>(
  board: Board | null,
  name: Name,
  listener: (event: BoardEvents[Name]) => void,
): void {
  const handle = useEffectEvent(listener);
  useEffect(() => board?.on(name, (event) => handle(event)), [board, name]);
}
