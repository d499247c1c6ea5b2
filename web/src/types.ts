import type { Metric, Notation, SolveOnlyOptions, SolverOptions, Status } from "./library.js";

export type { Algorithm, GoalName, GoalTest, Heuristic, Metric, Notation } from "./library.js";

export interface Board {
  rows: number;
  cols: number;
  /** In reading order, with 0 for the blank. */
  tiles: number[];
}

/** Text in any form that the command reads, a list of tiles, a list of rows, or a Board. */
export type BoardInput = string | readonly number[] | readonly (readonly number[])[] | Board;

export interface Options extends SolverOptions {
  /** A GoalName or a board. The default is "last". */
  goal?: BoardInput;
  /** The side, or rows and columns, where the input doesn't show them. */
  size?: number | readonly [number, number];
  notation?: Notation;
  /** Rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

export interface SolveOptions extends Options, SolveOnlyOptions {
  /** Called many times a second during a long search. */
  onProgress?: (progress: Progress) => void;
}

export interface TraceOptions extends SolveOptions {
  /** A table with a row per expansion (the default), or a search tree for Graphviz. */
  format?: "trace" | "dot";
  /** How many expansions to show. The default is 100. */
  traceLimit?: number;
}

export interface ScrambleOptions extends Options {
  /** The same seed gives the same board as the command's first. */
  seed?: number | bigint;
  distance?: number;
  unsolvable?: boolean;
  /** Gives the board that these moves solve. */
  fromSolution?: string;
}

export interface Progress {
  status: Status;
  length: number | null;
  lower_bound: number | null;
  nodes: number;
  peak_stored: number;
  /** These four are null where the algorithm has no such figure. */
  expanded: number | null;
  peak_frontier: number | null;
  max_depth: number | null;
  estimate: number | null;
  seconds: number;
}

export interface Problem {
  source: null;
  line: null;
  id: null;
  rows: number;
  cols: number;
  start: number[];
  goal: number[];
  notation: Notation;
  metric: Metric;
}

export interface Result extends Problem, Progress {
  moves: string | null;
  /** The limit that cut the work short, if one did. */
  stopped_by: "time" | "memory" | null;
  solutions?: string;
}

export interface Hint extends Result {
  next: string[] | null;
  /** Whether `next` is proven to be every best move. */
  next_proven: boolean | null;
}

export interface Grade extends Problem {
  legal: boolean;
  illegal_at: number | null;
  solved: boolean;
  reached: number[];
  length_single: number;
  length_multi: number;
  shortest: number | null;
  wasted_at: number | null;
  waste_known: boolean;
  solvable: boolean;
  lower_bound: number | null;
  best_length: number | null;
  solves_as: Notation | null;
}

export type ErrorCode = "input" | "limit" | "system";

/** The message names the cause. */
export class JiugongError extends Error {
  override name = "JiugongError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
