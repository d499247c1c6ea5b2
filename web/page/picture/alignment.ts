// Where the tiles really lie in two photos, as learned from a first match. Corners are placed by hand,
// and gaps hide a tile's edges or make it smaller.
import type { Shape } from "../model/boards.js";
import type { Point } from "./corners.js";
import {
  detailCost,
  evenWindow,
  patchAt,
  type Planes,
  residual,
  type Weights,
  windowOf,
} from "./patches.js";
import { dot, indexOfLeast, median, quantile, robustFit, sum } from "./statistics.js";

/** A cell of the scrambled board, and the cell of the finished one where its tile belongs. */
export type Link = [cell: number, home: number];

export interface Alignment {
  /** By cell of each board: how far its tile is from the cell's middle, in tiles. */
  scrambled: Point[];
  finished: Point[];
  /** The size of a scrambled tile's picture, over that of a finished one's. */
  zoom: number;
}

/** The residual of a tile that is too plain to show where it lies. */
const PLAIN = 3e-4;
const SHIFT_FIT = { ridge: 0.06, tolerance: 0.03 };
const ZOOM_CHANGES = [0, -0.02, 0.02, -0.04, 0.04, -0.07, 0.07];
/** A little over a whole tile, since the two photos may be off in the same direction. */
const WIDEST_WINDOW = 1.04;

/** The first guess: the corners are exact, and gaps have made the tiles a little smaller. */
export function unaligned({ rows, cols }: Shape): Alignment {
  const middles = Array<Point>(rows * cols).fill({ x: 0, y: 0 });
  return { scrambled: middles, finished: middles, zoom: 0.97 };
}

/** A square of shifts to try: up to `reach` steps each way. A step is in tiles. */
export interface ShiftRange {
  reach: number;
  step: number;
}

export function shiftsAround({ x, y }: Point, { reach, step }: ShiftRange): Point[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => (at - reach) * step);
  return steps.flatMap((dy) => steps.map((dx) => ({ x: x + dx, y: y + dy })));
}

/** From -1 to 1. */
export function placeOf({ rows, cols }: Shape, cell: number): Point {
  return {
    x: (2 * (cell % cols) + 1) / cols - 1,
    y: (2 * Math.floor(cell / cols) + 1) / rows - 1,
  };
}

/** The share of each corner's error that reaches a cell. */
function cornerShares(shape: Shape, cell: number): number[] {
  const { x, y } = placeOf(shape, cell);
  return [1 - x, 1 + x].flatMap((across) => [1 - y, 1 + y].map((down) => (across * down) / 4));
}

function bestZoom(
  [scrambled, finished]: Planes,
  window: Weights,
  links: Link[],
  alignment: Alignment,
): number {
  const homes = links.map(([, home]) => patchAt(finished, window, home, alignment.finished[home]!));
  const zooms = ZOOM_CHANGES.map((change) => alignment.zoom + change);
  const costs = zooms.map((zoom) =>
    links.map(([cell], at) => {
      const tile = patchAt(scrambled, window, cell, alignment.scrambled[cell]!, zoom);
      return detailCost(residual(tile, homes[at]!));
    }),
  );
  return zooms[indexOfLeast(costs.map(sum))]!;
}

/** Finds each link's best shift, and then the errors of the eight corners that explain them all. */
export function realign(
  planes: Planes,
  window: Weights,
  links: Link[],
  before: Alignment,
  range: ShiftRange,
): Alignment {
  const [scrambled, finished] = planes;
  const found = links.map(([cell, home]) => {
    const from = before.scrambled[cell]!;
    const tile = patchAt(scrambled, window, cell, from, before.zoom);
    const shifts = shiftsAround(before.finished[home]!, range);
    const residuals = shifts.map((shift) => residual(tile, patchAt(finished, window, home, shift)));
    const to = shifts[indexOfLeast(residuals)]!;
    // A plain tile, or a wrong one, fits about as well at every shift.
    const weight = (1 - (Math.min(...residuals) + PLAIN) / (median(residuals) + PLAIN)) ** 2;
    const terms = [
      ...cornerShares(scrambled, cell).map((share) => -share),
      ...cornerShares(finished, home),
    ];
    return { terms, weight, x: to.x - from.x, y: to.y - from.y };
  });
  const errorsIn = (axis: keyof Point) =>
    robustFit(
      found.map((each) => ({ ...each, value: each[axis] })),
      SHIFT_FIT,
    );
  const [xs, ys] = [errorsIn("x"), errorsIn("y")];
  const shiftsFrom = (firstCorner: number) =>
    links.map((_, cell) => {
      const shares = cornerShares(scrambled, cell);
      return { x: dot(shares, xs.slice(firstCorner)), y: dot(shares, ys.slice(firstCorner)) };
    });
  const shifted = { scrambled: shiftsFrom(0), finished: shiftsFrom(4), zoom: before.zoom };
  return { ...shifted, zoom: bestZoom(planes, window, links, shifted) };
}

/** Leaves out the parts of a tile that differ in many links: gaps, bevels and printed numbers. */
export function learnWindow(
  [scrambled, finished]: Planes,
  links: Link[],
  alignment: Alignment,
): Weights {
  const even = evenWindow(scrambled, WIDEST_WINDOW);
  const samples = [...even.keys()];
  const errors = links.map(([cell, home]) => {
    const a = patchAt(scrambled, even, cell, alignment.scrambled[cell]!, alignment.zoom).detail;
    const b = patchAt(finished, even, home, alignment.finished[home]!).detail;
    const apart = (at: number) => a[at]! - b[at]!;
    const differences = samples.map((at) => apart(3 * at) + apart(3 * at + 1) + apart(3 * at + 2));
    const usual = median(differences);
    return differences.map((difference) => (difference - usual) ** 2);
  });
  const high = samples.map((at) =>
    quantile(
      errors.map((each) => each[at]!),
      0.8,
    ),
  );
  // Never 0, as it would be if most tiles were plain.
  const tolerated = 4 * median(high) + PLAIN / (3 * even.length);
  return windowOf(high.map((error) => 1 / (1 + (error / tolerated) ** 3)));
}
