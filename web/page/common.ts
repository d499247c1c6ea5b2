import type { Board } from "../src/index.js";
import { onLanguage } from "./text.js";

export interface Pair {
  start: Board;
  goal: Board;
}

/** Enough for the small 4×4 tables and wide beams, and safe on a phone. */
export const memoryLimit = 256 * 2 ** 20;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Text always goes in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
) {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** A line of the page that follows the language. Returns its setter. */
export function liveText(id: string): (phrase?: () => string) => void {
  let current = () => "";
  const draw = () => {
    // Setting the same text again would make a screen reader repeat it.
    if (byId(id).textContent !== current()) byId(id).textContent = current();
  };
  onLanguage(draw);
  return (phrase = () => "") => {
    current = phrase;
    draw();
  };
}

/** Work of which only the latest matters. */
export class Latest {
  private controller?: AbortController;

  get running(): boolean {
    return this.controller !== undefined;
  }

  stop(): void {
    this.controller?.abort();
    this.controller = undefined;
  }

  async run(
    work: (signal: AbortSignal) => Promise<void>,
    failed: (cause: string) => void,
  ): Promise<void> {
    this.stop();
    const controller = (this.controller = new AbortController());
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) failed((error as Error).message);
    } finally {
      if (this.controller === controller) this.controller = undefined;
    }
  }
}

export function rowsOf({ rows, cols, tiles }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.cols === b.cols && a.tiles.join() === b.tiles.join();
}

export function swapped(board: Board, a: number, b: number): Board {
  return { ...board, tiles: board.tiles.map((tile) => (tile === a ? b : tile === b ? a : tile)) };
}

/** The cell that an arrow key leads to, if it is on the board. */
export function cellToward(
  { rows, cols }: Board,
  cell: number,
  key: string,
  sign = 1,
): number | undefined {
  const row =
    Math.floor(cell / cols) + sign * (Number(key === "ArrowDown") - Number(key === "ArrowUp"));
  const col = (cell % cols) + sign * (Number(key === "ArrowRight") - Number(key === "ArrowLeft"));
  return key.startsWith("Arrow") && row >= 0 && row < rows && col >= 0 && col < cols
    ? row * cols + col
    : undefined;
}

export function setShape(grid: HTMLElement, { rows, cols }: Board): void {
  grid.style.setProperty("--rows", String(rows));
  grid.style.setProperty("--cols", String(cols));
}
