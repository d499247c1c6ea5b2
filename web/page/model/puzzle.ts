// One start and goal: what is known about them, and what the user has done with them.
import { type Board, solve } from "../../src/index.js";
import { boardsAlong, type Pair, sameBoard, tilesPushed } from "./boards.js";
import { type Route, Routes } from "./routes.js";

/** Enough for the small 4×4 tables and wide beams, and safe on a phone. */
export const memoryLimit = 256 * 2 ** 20;

/** Up to this many cells, a search is worth waiting for until it has a proof. */
const PROVEN_CELLS = 16;
const MOST_SECONDS = 64;

export interface SavedPuzzle {
  isAnswered: boolean;
  step: number;
  slides: number[][];
  /** From the start, and from the game's board. */
  routes: (Route | undefined)[];
}

interface Search {
  board: Board;
  stop: AbortController;
  bound: number;
  nodes: number;
}

export class Puzzle implements Pair {
  /** Whether the user has asked for the solution, and how many of its moves they have followed. */
  isAnswered = false;
  step = 0;
  /** The game so far. Each slide has the tiles that one push moved. */
  slides: number[][] = [];
  search?: Search;
  /** Why the last search gave nothing, until the next begins. */
  setback?: "cancelled" | "noAnswer" | "failed";
  readonly routes: Routes;
  private seconds = 1;

  constructor(
    readonly start: Board,
    readonly goal: Board,
    private readonly changed: () => void,
    saved?: SavedPuzzle,
  ) {
    this.routes = new Routes(goal);
    if (!saved) return;
    ({ isAnswered: this.isAnswered, step: this.step, slides: this.slides } = saved);
    [start, this.gameBoard].forEach((board, at) => {
      const route = saved.routes[at];
      if (route) this.routes.add(board, route);
    });
    this.learnFromGame();
  }

  save(): SavedPuzzle {
    const { isAnswered, step, slides } = this;
    return {
      isAnswered,
      step,
      slides,
      routes: [this.start, this.gameBoard].map((board) => this.routes.from(board)),
    };
  }

  // ---- The game ----

  get gameBoard(): Board {
    return boardsAlong(this.start, this.slides.flat()).at(-1) as Board;
  }

  get isWon(): boolean {
    return sameBoard(this.gameBoard, this.goal);
  }

  push(tile: number): void {
    const tiles = tilesPushed(this.gameBoard, tile);
    if (!tiles.length || this.isWon) return;
    this.slides.push(tiles);
    this.learnFromGame();
    this.changed();
  }

  keepSlides(count: number): void {
    this.slides.splice(Math.max(count, 0));
    this.changed();
  }

  /** The moves made are a way from the start to the game's board, and backward a way from there. */
  private learnFromGame(before = String(this.routes.from(this.start)?.tiles)): void {
    const tiles = this.slides.flat();
    this.routes.add(this.gameBoard, { tiles: [...tiles].reverse(), bound: 0, isSettled: false });
    this.routes.add(this.start, { tiles, bound: 0, isSettled: false });
    // Steps that were followed belong to the solution as it was.
    if (String(this.routes.from(this.start)?.tiles) !== before) this.step = 0;
  }

  // ---- Searching ----

  /** The route, unless a search is still to be made from there. */
  settledFrom(board: Board): Route | undefined {
    const route = this.routes.from(board);
    return route?.isSettled ? route : undefined;
  }

  isSearching(board: Board): boolean {
    return this.search !== undefined && sameBoard(this.search.board, board);
  }

  stopSearch(): void {
    this.search?.stop.abort();
    this.search = undefined;
  }

  cancel(): void {
    this.stopSearch();
    this.setback = "cancelled";
    this.changed();
  }

  /** From a board that has a settled route, it takes twice as long as the last time. */
  async searchFrom(board: Board): Promise<void> {
    if (this.isSearching(board)) return;
    this.stopSearch();
    const isRepeat = this.settledFrom(board) !== undefined;
    this.seconds = isRepeat ? Math.min(2 * this.seconds, MOST_SECONDS) : 1;
    const search = (this.search = { board, stop: new AbortController(), bound: 0, nodes: 0 });
    this.setback = undefined;
    this.changed();
    try {
      const { moves, lower_bound } = await solve(board, {
        goal: this.goal,
        notation: "numbers",
        timeLimit: board.tiles.length > PROVEN_CELLS ? this.seconds : undefined,
        memoryLimit,
        signal: search.stop.signal,
        onProgress: ({ lower_bound, nodes }) => {
          Object.assign(search, { bound: lower_bound ?? 0, nodes });
          this.changed();
        },
      });
      if (moves === null) this.setback = "noAnswer";
      else this.learn(board, moves ? moves.split(" ").map(Number) : [], lower_bound ?? 0);
    } catch {
      if (search.stop.signal.aborted) return;
      this.setback = "failed";
    }
    this.search = undefined;
    this.changed();
  }

  private learn(board: Board, tiles: number[], bound: number): void {
    const before = String(this.routes.from(this.start)?.tiles);
    this.routes.add(board, { tiles, bound, isSettled: true });
    this.learnFromGame(before);
  }
}
