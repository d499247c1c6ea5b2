// What several tabs say about a puzzle or its search.
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Route } from "../model/routes.js";
import { say } from "../text/language.js";

/** Why there is nothing to search, or else empty. */
export function obstacleIn({ puzzle, isUnsolvable }: Model): string {
  if (!puzzle) return say.needsBoards;
  return isUnsolvable ? say.sentences(say.unsolvable, say.remediesInWatch) : "";
}

/** The same for the textbook searches, which take only a whole goal. */
export function textbookObstacleIn(model: Model): string {
  return model.puzzle?.only ? say.needsWholeBoard : obstacleIn(model);
}

export function isProven({ moves, bound }: Route): boolean {
  return bound >= moves.length;
}

/** Empty if no search from that board is going on. */
export function progressOf({ search }: Puzzle, from: string): string {
  return search?.nodes && search.from === from
    ? say.atLeast(search.bound, search.nodes.toLocaleString())
    : "";
}
