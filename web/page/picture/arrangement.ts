// Where each tile of a pictured puzzle belongs. Tiles go by their cell on the scrambled board.
import type { Pair, Shape } from "../model/boards.js";

export interface Arrangement {
  /** Each tile's cell on the finished board. */
  homes: number[];
  blank: number;
  unsure: number[];
  /** How badly each tile fits each home; or with no finished picture, how unlike each two tiles look. */
  evidence: { costs: number[][] } | { distances: number[][] };
}

/** Taken off the cost of a home that the user has chosen, so that no offer undoes that. */
const USERS_WORD = 100;

/** The tiles are numbered in the order of the finished picture. */
export function pairOf({ homes, blank }: Arrangement, { rows, cols }: Shape): Pair {
  const hole = homes[blank] as number;
  const numberAt = (home: number) => (home === hole ? 0 : home < hole ? home + 1 : home);
  return {
    start: { rows, cols, tiles: homes.map(numberAt) },
    goal: { rows, cols, tiles: [...homes.keys()].map(numberAt) },
  };
}

export function swapHomes(arrangement: Arrangement, a: number, b: number): void {
  const { homes, evidence } = arrangement;
  [homes[a], homes[b]] = [homes[b]!, homes[a]!];
  arrangement.unsure = arrangement.unsure.filter((cell) => cell !== a && cell !== b);
  if ("costs" in evidence)
    for (const cell of [a, b]) evidence.costs[cell]![homes[cell]!]! -= USERS_WORD;
}

export function setBlank(arrangement: Arrangement, cell: number): void {
  const { blank, unsure, evidence } = arrangement;
  // An unmatched blank was put in its home only for being the blank.
  if ("distances" in evidence) swapHomes(arrangement, cell, blank);
  arrangement.unsure = unsure.filter((each) => each !== cell && each !== blank);
  arrangement.blank = cell;
}

/** Swapping any two tiles makes an unsolvable board solvable. These are the likeliest to be mixed up. */
export function leastCertainSwap({ homes, blank, evidence }: Arrangement): [number, number] {
  const change = (costs: number[][], cell: number, other: number) =>
    costs[cell]![homes[other]!]! - costs[cell]![homes[cell]!]!;
  const costOf = ([a, b]: [number, number]) =>
    "costs" in evidence
      ? change(evidence.costs, a, b) + change(evidence.costs, b, a)
      : evidence.distances[a]![b]!;
  const tiles = [...homes.keys()].filter((cell) => cell !== blank);
  return tiles
    .flatMap((a, at) => tiles.slice(at + 1).map((b): [number, number] => [a, b]))
    .reduce((best, pair) => (costOf(pair) < costOf(best) ? pair : best));
}
