// Every function rejects with a JiugongError that names the cause.
import { refuseLoosened } from "./boards.js";
import { submit } from "./queue.js";
import { readBoards } from "./read.js";
import type {
  Board,
  BoardInput,
  BoardsInput,
  Cell,
  CompareOptions,
  Comparison,
  Custom,
  EstimateOptions,
  Grade,
  Hint,
  HintOptions,
  Moves,
  Options,
  Result,
  ScrambleOptions,
  ScramblesOptions,
  SolveOptions,
  TraceOptions,
} from "./types.js";
import { JiugongError } from "./types.js";

export { goalBoard, readBoard, readBoards } from "./read.js";
export * from "./types.js";

/** An unsolvable board is a result, not an error. */
export function solve(board: BoardInput, options?: SolveOptions): Promise<Result>;
export function solve(
  board: BoardInput<Cell>,
  options?: Custom<SolveOptions>,
): Promise<Result<Cell>>;
export function solve(
  board: BoardInput<Cell>,
  options: Custom<SolveOptions> = {},
): Promise<Result<Cell>> {
  return submit({ job: "solve", board }, options);
}

/** A textbook search's first expansions, as text. It needs an `algorithm`. */
export function trace(board: BoardInput, options: TraceOptions): Promise<string> {
  return submit({ job: "trace", board }, options);
}

/**
 * Runs each search on every solvable board, and gives a row for each. A search has 5 seconds for a
 * board, unless a limit is given.
 */
export async function compare(
  boards: BoardsInput,
  options: CompareOptions = {},
): Promise<Comparison[]> {
  const { goal, size, blank, skipLines, pairs, ...rest } = options;
  const { onNote, signal } = rest;
  const reading = { goal, size, blank, skipLines, pairs, onNote, signal };
  const problems = await readBoards(boards, reading);
  problems.forEach(refuseLoosened);
  return submit({ job: "compare", problems }, rest);
}

/** The distance left, and every best next move. */
export function hint(board: BoardInput, options?: HintOptions): Promise<Hint>;
export function hint(board: BoardInput<Cell>, options?: Custom<HintOptions>): Promise<Hint<Cell>>;
export function hint(
  board: BoardInput<Cell>,
  options: Custom<HintOptions> = {},
): Promise<Hint<Cell>> {
  return submit({ job: "hint", board }, options);
}

/** Replays somebody's moves and grades them. */
export function check(board: BoardInput, moves: Moves, options?: Options): Promise<Grade>;
export function check(
  board: BoardInput<Cell>,
  moves: Moves,
  options?: Custom<Options>,
): Promise<Grade<Cell>>;
export function check(
  board: BoardInput<Cell>,
  moves: Moves,
  options: Custom<Options> = {},
): Promise<Grade<Cell>> {
  return submit({ job: "check", board, moves }, options);
}

/** The board after some moves. It may begin as "last", "first" or "snail", with `size`. */
export function apply(board: BoardInput, moves: Moves, options?: Options): Promise<Board>;
export function apply(
  board: BoardInput<Cell>,
  moves: Moves,
  options?: Custom<Options>,
): Promise<Board<Cell>>;
export function apply(
  board: BoardInput<Cell>,
  moves: Moves,
  options: Custom<Options> = {},
): Promise<Board<Cell>> {
  return submit({ job: "apply", board, moves }, options);
}

/** The moves that a board allows, in `notation` and `metric`. */
export function legalMoves(
  board: BoardInput<Cell>,
  options: Custom<Options> = {},
): Promise<string[]> {
  return submit({ job: "legalMoves", board }, options);
}

/** A uniform solvable board, unless the options say otherwise. It needs `size` or a board as `goal`. */
export function scramble(options?: ScrambleOptions): Promise<Board>;
export function scramble(options?: Custom<ScrambleOptions>): Promise<Board<Cell>>;
export async function scramble(options: Custom<ScrambleOptions> = {}): Promise<Board<Cell>> {
  if ((options as Partial<ScramblesOptions>).count !== undefined)
    throw new JiugongError("input", "count is an option of scrambles");
  return (await submit<[Board<Cell>]>({ job: "scramble" }, options))[0];
}

/** Several boards. With a `distance`, they are distinct while enough exist. */
export function scrambles(options: ScramblesOptions): Promise<Board[]>;
export function scrambles(options: Custom<ScramblesOptions>): Promise<Board<Cell>[]>;
export function scrambles(options: Custom<ScramblesOptions>): Promise<Board<Cell>[]> {
  return submit({ job: "scramble" }, options);
}

/** A built-in heuristic's value for a board. "tables" gives -1 if the board cannot be solved. */
export function estimate(board: BoardInput, options: EstimateOptions = {}): Promise<number> {
  return submit({ job: "estimate", board }, options);
}

export function isSolvable(
  board: BoardInput<Cell>,
  options: Custom<Options> = {},
): Promise<boolean> {
  return submit({ job: "isSolvable", board }, options);
}
