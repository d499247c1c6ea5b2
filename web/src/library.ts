// The C library's names, options and numbers. `make docs` writes them from its tables.

export interface OptionInfo {
  onlyForSolve: boolean;
  /** Those that heed it. */
  algorithms: readonly string[];
}

// BEGIN GENERATED script
export const ALGORITHMS = ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
export const HEURISTICS = ["hamming", "manhattan", "linear-conflict", "tables", "none", "euclidean"] as const;
export type Heuristic = (typeof HEURISTICS)[number];
export const METRICS = ["single", "multi"] as const;
export type Metric = (typeof METRICS)[number];
export const NOTATIONS = ["blank", "tile", "numbers"] as const;
export type Notation = (typeof NOTATIONS)[number];
export const GOALS = ["last", "first", "snail"] as const;
export type GoalName = (typeof GOALS)[number];
export const STATUSES = ["optimal", "solved", "unsolvable", "unknown"] as const;
export type Status = (typeof STATUSES)[number];
export const GOAL_TESTS = ["auto", "early", "late"] as const;
export type GoalTest = (typeof GOAL_TESTS)[number];
export const LABELS = ["none", "rows", "columns", "fringe", "checkerboard"] as const;
export type Label = (typeof LABELS)[number];
export const TABLE_SETS = ["auto", "small", "default", "large", "strongest"] as const;
export type TableSet = (typeof TABLE_SETS)[number];

export interface SolverOptions {
  /** seconds for each board (default: none up to 16 cells or for a proof, else 1) */
  timeLimit?: number;
  /** bytes for searches, tables and answers (default: half of the memory available) */
  memoryLimit?: number | string;
  /** require a proof that the answer is shortest */
  optimal?: boolean;
  /** multi counts a slide of several tiles in a line as one move */
  metric?: Metric;
  /** only this part of the goal matters; TILES is a list such as 1,2,5 or 1-10 */
  only?: string;
  /** tiles whose goal cells share a label are interchangeable */
  label?: Label;
  /** stop each board after about N generated nodes; it replaces the default time limit */
  nodeLimit?: number;
  /** use exactly this set of tables, building it if need be (default auto) */
  tables?: TableSet;
  /** no search: only legality, the board reached and the lengths */
  replayOnly?: boolean;
}

export interface SolveOnlyOptions {
  /** which search to run (default auto) */
  algorithm?: Algorithm;
  /** the estimate that guides the algorithm (default linear-conflict) */
  heuristic?: Heuristic;
  /** the first shortest solution in this order of the blank's moves, as in dlru */
  order?: string;
  /** count the shortest solutions */
  countSolutions?: boolean;
  /** f = g + W*h: the answer is at most W times the shortest (default 1) */
  weight?: number;
  /** the order in which the blank's moves are explored (default udlr) */
  expandOrder?: string;
  /** when a search tests a board for the goal (default auto) */
  goalTest?: GoalTest;
}

export const OPTIONS: Record<keyof (SolverOptions & SolveOnlyOptions), OptionInfo> = {
  algorithm: { onlyForSolve: true, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  heuristic: { onlyForSolve: true, algorithms: ["astar", "idastar", "greedy"] },
  timeLimit: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  memoryLimit: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  optimal: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "iddfs", "ucs"] },
  metric: { onlyForSolve: false, algorithms: ["auto"] },
  order: { onlyForSolve: true, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "iddfs", "ucs"] },
  countSolutions: { onlyForSolve: true, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "iddfs", "ucs"] },
  weight: { onlyForSolve: true, algorithms: ["astar", "idastar"] },
  expandOrder: { onlyForSolve: true, algorithms: ["bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  goalTest: { onlyForSolve: true, algorithms: ["bfs", "bfs-set", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  only: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  label: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  nodeLimit: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
  tables: { onlyForSolve: false, algorithms: ["auto", "astar", "idastar", "greedy"] },
  replayOnly: { onlyForSolve: false, algorithms: ["auto", "bfs", "bfs-set", "bibfs", "astar", "idastar", "dfs", "iddfs", "ucs", "greedy"] },
};

export const MESSAGE_IDS = [
  "repeated-tile", "tile-too-large", "huge-number", "not-a-tile", "uneven-rows", "missing-rows",
  "board-too-small", "board-too-large", "too-many-tiles", "line-too-long", "unknown-shape", "not-a-board",
  "one-too-many", "lost-zero", "wrong-tile-count", "unclear-extra", "wrong-size", "shapes-differ",
  "no-goal", "no-start", "goal-after-board", "empty-goal", "wrong-count", "nothing-follows",
  "no-board", "not-text", "unclosed", "unopened", "outside-rows", "too-deep",
  "no-board-key", "unmatched-goal", "transposed", "field-count", "empty-field", "positions",
  "no-memory", "title", "header", "maybe-header", "index", "length",
  "gap", "blank-last", "highest-is-blank", "unnamed-start", "side-by-side", "skipped-rows",
  "flat-shape", "free-in-start", "repeated-in-goal", "too-large-in-goal", "too-many-cells", "bad-name",
  "lost-character", "unclear-hash", "unclear-line", "unclear-cells", "run-together", "unread-form",
  "rows-or-cells", "zero-is-no-tile", "second-board", "goal-not-shared", "maybe-goal", "bad-setting",
  "late-setting", "options-differ", "wrong-side", "unclear-side", "unclear-blank", "bad-headings",
  "blanks-differ", "no-blank", "unknown-goal",
] as const;
export type MessageId = (typeof MESSAGE_IDS)[number];

export const AGAIN = 1;
export const ERROR_INPUT = 2;
export const ERROR_STOPPED = 5;
// END GENERATED
