// How far two tiles' mean colours are apart, allowing for the light in each photo.
import type { Shape } from "../model/boards.js";
import { type Link, placeOf } from "./alignment.js";
import { colourOf, type Patch } from "./patches.js";
import { dot, median, type Observation, robustFit, sum } from "./statistics.js";

export type ColourCost = (link: Link, tile: Patch, home: Patch) => number;

/** Errors in each part of colourOf: what shading may cause, and what remains however well it is fitted. */
const SHADING_ERRORS = [0.2, 0.04, 0.04];
const LEAST_ERRORS = [0.01, 0.004, 0.004];

/** Before any tile is matched. Both photos have the same tiles, so their median colours should agree. */
export function roughLight(tiles: Patch[], homes: Patch[]): ColourCost {
  const middle = (patches: Patch[], part: number) =>
    median(patches.map((patch) => colourOf(patch)[part]!));
  const tint = SHADING_ERRORS.map((_, part) => middle(tiles, part) - middle(homes, part));
  return (_, tile, home) => {
    const [a, b] = [colourOf(tile), colourOf(home)];
    const errors = SHADING_ERRORS.map((usual, part) => (a[part]! - b[part]! - tint[part]!) / usual);
    return Math.log1p(dot(errors, errors));
  };
}

/** Fits a quadratic shading to each photo, and the change of tint and contrast between them. */
export function learnLight(
  shape: Shape,
  links: Link[],
  tiles: Patch[],
  homes: Patch[],
): ColourCost {
  const shading = links.map((_, cell) => {
    const { x, y } = placeOf(shape, cell);
    return [x, y, (x * y) / 2, (x * x) / 2, (y * y) / 2];
  });
  const level = median(homes.map((home) => colourOf(home)[0]!));
  const parts = LEAST_ERRORS.map((least, part): ColourCost => {
    // The larger a term is scaled, the less the ridge holds it back. Shading changes no hue.
    const observe = (link: Link, tile: Patch, home: Patch): Observation => {
      const colour = colourOf(home);
      const contrast = colour.map((value, at) => 2 * (at ? value : value - level));
      const terms = [10, ...contrast, ...(part ? [] : link.flatMap((cell) => shading[cell]!))];
      return { terms, value: colourOf(tile)[part]! - colour[part]!, weight: 1 };
    };
    const observations = links.map((link) => observe(link, tiles[link[0]]!, homes[link[1]]!));
    const fit = robustFit(observations, { ridge: 0.1, tolerance: 2 * least });
    const errorOf = ({ terms, value }: Observation) => Math.abs(value - dot(terms, fit));
    const spread = least + 1.5 * median(observations.map(errorOf));
    return (...pair) => (errorOf(observe(...pair)) / spread) ** 2;
  });
  // As in Student's distribution, so that one tile under a glare cannot outweigh the rest.
  return (...pair) => Math.log1p(sum(parts.map((part) => part(...pair))) / 4);
}
