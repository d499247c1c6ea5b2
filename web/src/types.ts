import type {
  Heuristic,
  Label,
  Metric,
  Notation,
  SolveOnlyOptions,
  SolverOptions,
  Status,
  TableSet,
} from "./library.js";

export type {
  Algorithm,
  GoalName,
  GoalTest,
  Heuristic,
  Label,
  Metric,
  Notation,
  TableSet,
} from "./library.js";

/** On a custom board: a number, a tile's name, "=" for a wall, or in a goal "?" for anything. */
export type Cell = number | string;

export interface Board<Tile = number> {
  rows: number;
  cols: number;
  /** In reading order. */
  tiles: Tile[];
  /** The number that stands for the blank, if that is not 0. With -1, the tiles count from 0. */
  blank?: number;
}

/** An array, or a typed array. */
export type Tiles<Tile = number> =
  readonly Tile[] | (ArrayBufferView & ArrayLike<number> & Iterable<number>);

/** Text in any form that the command reads, a list of tiles, a list of rows, or a Board. */
export type BoardInput<Tile = number> =
  string | Tiles<Tile> | readonly Tiles<Tile>[] | (Omit<Board, "tiles"> & { tiles: Tiles<Tile> });

/** A text with any number of boards, or a list of boards. */
export type BoardsInput<Tile = number> = string | Board<Tile> | readonly BoardInput<Tile>[];

/** Text, or a list such as ["Up", "left"] or, in the numbers notation, [5, 8]. */
export type Moves = string | Tiles<Cell>;

export interface Options extends Omit<SolverOptions, "only"> {
  /** A GoalName or a board. The default is the goal that the text names, or else "last". */
  goal?: BoardInput;
  /** The part of the goal that matters: "first-row", "first-column", "first-fringe", or tiles. */
  only?: string | readonly Cell[];
  /** See Custom. */
  custom?: false;
  /** The side, or rows and columns, where the input doesn't show them. */
  size?: number | readonly [number, number];
  /** The word or number that stands for the blank. With 8, a 3×3 board has the tiles 0 to 7. */
  blank?: Cell;
  /** Ignores that many lines at the top of a text. */
  skipLines?: number;
  /** In a text, starts and goals alternate. */
  pairs?: boolean;
  notation?: Notation;
  /** Receives each note: on what the reader skipped or chose, a costly search, or that scrambles have run out. */
  onNote?: (note: Message) => void;
  /** Rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

/** The same options, for boards whose cells need not be numbers. */
export type Custom<Usual extends Options> = Omit<Usual, "goal" | "custom"> & {
  goal?: BoardInput<Cell>;
  /** Allows words, equal tiles, walls and several blanks. A goal's "?" does not need it. */
  custom?: boolean;
};

/** Estimates the moves that are left, as a number up to 1e9. A negative one counts as 0. */
export type HeuristicFunction = (board: Board, goal: Board) => number;

export interface HintOptions extends Options {
  /** A solution to start from, in `notation`. The answer is never longer. */
  known?: Moves;
}

/** A search with a heuristic function or `onExpansion` runs on the caller's thread, in slices. */
export interface SolveOptions extends HintOptions, Omit<SolveOnlyOptions, "heuristic"> {
  /** The estimate that guides astar, idastar or greedy. The default is "linear-conflict". */
  heuristic?: Heuristic | HeuristicFunction;
  /** Called many times a second during a long search. */
  onProgress?: (progress: Progress) => void;
  /** Receives each step of any algorithm but "auto", until it returns false. */
  onExpansion?: (expansion: Expansion) => unknown;
}

export interface EstimateOptions extends Omit<Options, "only" | "label"> {
  heuristic?: Heuristic;
}

export interface CompareOptions extends Omit<
  Options,
  "optimal" | "metric" | "notation" | "only" | "label"
> {
  /** Each is ALGORITHM[:HEURISTIC[:WEIGHT]], as in "astar:manhattan". */
  algorithms?: readonly string[];
}

export interface TraceOptions extends SolveOptions {
  /** A table with a row per expansion (the default), or a search tree for Graphviz. */
  format?: "trace" | "dot";
  /** How many expansions to show. The default is 100. */
  traceLimit?: number;
}

export interface ScrambleOptions extends Omit<Options, "only" | "label"> {
  /** The same seed gives the same board as the command's first. */
  seed?: number | bigint;
  /** The proven length of a shortest solution, or the least and the most. */
  distance?: number | readonly [number, number];
  /** So many random moves from the goal, none of which undoes the last. */
  walk?: number;
  unsolvable?: boolean;
  /** Gives the board that these moves solve. */
  fromSolution?: Moves;
}

export interface ScramblesOptions extends ScrambleOptions {
  count: number;
}

/** `line` is where the start begins in its text, and `id` the index written before it. */
export interface ReadProblem<Tile = number> {
  start: Board<Tile>;
  goal: Board<Tile>;
  line: number;
  id: number | null;
  /** If the text states them. Pass them on as the options of those names. */
  only?: string;
  label?: Label;
}

export interface Successor {
  move: string;
  /** It went on the frontier, was seen before, is above the bound, or ended the search. */
  fate: "opened" | "known" | "cut-off" | "goal";
  h: number | null;
  f: number | null;
}

/** One step of a textbook search. Moves are the blank's, and null marks a figure that it lacks. */
export interface Expansion {
  step: number;
  /** The step that generated this board; 0 for a root. */
  parent: number;
  move: string | null;
  /** Whether it is in the search from the goal. */
  backward: boolean;
  board: number[];
  g: number;
  h: number | null;
  f: number | null;
  bound: number | null;
  /** The sizes of those lists afterward. */
  open: number | null;
  closed: number | null;
  successors: Successor[];
}

/** The means are over the boards that the search solved. */
export interface Comparison {
  algorithm: string;
  boards: number;
  solved: number;
  length: number | null;
  expanded: number | null;
  generated: number | null;
  peak_frontier: number | null;
  branching_factor: number | null;
  seconds: number | null;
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

export interface Problem<Tile = number> {
  source: null;
  line: null;
  id: null;
  rows: number;
  cols: number;
  start: Tile[];
  goal: Tile[];
  notation: Notation;
  metric: Metric;
  /** The number that stands for the blank in `start` and `goal`. */
  blank: number;
  /** Whether the start is a custom board. */
  custom: boolean;
  only: string | null;
  label: Label | null;
}

export interface Result<Tile = number> extends Problem<Tile>, Progress {
  moves: string | null;
  /** The limit that cut the work short, if one did. */
  stopped_by: "time" | "nodes" | "memory" | null;
  /** The set on which the search ended. */
  tables: Exclude<TableSet, "auto"> | "custom" | null;
  solutions?: string;
}

export interface Hint<Tile = number> extends Result<Tile> {
  next: string[] | null;
  /** Whether `next` is proven to be every best move. */
  next_proven: boolean | null;
}

/** The moves `from` to `to`, counted from 1, can be replaced by `instead`, in `saves` fewer. */
export interface Waste {
  from: number;
  to: number;
  saves: number;
  instead: string;
}

export interface Grade<Tile = number> extends Problem<Tile> {
  legal: boolean;
  illegal_at: number | null;
  solved: boolean;
  reached: Tile[];
  length_single: number;
  length_multi: number;
  shortest: number | null;
  wasted_at: number | null;
  waste_known: boolean;
  /** Null with `replayOnly`. */
  solvable: boolean | null;
  lower_bound: number | null;
  best_length: number | null;
  solves_as: Notation | null;
  waste: Waste[] | null;
  /** The moves with all the waste replaced. */
  shortened: string | null;
  shortened_length: number | null;
  /** The proven distance after each move. */
  left: number[] | null;
  status: "solved" | "unsolved" | "illegal";
}

export type ErrorCode = "input" | "limit" | "system";

/** What the reader has to say: in English, and as a stable identifier for a translator. */
export interface Message {
  message: string;
  id: string;
  /** For "tile" and "missing", -1 is the blank. */
  arguments: Record<string, number | string>;
  line: number;
}

/** The message names the cause. For a board that could not be read, so do the other fields. */
export class JiugongError extends Error {
  override name = "JiugongError";
  readonly id?: string;
  readonly arguments?: Message["arguments"];
  readonly line?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    cause: Partial<Message> = {},
  ) {
    super(message);
    this.id = cause.id;
    this.arguments = cause.arguments;
    this.line = cause.line;
  }
}
