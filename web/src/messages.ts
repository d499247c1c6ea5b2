// What passes between the caller's thread and the worker.
import type {
  BoardInput,
  Cell,
  Custom,
  ErrorCode,
  Heuristic,
  HeuristicFunction,
  Message,
  Moves,
  Progress,
  ReadProblem,
  ScramblesOptions,
  SolveOptions,
  TraceOptions,
} from "./types.js";

/** The options that can be copied to another thread. */
export type Settings = Omit<
  Custom<TraceOptions & Partial<ScramblesOptions>>,
  "signal" | "heuristic" | "onNote" | "onProgress" | "onExpansion"
> & { heuristic?: Heuristic; algorithms?: readonly string[] };

/** Those that the library itself calls, and that so keep a search on the caller's thread. */
export interface Callbacks extends Pick<SolveOptions, "onExpansion"> {
  heuristic?: HeuristicFunction;
}

export interface Request {
  /** Each is the function of that name. */
  job:
    | "solve"
    | "trace"
    | "compare"
    | "hint"
    | "check"
    | "apply"
    | "legalMoves"
    | "estimate"
    | "scramble"
    | "isSolvable"
    | "readBoard"
    | "readBoards"
    | "goalBoard";
  board?: BoardInput<Cell>;
  moves?: Moves;
  problems?: ReadProblem[];
  settings: Settings;
}

/** With neither, it is only a chance to abort. */
export interface Update {
  progress?: Progress;
  note?: Message;
}

/** The module comes first, and once. */
export type ToWorker = { module: BufferSource } | Request | "abort";
export type FromWorker =
  | Update
  | { value: unknown }
  | { error: string; code: ErrorCode; cause?: Partial<Message>; fatal: boolean };
