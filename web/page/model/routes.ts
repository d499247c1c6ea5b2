// The best known way to the goal from every board that has been met. Whatever is searched or played
// adds to it, so the way from a board never gets longer.
import type { Board } from "../../src/index.js";
import { boardsAlong, keyOf, meets, swapped } from "./boards.js";

export interface Route {
  /** The tiles to slide. */
  tiles: number[];
  /** No way is shorter. The route is proven if it is that long. */
  bound: number;
  /**
   * Whether a search has ended at this board, or at one whose route passes through it. If not, the
   * route may only retrace the moves that were played.
   */
  isSearched: boolean;
}

/** A route's first move, and what is known about the rest. */
interface NextMove extends Omit<Route, "tiles"> {
  /** 0 at the goal. */
  tile: number;
  /** Always above that of the next board, so the moves never lead in a circle. */
  length: number;
}

export class Routes {
  private readonly moves = new Map<string, NextMove>();

  /** With free cells in the goal, routes end at many boards. */
  constructor(private readonly goal: Board) {}

  private moveAt(board: Board): NextMove | undefined {
    return meets(board, this.goal)
      ? { tile: 0, length: 0, bound: 0, isSearched: true }
      : this.moves.get(keyOf(board));
  }

  from(board: Board): Route | undefined {
    const moves = this.refreshFrom(board);
    if (!moves[0]) return undefined;
    const { bound, isSearched } = moves[0];
    return { tiles: moves.slice(0, -1).map(({ tile }) => tile), bound, isSearched };
  }

  /** The tiles must lead to a board that has a route. */
  add(board: Board, { tiles, bound, isSearched }: Route): void {
    const boards = boardsAlong(board, tiles);
    this.refreshFrom(board);
    let next = this.refreshFrom(boards.at(-1) as Board)[0];
    if (!next) return;
    for (let at = tiles.length - 1; at >= 0; at--) {
      const here = boards[at] as Board;
      const move = this.moveAt(here) ?? { tile: 0, length: Infinity, bound: 0, isSearched };
      if (next.length + 1 < move.length)
        Object.assign(move, { tile: tiles[at], length: next.length + 1 });
      this.moves.set(keyOf(here), (next = move));
    }
    next.bound = Math.max(next.bound, bound);
    next.isSearched ||= isSearched;
    this.refreshFrom(board);
  }

  /**
   * Walks to the goal, and returns each board's record. A later board may have found a shorter way
   * since, so it corrects the lengths, and hands what is known at each board on to the next.
   */
  private refreshFrom(board: Board): NextMove[] {
    const moves: NextMove[] = [];
    for (let move; (move = this.moveAt(board)); board = swapped(board, move.tile, 0)) {
      move.bound = Math.max(move.bound, (moves.at(-1)?.bound ?? 0) - 1);
      move.isSearched ||= moves.at(-1)?.isSearched ?? false;
      moves.push(move);
      if (!move.tile) break;
    }
    moves.forEach((move, at) => (move.length = moves.length - 1 - at));
    return moves;
  }
}
