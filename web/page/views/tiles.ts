// A board whose tiles slide to their places.
import type { Board } from "../../src/index.js";
import { rowsOf, type Shape } from "../model/boards.js";
import { paint, type Sheet } from "../picture/sheet.js";
import { say } from "../text/language.js";
import { element } from "./dom.js";

export function setShape(grid: HTMLElement, { rows, cols }: Shape): void {
  grid.style.setProperty("--rows", String(rows));
  grid.style.setProperty("--cols", String(cols));
}

export function drawTiles(
  grid: HTMLElement,
  board: Board,
  goal: Board,
  marked: (number | undefined)[],
  sheet?: Sheet,
): void {
  if (grid.children.length !== board.tiles.length - 1)
    grid.replaceChildren(
      ...board.tiles.slice(1).map((_, index) => element("div", String(index + 1))),
    );
  setShape(grid, board);
  paint(grid, [...board.tiles.keys()].slice(1), sheet);
  board.tiles.forEach((tile, cell) => {
    const piece = grid.children[tile - 1] as HTMLElement | undefined;
    piece?.style.setProperty("--row", String(Math.floor(cell / board.cols)));
    piece?.style.setProperty("--col", String(cell % board.cols));
    piece?.classList.toggle("home", goal.tiles[cell] === tile);
    piece?.classList.toggle("hinted", marked.includes(tile));
  });
  const spoken = rowsOf(board).map((tiles, row) =>
    say.row(row + 1, tiles.map((tile) => tile || say.blank).join(", ")),
  );
  grid.setAttribute("aria-label", spoken.join(" "));
}
