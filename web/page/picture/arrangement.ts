// Where each tile of a pictured puzzle belongs. Tiles go by their cell on the scrambled board.
import type { Pair, Shape } from "../model/boards.js";

export interface Arrangement {
  /** Each tile's cell on the finished board. */
  homes: number[];
  blank: number;
  unsure: number[];
  /** The tiles whose homes the user has chosen. */
  chosen: number[];
  /** How badly each tile fits each home; or with no finished picture, how unlike each two tiles look. */
  evidence: { costs: number[][] } | { distances: number[][] };
}

/** Added to the cost of moving a chosen tile: enough to settle a close case, but not to keep a slip. */
const CHOICE_WEIGHT = 1.5;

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
  const { homes, unsure, chosen } = arrangement;
  [homes[a], homes[b]] = [homes[b]!, homes[a]!];
  arrangement.unsure = unsure.filter((cell) => cell !== a && cell !== b);
  chosen.push(a, b);
}

export function setBlank(arrangement: Arrangement, cell: number): void {
  const { blank, unsure, evidence } = arrangement;
  arrangement.unsure = unsure.filter((each) => each !== cell && each !== blank);
  arrangement.blank = cell;
  if ("costs" in evidence) return;
  // With no match, the blank was all that was unsure, and it had its home only for being the blank.
  swapHomes(arrangement, cell, blank);
  arrangement.unsure = [];
}

/** Swapping any two tiles makes an unsolvable board solvable. These are the likeliest to be mixed up. */
export function leastCertainSwap({
  homes,
  blank,
  chosen,
  evidence,
}: Arrangement): [number, number] {
  const change = (costs: number[][], cell: number, other: number) =>
    costs[cell]![homes[other]!]! -
    costs[cell]![homes[cell]!]! +
    (chosen.includes(cell) ? CHOICE_WEIGHT : 0);
  const costOf = ([a, b]: [number, number]) =>
    "costs" in evidence
      ? change(evidence.costs, a, b) + change(evidence.costs, b, a)
      : evidence.distances[a]![b]!;
  const tiles = [...homes.keys()].filter((cell) => cell !== blank);
  return tiles
    .flatMap((a, at) => tiles.slice(at + 1).map((b): [number, number] => [a, b]))
    .reduce((best, pair) => (costOf(pair) < costOf(best) ? pair : best));
}
