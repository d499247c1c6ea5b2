// Matches the tiles of a scrambled board with those of the finished one, as an assignment problem. A rough
// match shows how the photos differ in alignment and light, and that allows a finer one.
// Costs are minus the logarithm of a likelihood, roughly. The constants are measured, not derived.
import { munkres } from "munkres";
import type { Shape } from "../model/boards.js";
import {
  type Alignment,
  type ShiftRange,
  learnWindow,
  type Link,
  realign,
  shiftsAround,
  unaligned,
} from "./alignment.js";
import type { Arrangement } from "./arrangement.js";
import { type ColourCost, learnLight, roughLight } from "./light.js";
import {
  detailCost,
  evenWindow,
  type Patch,
  patchAt,
  type Planes,
  planesOf,
  residual,
  type Weights,
} from "./patches.js";
import type { Photo } from "./photo.js";
import { indexOfLeast, median, sum } from "./statistics.js";

/** Shares of a tile's side that hold no gap: before the photos are aligned, and for telling the blank. */
const NARROW_WINDOW = 0.67;
const BLANK_WINDOW = 0.5;
const ROUGH_NOISE = 5e-4;
const COLOUR_WEIGHT = 0.7;
/** A link that costs this much more than the median one does not fit at all. */
const POOR_FIT = 2;
/** A choice is unsure if another costs less than this much more. */
const SURE_MARGIN = 1.2;

/** Every scrambled tile, and every finished one at each of some shifts. */
interface Samples {
  tiles: Patch[];
  shiftedHomes: Patch[][];
  homes: Patch[];
}

function sample(
  [scrambled, finished]: Planes,
  window: Weights,
  alignment: Alignment,
  range: ShiftRange,
): Samples {
  const shiftedHomes = alignment.finished.map((middle, home) =>
    shiftsAround(middle, range).map((shift) => patchAt(finished, window, home, shift)),
  );
  return {
    tiles: alignment.scrambled.map((shift, cell) =>
      patchAt(scrambled, window, cell, shift, alignment.zoom),
    ),
    shiftedHomes,
    homes: shiftedHomes.map((shifted) => shifted[shifted.length >> 1]!),
  };
}

function costsOf(
  { tiles, shiftedHomes }: Samples,
  colourCost: ColourCost,
  noise?: number,
): number[][] {
  return tiles.map((tile, cell) =>
    shiftedHomes.map((shifted, home) => {
      const residuals = shifted.map((patch) => residual(tile, patch));
      const best = indexOfLeast(residuals);
      return (
        detailCost(residuals[best]!, noise) +
        COLOUR_WEIGHT * colourCost([cell, home], tile, shifted[best]!)
      );
    }),
  );
}

/** In the order of the scrambled board's cells. */
const cheapestLinks = (costs: number[][]): Link[] => munkres(costs).sort(([a], [b]) => a - b);

/** By cell: how much more the best match costs in which that tile has another home. */
function marginsOf(costs: number[][], homes: number[]): number[] {
  // The cheapest cycle of tiles that each take the next one's home, by Floyd and Warshall's method.
  const extra = costs.map((row, cell) =>
    homes.map((home, other) => (other === cell ? Infinity : row[home]! - row[homes[cell]!]!)),
  );
  extra.forEach((onward, via) => {
    for (const row of extra)
      onward.forEach((cost, to) => (row[to] = Math.min(row[to]!, row[via]! + cost)));
  });
  return extra.map((row, cell) => row[cell]!);
}

const colourDistance = (a: Patch, b: Patch) =>
  sum(a.mean.map((value, channel) => (value - b.mean[channel]!) ** 2)) / 3;

/**
 * The blank is plain, and of a colour that no tile has. `evidence` is whatever else speaks for a cell.
 * `rivals` are the cells that it might be, if it is unsure.
 */
function findBlank(tiles: Patch[], evidence: (cell: number) => number) {
  const costs = tiles.map((tile, cell) => {
    const others = tiles.filter((other) => other !== tile);
    const nearest = Math.min(...others.map((other) => colourDistance(tile, other)));
    return Math.log(3e-4 + tile.energy) - Math.log(2e-4 + nearest) / 2 - evidence(cell);
  });
  const blank = indexOfLeast(costs);
  const close = [...costs.keys()].filter((cell) => costs[cell]! < costs[blank]! + SURE_MARGIN);
  return { blank, rivals: close.length > 1 ? close : [] };
}

/** The evidence that the blank belongs in a cell: most puzzles leave out the last, and some another corner. */
function blankPrior({ rows, cols }: Shape, home: number): number {
  return home === rows * cols - 1 ? 1.2 : [0, cols - 1, (rows - 1) * cols].includes(home) ? 0.6 : 0;
}

function alignRoughly(planes: Planes): { links: Link[]; alignment: Alignment } {
  const [plane] = planes;
  const window = evenWindow(plane, NARROW_WINDOW);
  // The same error of a corner is a larger part of a smaller tile.
  const range = { reach: Math.max(plane.rows, plane.cols) > 4 ? 3 : 2, step: 1 / plane.tilePixels };
  const samples = sample(planes, window, unaligned(plane), range);
  const links = cheapestLinks(
    costsOf(samples, roughLight(samples.tiles, samples.homes), ROUGH_NOISE),
  );
  return { links, alignment: realign(planes, window, links, unaligned(plane), range) };
}

export async function match(scrambled: Photo, finished: Photo, shape: Shape): Promise<Arrangement> {
  const [a, b] = await Promise.all([planesOf(scrambled, shape), planesOf(finished, shape)]);
  const planes: Planes = [a.fine, b.fine];
  const pixel = 1 / a.fine.tilePixels;
  let { links, alignment } = alignRoughly([a.coarse, b.coarse]);
  let window = evenWindow(a.fine, NARROW_WINDOW);
  let costs: number[][] = [];
  for (const step of [pixel, pixel / 2]) {
    alignment = realign(planes, window, links, alignment, { reach: 2, step });
    window = learnWindow(planes, links, alignment);
    const samples = sample(planes, window, alignment, { reach: 1, step: 0.4 * pixel });
    costs = costsOf(samples, learnLight(shape, links, samples.tiles, samples.homes));
    links = cheapestLinks(costs);
  }

  // In a whole picture, the blank has been linked to the tile that the puzzle lacks, which it does not fit.
  const middles = sample(planes, evenWindow(a.fine, BLANK_WINDOW), alignment, {
    reach: 0,
    step: 0,
  });
  const colourCost = learnLight(shape, links, middles.tiles, middles.homes);
  const { blank, rivals } = findBlank(middles.tiles, (cell) => {
    const [, home] = links[cell]!;
    const misfit = colourCost([cell, home], middles.tiles[cell]!, middles.homes[home]!);
    return COLOUR_WEIGHT * misfit + blankPrior(shape, home);
  });
  // So how badly the blank fits a cell says nothing, and must not move other tiles.
  const poor = median(links.map(([cell, home]) => costs[cell]![home]!)) + POOR_FIT;
  costs[blank] = costs[blank]!.map((cost, home) => Math.min(cost, poor) - blankPrior(shape, home));

  const homes = cheapestLinks(costs).map(([, home]) => home);
  const margins = marginsOf(costs, homes);
  const unsure = [...homes.keys()].filter(
    (cell) => margins[cell]! < SURE_MARGIN || rivals.includes(cell),
  );
  return { homes, blank, unsure, chosen: [], evidence: { costs } };
}

/** With no finished picture, only the blank can be found. It goes last, and the user arranges the rest. */
export async function cutUp(scrambled: Photo, shape: Shape): Promise<Arrangement> {
  const plane = (await planesOf(scrambled, shape)).coarse;
  const tilesIn = (share: number) =>
    unaligned(shape).scrambled.map((middle, cell) =>
      patchAt(plane, evenWindow(plane, share), cell, middle),
    );
  const { blank, rivals } = findBlank(tilesIn(BLANK_WINDOW), () => 0);
  const tiles = tilesIn(NARROW_WINDOW);
  const last = tiles.length - 1;
  const homes = tiles.map((_, cell) => (cell === blank ? last : cell === last ? blank : cell));
  const distances = tiles.map((a) => tiles.map((b) => residual(a, b) + colourDistance(a, b)));
  return { homes, blank, unsure: rivals, chosen: [], evidence: { distances } };
}
