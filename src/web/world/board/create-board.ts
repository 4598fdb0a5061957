import { Stage } from '../../iso/stage.ts';
import type { Board, BoardOptions } from './board.ts';
import { MapBoard } from './map-board.ts';

export async function createBoard(options: BoardOptions): Promise<Board> {
  return new MapBoard(await Stage.open(options.host), options);
}
