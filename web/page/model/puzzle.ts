// One start and goal: what is known about them, and what the user has done with them.
import { type Board, solve } from "../../src/index.js";
import {
  boardsAlong,
  meets,
  type Pair,
  type Part,
  partOf,
  sameBoard,
  tilesPushed,
} from "./boards.js";
import { type Route, Routes } from "./routes.js";

/** Enough for the small 4×4 tables and wide beams, and safe on a phone. */
export const memoryLimit = 256 * 2 ** 20;

/** Up to this many cells, a search is worth waiting for until it has a proof. */
const PROVEN_CELLS = 16;
const FIRST_SECONDS = 1;
const MOST_SECONDS = 64;

export interface SavedPuzzle {
  isSolveRequested: boolean;
  step: number;
  slides: number[][];
  longestSeconds: number;
  /** From the start, and from the game's board. */
  routes: (Route | undefined)[];
}

interface Search {
  board: Board;
  stop: AbortController;
  bound: number;
  nodes: number;
}

/** Why a search gave nothing. */
type Setback = "cancelled" | "noAnswer" | "failed";

export class Puzzle implements Pair {
  isSolveRequested = false;
  /** How many of the solution's moves the user has followed. */
  step = 0;
  /** The game so far. Each slide has the tiles that one push moved. */
  slides: number[][] = [];
  search?: Search;
  /** As much of the goal as is to be reached. */
  readonly target: Board;
  private readonly routes: Routes;
  private slidesBeforeRestart: number[][] = [];
  private longestSeconds = FIRST_SECONDS;
  /** That of the last search, until the next begins. */
  private setback?: { board: Board; cause: Setback };

  constructor(
    readonly start: Board,
    readonly goal: Board,
    readonly only: Part | undefined,
    private readonly changed: () => void,
    saved?: SavedPuzzle,
  ) {
    this.target = partOf(goal, only);
    this.routes = new Routes(this.target);
    if (!saved) return;
    const { routes, ...fields } = saved;
    Object.assign(this, fields);
    [start, this.gameBoard].forEach(
      (board, at) => routes[at] && this.routes.add(board, routes[at]),
    );
    this.addRoutes();
  }

  save(): SavedPuzzle {
    const { isSolveRequested, step, slides, longestSeconds } = this;
    const routes = [this.start, this.gameBoard].map((board) => this.routes.from(board));
    return { isSolveRequested, step, slides, longestSeconds, routes };
  }

  // ---- The game ----

  get gameBoard(): Board {
    return boardsAlong(this.start, this.slides.flat()).at(-1) as Board;
  }

  get isWon(): boolean {
    return meets(this.gameBoard, this.target);
  }

  get canUndo(): boolean {
    return this.slides.length + this.slidesBeforeRestart.length > 0;
  }

  push(tile: number): void {
    const tiles = tilesPushed(this.gameBoard, tile);
    if (!tiles.length || this.isWon) return;
    this.slides.push(tiles);
    this.addRoutes();
    this.changed();
  }

  restart(): void {
    if (this.slides.length) this.slidesBeforeRestart = this.slides.splice(0);
    this.changed();
  }

  /** Takes back a slide, or else the last restart. */
  undo(): void {
    if (!this.slides.pop()) this.slides = this.slidesBeforeRestart.splice(0);
    this.changed();
  }

  // ---- Searching ----

  /** The route from that board, unless a search is still to be made. */
  answerFrom(board: Board): Route | undefined {
    const route = this.routes.from(board);
    return route?.isSearched ? route : undefined;
  }

  setbackAt(board: Board): Setback | undefined {
    return this.setback && sameBoard(this.setback.board, board) ? this.setback.cause : undefined;
  }

  isSearching(board: Board): boolean {
    return this.search !== undefined && sameBoard(this.search.board, board);
  }

  requestSolve(): void {
    [this.isSolveRequested, this.setback] = [true, undefined];
    this.changed();
  }

  /** Cancels the search from the start. An answer from before it stays. */
  cancelSolve(): void {
    this.stopSearch();
    this.isSolveRequested = this.answerFrom(this.start) !== undefined;
    this.setback = { board: this.start, cause: "cancelled" };
    this.changed();
  }

  stopSearch(): void {
    this.search?.stop.abort();
    this.search = undefined;
  }

  /** From a board that has an answer, it takes twice as long as the longest search so far. */
  async searchFrom(board: Board): Promise<void> {
    if (this.isSearching(board)) return;
    this.stopSearch();
    const seconds = this.answerFrom(board)
      ? Math.min(2 * this.longestSeconds, MOST_SECONDS)
      : FIRST_SECONDS;
    const search = (this.search = { board, stop: new AbortController(), bound: 0, nodes: 0 });
    this.setback = undefined;
    this.changed();
    try {
      const { moves, lower_bound } = await solve(board, {
        goal: this.goal,
        only: this.only,
        notation: "numbers",
        timeLimit: board.tiles.length > PROVEN_CELLS ? seconds : undefined,
        memoryLimit,
        signal: search.stop.signal,
        onProgress: ({ lower_bound, nodes }) => {
          Object.assign(search, { bound: lower_bound ?? 0, nodes });
          this.changed();
        },
      });
      this.longestSeconds = Math.max(this.longestSeconds, seconds);
      const tiles = moves ? moves.split(" ").map(Number) : [];
      if (moves === null) this.setback = { board, cause: "noAnswer" };
      else this.addRoutes([board, { tiles, bound: lower_bound ?? 0, isSearched: true }]);
    } catch {
      if (search.stop.signal.aborted) return;
      this.setback = { board, cause: "failed" };
    }
    this.search = undefined;
    this.changed();
  }

  /** Adds a route that was found, and the game: its moves lead from the start, and backward to it. */
  private addRoutes(found?: [Board, Route]): void {
    const solution = () => this.routes.from(this.start)?.tiles.join();
    const before = solution();
    const tiles = this.slides.flat();
    if (found) this.routes.add(...found);
    this.routes.add(this.gameBoard, { tiles: [...tiles].reverse(), bound: 0, isSearched: false });
    this.routes.add(this.start, { tiles, bound: 0, isSearched: false });
    // The steps that were followed belong to the solution as it was.
    if (solution() !== before) this.step = 0;
  }
}
