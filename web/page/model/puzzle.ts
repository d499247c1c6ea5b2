// One start and goal: what is known about them, and what the user has done with them.
import { type Board, type Metric, solve } from "../../src/index.js";
import { after, meets, type Pair, type Part, partOf, pushOf } from "./boards.js";
import { type Failure, failureOf } from "./failure.js";
import { type Answer, reduced, type Route, routeFrom } from "./routes.js";

/** Enough for the small 4×4 tables and wide beams, and safe on a phone. */
export const memoryLimit = 256 * 2 ** 20;

/** Up to this many cells, a search is worth waiting for until it has a proof. */
const PROVEN_CELLS = { single: 16, multi: 12 };
const FIRST_SECONDS = 1;
const MOST_SECONDS = 64;

/** Boards are named by their reduced path from the start; see routes.ts. */
export const START = "";

export interface SavedPuzzle {
  metric: Metric;
  isSolveRequested: boolean;
  step: number;
  pushes: string[];
  pushesBeforeRestart: string[];
  longestSeconds: number;
  answers: Answer[];
}

interface Search {
  from: string;
  stop: AbortController;
  bound: number;
  nodes: number;
}

/** Why a search gave nothing. */
type Setback = "cancelled" | "noAnswer" | Failure;

export class Puzzle implements Pair {
  metric: Metric = "single";
  isSolveRequested = false;
  /** How many of the solution's moves the user has followed. */
  step = 0;
  /** The game so far: the blank's steps in each push of a tile. */
  pushes: string[] = [];
  search?: Search;
  /** The moves that the last search took off an earlier solution. */
  gain?: number;
  /** As much of the goal as is to be reached. */
  readonly target: Board;
  private answers: Answer[] = [];
  /** Every drawing of the page asks for these. */
  private readonly routes = new Map<string, Route | undefined>();
  private pushesBeforeRestart: string[] = [];
  private longestSeconds = FIRST_SECONDS;
  /** That of the last search, until the next begins. */
  private setback?: { from: string; cause: Setback };

  constructor(
    readonly start: Board,
    readonly goal: Board,
    readonly only: Part | undefined,
    private readonly changed: () => void,
    saved?: SavedPuzzle,
  ) {
    this.target = partOf(goal, only);
    Object.assign(this, saved);
  }

  save(): SavedPuzzle {
    const { metric, isSolveRequested, step, pushes, pushesBeforeRestart, longestSeconds, answers } =
      this;
    return { metric, isSolveRequested, step, pushes, pushesBeforeRestart, longestSeconds, answers };
  }

  /** The game and the answers stay, but the solution to follow is another. */
  countIn(metric: Metric): void {
    if (metric === this.metric) return;
    [this.metric, this.step, this.gain, this.setback] = [metric, 0, undefined, undefined];
    this.routes.clear();
  }

  // ---- The game ----

  /** The name of the game's board. */
  get here(): string {
    return reduced(this.pushes.join(""));
  }

  get gameBoard(): Board {
    return after(this.start, this.here);
  }

  get isWon(): boolean {
    return meets(this.gameBoard, this.target);
  }

  get canUndo(): boolean {
    return this.pushes.length + this.pushesBeforeRestart.length > 0;
  }

  push(tile: number): void {
    const steps = pushOf(this.gameBoard, tile);
    if (!steps || this.isWon) return;
    this.pushes.push(steps);
    this.changed();
  }

  restart(): void {
    if (this.pushes.length) this.pushesBeforeRestart = this.pushes.splice(0);
    this.changed();
  }

  /** Takes back a push, or else the last restart. */
  undo(): void {
    if (!this.pushes.pop()) this.pushes = this.pushesBeforeRestart.splice(0);
    this.changed();
  }

  // ---- Searching ----

  private bestRoute(from: string): Route | undefined {
    if (!this.routes.has(from)) this.routes.set(from, routeFrom(from, this.answers, this.metric));
    return this.routes.get(from);
  }

  /** The route from that board, unless a search is still to be made. */
  searchedRoute(from: string): Route | undefined {
    const route = this.bestRoute(from);
    return route?.isSearched ? route : undefined;
  }

  setbackAt(from: string): Setback | undefined {
    return this.setback?.from === from ? this.setback.cause : undefined;
  }

  isSearching(from: string): boolean {
    return this.search?.from === from;
  }

  requestSolve(): void {
    [this.isSolveRequested, this.setback] = [true, undefined];
    this.changed();
  }

  /** Cancels the search from the start. An answer from before it stays. */
  cancelSolve(): void {
    this.stopSearch();
    this.isSolveRequested = this.searchedRoute(START) !== undefined;
    this.setback = { from: START, cause: "cancelled" };
    this.changed();
  }

  stopSearch(): void {
    this.search?.stop.abort();
    this.search = undefined;
  }

  /** From a board that has an answer, it takes twice as long as the longest search so far. */
  async searchFrom(from: string): Promise<void> {
    if (this.isSearching(from)) return;
    this.stopSearch();
    const { start, goal, only, metric } = this;
    const seconds = this.searchedRoute(from)
      ? Math.min(2 * this.longestSeconds, MOST_SECONDS)
      : FIRST_SECONDS;
    const search = (this.search = { from, stop: new AbortController(), bound: 0, nodes: 0 });
    this.setback = this.gain = undefined;
    this.changed();
    try {
      const { moves, lower_bound } = await solve(after(start, from), {
        goal,
        only,
        metric,
        known: this.bestRoute(from)?.moves.join(""),
        timeLimit: start.tiles.length > PROVEN_CELLS[metric] ? seconds : undefined,
        memoryLimit,
        signal: search.stop.signal,
        onProgress: ({ lower_bound, nodes }) => {
          Object.assign(search, { bound: lower_bound ?? 0, nodes });
          this.changed();
        },
      });
      this.longestSeconds = Math.max(this.longestSeconds, seconds);
      if (moves === null) this.setback = { from, cause: "noAnswer" };
      else this.add({ from, path: reduced(from + moves), metric, bound: lower_bound ?? 0 });
    } catch (error) {
      if (search.stop.signal.aborted) return;
      this.setback = { from, cause: failureOf(error) };
    }
    this.search = undefined;
    this.changed();
  }

  /** An answer from a board of the game may shorten the start's solution too. */
  private add(answer: Answer): void {
    const before = this.searchedRoute(START)?.moves.length;
    this.answers.push(answer);
    this.routes.clear();
    if (before === undefined) return;
    const gain = before - (this.searchedRoute(START) as Route).moves.length;
    if (gain || answer.from === START) this.gain = gain;
    if (gain) this.step = 0;
  }
}
