// Every function works off the calling thread, and rejects with a JiugongError that names the cause.
import { submit } from "./queue.js";
import type {
  Board,
  BoardInput,
  Grade,
  Hint,
  Options,
  Result,
  ScrambleOptions,
  SolveOptions,
  TraceOptions,
} from "./types.js";

export * from "./types.js";

/** An unsolvable board is a result, not an error. */
export function solve(board: BoardInput, options: SolveOptions = {}): Promise<Result> {
  return submit({ job: "solve", board }, options);
}

/** A textbook search's first expansions, as text. It needs an `algorithm`. */
export function trace(board: BoardInput, options: TraceOptions): Promise<string> {
  return submit({ job: "trace", board }, options);
}

/** The distance left, and every best next move. */
export function hint(board: BoardInput, options: Options = {}): Promise<Hint> {
  return submit({ job: "hint", board }, options);
}

/** Replays somebody's moves and grades them. */
export function check(board: BoardInput, moves: string, options: Options = {}): Promise<Grade> {
  return submit({ job: "check", board, moves }, options);
}

/** A uniform solvable board, unless the options say otherwise. It needs `size` or a board as `goal`. */
export function scramble(options: ScrambleOptions = {}): Promise<Board> {
  return submit({ job: "scramble" }, options);
}

export function isSolvable(board: BoardInput, options: Options = {}): Promise<boolean> {
  return submit({ job: "isSolvable", board }, options);
}

/** Reads a board in any form that the command reads. */
export function readBoard(board: BoardInput, options: Options = {}): Promise<Board> {
  return submit({ job: "readBoard", board }, options);
}

/** The goal that `goal` and `size` describe. */
export function goalBoard(options: Options = {}): Promise<Board> {
  return submit({ job: "goalBoard" }, options);
}
