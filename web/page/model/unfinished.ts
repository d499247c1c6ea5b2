// Guesses at text that is not a board yet. The library's reader takes only whole boards, and to it
// half a board is an error.
import type { Shape } from "./boards.js";
import { LONGEST_SIDE } from "./entry.js";

export type Unfinished = Shape & { missing: number };

/** Up to ten cells, digits need no spaces between them. */
function rowsIn(text: string, cells = Infinity): number[][] {
  const word = cells <= 10 ? /[\d._]/g : /\d+|[._]/g;
  const lines = text.split(/[\n/]/).filter((line) => line.trim());
  return lines.map((line) => (line.match(word) ?? []).map((tile) => Number(tile) || 0));
}

/** What is still to come, if the text could be the beginning of a board of that shape. */
export function unfinishedAs(text: string, { rows, cols }: Shape): Unfinished | undefined {
  const cells = rows * cols;
  const typed = rowsIn(text, cells);
  const tiles = typed.flat();
  // The last number may itself be the beginning of a longer one.
  const whole = cells > 10 && /\d$/.test(text) ? tiles.slice(0, -1) : tiles;
  const hasValidTiles =
    /^[\d._\s,/]*$/.test(text) &&
    new Set(whole).size === whole.length &&
    tiles.every((tile) => tile < cells);
  const isInRows = typed.every(({ length }, row) =>
    row === typed.length - 1 ? length <= cols : length === cols,
  );
  return hasValidTiles && (isInRows || typed.length === 1) && tiles.length < cells
    ? { rows, cols, missing: cells - tiles.length }
    : undefined;
}

/** The square that a first row suggests, or else the smallest that holds a flat list's tiles. */
export function squareSuggestedBy(text: string): Shape {
  const [first = []] = rowsIn(text);
  // With 9, 16 or 25 cells, a list more likely has a wrong tile than it begins a larger board.
  const isWhole = first.length >= 9 && Number.isInteger(Math.sqrt(first.length));
  // A number of three digits or more is several tiles, written without spaces.
  const largest = Math.max(first.length - 1, ...first.filter((tile) => !isWhole && tile < 100));
  const side = /[\n/]/.test(text.trimStart()) ? first.length : Math.ceil(Math.sqrt(largest + 1));
  const rows = Math.max(3, Math.min(side, LONGEST_SIDE));
  return { rows, cols: rows };
}
