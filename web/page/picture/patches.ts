// Small samples of a board's tiles, and how much two of them differ.
import type { Shape } from "../model/boards.js";
import type { Point } from "./corners.js";
import { interpolate, type Photo, rectify } from "./photo.js";

/** A board is rectified at this size, with half a tile around it. */
const TILE_PIXELS = 48;
/** Added before the logarithm, which would otherwise blow up the noise in the dark. */
const BLACK_LEVEL = 40;

/** Logarithms of colours, so that a change of light adds the same to a whole tile. */
export interface Plane extends Shape {
  /** Four numbers a pixel, as in ImageData. */
  data: Float32Array;
  width: number;
  height: number;
  tilePixels: number;
}

/** The scrambled board, and the finished one. */
export type Planes = [Plane, Plane];

export interface Patch {
  /** Red, green and blue. */
  mean: number[];
  /** Each sample less the mean, times the root of its weight. */
  detail: Float32Array;
  /** The sum of the detail's squares, which is the patch's variance. */
  energy: number;
}

/** A window: a square of samples, one pixel apart, with weights that add up to 1. */
export type Weights = Float32Array;

/** The board at a half and at a quarter of TILE_PIXELS. */
export async function planesOf(photo: Photo, { rows, cols }: Shape) {
  const image = await rectify(photo, cols * TILE_PIXELS, rows * TILE_PIXELS, TILE_PIXELS / 2);
  const shrunk = (by: number): Plane => {
    const [width, height] = [image.width / by, image.height / by];
    const sums = new Float32Array(4 * width * height);
    for (let y = 0, from = 0; y < image.height; y++)
      for (let x = 0; x < image.width; x++, from += 4) {
        const to = 4 * (Math.floor(y / by) * width + Math.floor(x / by));
        for (let channel = 0; channel < 3; channel++)
          sums[to + channel]! += image.data[from + channel]!;
      }
    const data = sums.map((sum) => Math.log(sum / by ** 2 + BLACK_LEVEL));
    return { rows, cols, data, width, height, tilePixels: TILE_PIXELS / by };
  };
  return { fine: shrunk(2), coarse: shrunk(4) };
}

export function windowOf(weights: number[]): Weights {
  const total = weights.reduce((sum, weight) => sum + weight);
  return Float32Array.from(weights, (weight) => weight / total);
}

/** An even window over that share of a tile's side. */
export function evenWindow({ tilePixels }: Plane, share: number): Weights {
  return windowOf(Array<number>(Math.round(share * tilePixels) ** 2).fill(1));
}

/** `shift` is from the cell's middle, in tiles. */
export function patchAt(
  plane: Plane,
  window: Weights,
  cell: number,
  shift: Point,
  zoom = 1,
): Patch {
  const side = Math.sqrt(window.length);
  const reach = (zoom * (side - 1)) / 2;
  const left = ((cell % plane.cols) + 1 + shift.x) * plane.tilePixels - reach;
  const top = (Math.floor(cell / plane.cols) + 1 + shift.y) * plane.tilePixels - reach;
  const detail = new Float32Array(3 * window.length);
  for (let row = 0, at = 0; row < side; row++)
    for (let col = 0; col < side; col++, at += 3)
      interpolate(plane, left + zoom * col, top + zoom * row, detail, at);
  let energy = 0;
  const mean = [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = 0; at < window.length; at++) sum += window[at]! * detail[3 * at + channel]!;
    for (let at = 0; at < window.length; at++) {
      const value = (detail[3 * at + channel]! - sum) * Math.sqrt(window[at]! / 3);
      detail[3 * at + channel] = value;
      energy += value * value;
    }
    return sum;
  });
  return { mean, detail, energy };
}

/** The mean squared difference of two patches' detail. */
export function residual(a: Patch, b: Patch): number {
  const [p, q] = [a.detail, b.detail];
  let product = 0;
  for (let at = 0; at < p.length; at++) product += p[at]! * q[at]!;
  return Math.max(0, a.energy + b.energy - 2 * product);
}

/** A residual's logarithm is the cost of a fit when the noise is not known. `noise` is the least there is. */
export function detailCost(residual: number, noise = 3e-5): number {
  return Math.log(noise + residual);
}

/** The brightness, and two coordinates of hue that do not depend on it. */
export function colourOf({ mean: [red = 0, green = 0, blue = 0] }: Patch): number[] {
  return [(red + green + blue) / 3, (red - blue) / 2, (2 * green - red - blue) / 4];
}
