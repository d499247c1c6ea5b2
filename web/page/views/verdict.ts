// What Watch and Play both say about a search.
import type { Board } from "../../src/index.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Route } from "../model/routes.js";
import { say } from "../text/language.js";

export function isProven({ tiles, bound }: Route): boolean {
  return bound >= tiles.length;
}

/** Empty if no search from that board is going on. */
export function progressOf(puzzle: Puzzle, board: Board): string {
  const { search } = puzzle;
  return search?.nodes && puzzle.isSearching(board)
    ? say.atLeast(search.bound, search.nodes.toLocaleString())
    : "";
}
