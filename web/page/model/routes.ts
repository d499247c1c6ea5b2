// The best known way to the goal from every board that has been met. Whatever is searched or played
// adds to it, so the way from a board never gets longer.
import type { Board } from "../../src/index.js";
import { boardsAlong, keyOf, swapped } from "./boards.js";

export interface Route {
  /** The tiles to slide. */
  tiles: number[];
  /** No way is shorter. The route is proven if it is that long. */
  bound: number;
  /** Whether a search has had its say. Otherwise it may only be the way back along moves made. */
  isSettled: boolean;
}

interface Signpost {
  tile: number;
  /** Always above that of the next board, so the signposts never lead in a circle. */
  length: number;
  bound: number;
  isSettled: boolean;
}

export class Routes {
  private readonly signposts = new Map<string, Signpost>();

  constructor(goal: Board) {
    this.signposts.set(keyOf(goal), { tile: 0, length: 0, bound: 0, isSettled: true });
  }

  from(board: Board): Route | undefined {
    const passed: Signpost[] = [];
    const first = this.signposts.get(keyOf(board));
    for (let post = first; post?.tile; post = this.signposts.get(keyOf(board))) {
      passed.push(post);
      board = swapped(board, post.tile, 0);
    }
    // A later board may have found a shorter way since.
    passed.forEach((post, at) => (post.length = passed.length - at));
    return (
      first && {
        tiles: passed.map(({ tile }) => tile),
        bound: first.bound,
        isSettled: first.isSettled,
      }
    );
  }

  /** The tiles must lead to a board that has a route. */
  add(board: Board, { tiles, bound, isSettled }: Route): void {
    this.from(board);
    const keys = boardsAlong(board, tiles).map(keyOf);
    for (let at = tiles.length - 1; at >= 0; at--) {
      const next = this.signposts.get(keys[at + 1] as string);
      if (!next) return;
      const post = this.signposts.get(keys[at] as string) ?? {
        tile: 0,
        length: Infinity,
        bound: 0,
        isSettled,
      };
      if (next.length + 1 < post.length)
        Object.assign(post, { tile: tiles[at], length: next.length + 1 });
      this.signposts.set(keys[at] as string, post);
    }
    // The route may now be a splice of this one and an older one.
    const best = this.from(board)?.tiles ?? [];
    boardsAlong(board, best).forEach((each, at) => {
      const post = this.signposts.get(keyOf(each)) as Signpost;
      post.bound = Math.max(post.bound, bound - at);
      post.isSettled ||= isSettled;
    });
  }
}
