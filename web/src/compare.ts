// Several searches on the same boards, and each one's mean work.
import { refuseLoosened } from "./boards.js";
import { readBoards } from "./read.js";
import { submit } from "./queue.js";
import type { BoardsInput, CompareOptions, Comparison, Result, SolveOptions } from "./types.js";
import { JiugongError } from "./types.js";

const USUAL_SEARCHES = [
  "bfs",
  "bibfs",
  "dfs",
  "greedy:manhattan",
  "astar:hamming",
  "astar:manhattan",
  "astar:linear-conflict",
  "idastar:manhattan",
];
const OTHER_OPTIONS = "goal size blank skipLines pairs memoryLimit onNote signal".split(" ");
const DEFAULT_SECONDS = 5;

type Measured = Result & { branching_factor: number };

function mean(figures: (number | null)[]): number | null {
  const known = figures.filter((figure): figure is number => figure !== null && figure >= 0);
  return known.length ? known.reduce((sum, figure) => sum + figure) / known.length : null;
}

function rowOf(algorithm: string, results: Measured[]): Comparison {
  const solved = results.filter(({ length }) => length !== null);
  const meanOf = (field: keyof Measured) =>
    mean(solved.map((each) => each[field] as number | null));
  return {
    algorithm,
    boards: results.length,
    solved: solved.length,
    length: meanOf("length"),
    expanded: meanOf("expanded"),
    generated: meanOf("nodes"),
    peak_frontier: meanOf("peak_frontier"),
    branching_factor: meanOf("branching_factor"),
    seconds: meanOf("seconds"),
  };
}

/** For ALGORITHM[:HEURISTIC[:WEIGHT]]. */
function searchNamed(name: string): SolveOptions {
  const [algorithm, heuristic, weight] = name.split(":");
  return { algorithm, heuristic, weight: weight ? Number(weight) : undefined } as SolveOptions;
}

/**
 * Runs each search on every solvable board, and gives a row for each. A search has 5 seconds for a
 * board, unless `timeLimit` is given.
 */
export async function compare(
  boards: BoardsInput,
  options: CompareOptions = {},
): Promise<Comparison[]> {
  const { algorithms = USUAL_SEARCHES, timeLimit = DEFAULT_SECONDS, ...rest } = options;
  const { signal, memoryLimit } = rest;
  for (const name of Object.keys(rest))
    if (!OTHER_OPTIONS.includes(name))
      throw new JiugongError("input", `compare has no option '${name}'`);
  const problems = await readBoards(boards, rest);
  problems.forEach(refuseLoosened);
  const rows = [];
  for (const name of algorithms) {
    const results = [];
    for (const { start, goal } of problems) {
      const options = { ...searchNamed(name), goal, timeLimit, memoryLimit, signal };
      results.push(await submit<Measured>({ job: "compare", board: start }, options));
    }
    rows.push(
      rowOf(
        name,
        results.filter(({ status }) => status !== "unsolvable"),
      ),
    );
  }
  return rows;
}
