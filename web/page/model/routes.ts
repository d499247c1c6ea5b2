// The best known way to the goal, given the searches that have ended. A board is named by the blank's
// moves that lead to it from the start, so a way between any two is to go back and then forward.
import type { Metric } from "../../src/index.js";
import { type Direction, movesIn, OPPOSITE } from "./boards.js";

/** A search's result. Both paths begin at the start, and are reduced. */
export interface Answer {
  from: string;
  toGoal: string;
  metric: Metric;
  bound: number;
}

export interface Route {
  /** Each has the blank's steps in one move of the metric. */
  moves: string[];
  /** No way is shorter. The route is proven if it is that long. */
  bound: number;
  /** Whether the board lies on a path that a search found. If not, the route may be a long detour. */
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

/** One move changes each answer's length by at most one, so following the best lowers it by just one. */
export function routeFrom(here: string, answers: Answer[], metric: Metric): Route | undefined {
  let best: string[] | undefined;
  let [bound, isSearched] = [0, false];
  for (const answer of answers) {
    const moves = between(here, answer.toGoal, metric);
    if (!best || moves.length < best.length) best = moves;
    if (answer.metric !== metric) continue;
    const away = between(answer.from, here, metric).length;
    bound = Math.max(bound, answer.bound - away);
    isSearched ||= away + moves.length === between(answer.from, answer.toGoal, metric).length;
  }
  return best && { moves: best, bound, isSearched };
}
