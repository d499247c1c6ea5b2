// The scrambled board as one straight image, of which each tile on the page shows a part.
import type { Shape } from "../model/boards.js";
import { pairOf } from "./arrangement.js";
import { newCanvas, type Photo, rectify } from "./photo.js";
import { loadPicture } from "./store.js";

const SIDE_PIXELS = 720;

export interface Sheet extends Shape {
  url: string;
  /** The tile's number in each cell. */
  tiles: number[];
}

export async function straightened(photo: Photo, { rows, cols }: Shape): Promise<string> {
  const tile = Math.round(SIDE_PIXELS / Math.max(rows, cols));
  const pen = newCanvas(cols * tile, rows * tile);
  pen.putImageData(await rectify(photo, cols * tile, rows * tile), 0, 0);
  const blob = await new Promise<Blob | null>((made) => pen.canvas.toBlob(made, "image/jpeg"));
  const src = URL.createObjectURL(blob as Blob);
  await Object.assign(new Image(), { src }).decode(); // so that no tile is shown empty first
  return src;
}

/** Nothing if this device lacks the picture, as when the link came from someone else. */
export async function loadSheet(id: string): Promise<Sheet | undefined> {
  const { scrambled, arrangement, shape } = (await loadPicture(id)) ?? {};
  if (!scrambled || !arrangement || !shape) return undefined;
  return { ...pairOf(arrangement, shape).start, url: await straightened(scrambled, shape) };
}

/** Gives each of the grid's children the picture of one of `tiles`; or with no sheet, none. */
export function paint(grid: HTMLElement, tiles: number[], sheet?: Sheet): void {
  grid.classList.toggle("pictured", sheet !== undefined);
  if (!sheet) return;
  const { url, rows, cols } = sheet;
  grid.style.setProperty("--sheet", `url("${url}")`);
  tiles.forEach((tile, at) => {
    const cell = sheet.tiles.indexOf(tile);
    const [x, y] = [(cell % cols) / (cols - 1), Math.floor(cell / cols) / (rows - 1)];
    (grid.children[at] as HTMLElement).style.backgroundPosition = `${100 * x}% ${100 * y}%`;
  });
}
