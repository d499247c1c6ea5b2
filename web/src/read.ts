// Reading boards without solving them.
import { submit } from "./queue.js";
import type {
  Board,
  BoardInput,
  BoardsInput,
  Cell,
  Custom,
  Options,
  ReadProblem,
} from "./types.js";
import { JiugongError } from "./types.js";

/** Reads one board, in any form that the command reads. */
export function readBoard(board: BoardInput, options?: Options): Promise<Board>;
export function readBoard(board: BoardInput<Cell>, options?: Custom<Options>): Promise<Board<Cell>>;
export function readBoard(
  board: BoardInput<Cell>,
  options: Custom<Options> = {},
): Promise<Board<Cell>> {
  return submit({ job: "readBoard", board }, options);
}

/** Reads every start in a text or a list, each with its goal. */
export function readBoards(boards: BoardsInput, options?: Options): Promise<ReadProblem[]>;
export function readBoards(
  boards: BoardsInput<Cell>,
  options?: Custom<Options>,
): Promise<ReadProblem<Cell>[]>;
export async function readBoards(
  boards: BoardsInput<Cell>,
  options: Custom<Options> = {},
): Promise<ReadProblem<Cell>[]> {
  const isList = Array.isArray(boards) && typeof boards[0] !== "number";
  const items = (isList ? boards : [boards]) as BoardInput<Cell>[];
  const lists = items.map((board, index) =>
    submit<ReadProblem<Cell>[]>({ job: "readBoards", board }, options).catch((error: unknown) => {
      if (isList && error instanceof JiugongError && error.id)
        error.message = `board ${index}: ${error.message}`;
      throw error;
    }),
  );
  return (await Promise.all(lists)).flat();
}

/** The goal that `goal` and `size` describe. */
export function goalBoard(options: Options = {}): Promise<Board> {
  return submit({ job: "goalBoard" }, options);
}
