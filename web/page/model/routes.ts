// The best known way to the goal, given the searches that have ended. A board is named by the blank's
// moves that lead to it from the start, so a way between any two is to go back and then forward.
import type { Metric } from "../../src/index.js";
import { type Direction, movesIn, OPPOSITE } from "./boards.js";

/** A search's result. */
export interface Answer {
  /** The board that was searched. */
  from: string;
  /** The reduced path from the start, by way of that board, to the goal. */
  path: string;
  metric: Metric;
  bound: number;
}

export interface Route {
  /** Each has the blank's steps in one move of the metric. */
  moves: string[];
  /** No way is shorter. The route is proven if it is that long. */
  bound: number;
  /** Whether some search's answer is no shorter than coming here and taking this route. If not, it may be a long detour. */
  isSearched: boolean;
}

/** Without the steps that are at once taken back. */
export function reduced(path: string): string {
  const kept: string[] = [];
  for (const step of path)
    if (kept.at(-1) === OPPOSITE[step as Direction]) kept.pop();
    else kept.push(step);
  return kept.join("");
}

function between(from: string, to: string, metric: Metric): string[] {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const back = [...from.slice(shared)].reverse().map((step) => OPPOSITE[step as Direction]);
  return movesIn(back.join("") + to.slice(shared), metric);
}

/**
 * A move changes the way to each answer's end by at most one move. So after the best route's first move,
 * the best route is just one shorter, and it still counts as searched.
 */
export function routeFrom(here: string, answers: Answer[], metric: Metric): Route | undefined {
  const [moves] = answers
    .map(({ path }) => between(here, path, metric))
    .sort((a, b) => a.length - b.length);
  if (!moves) return undefined;
  const route = { moves, bound: 0, isSearched: false };
  for (const { from, path, bound } of answers.filter((answer) => answer.metric === metric)) {
    const away = between(from, here, metric).length;
    route.bound = Math.max(route.bound, bound - away);
    route.isSearched ||= away + moves.length <= between(from, path, metric).length;
  }
  return route;
}
