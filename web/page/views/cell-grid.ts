// A board whose tiles are buttons, for picking two to swap.
import type { Board } from "../../src/index.js";
import { cellToward } from "../model/boards.js";
import { paint, type Sheet } from "../picture/sheet.js";
import { say } from "../text/language.js";
import { arrowOf, changeDetector, element } from "./dom.js";
import { setShape } from "./tiles.js";

const ROOMY_COLUMNS = 5; // more are too small to tap in half a phone's width

/** Tiles go by their numbers. */
interface Marks {
  picked?: number;
  unsure?: number[];
  sheet?: Sheet;
}

export class CellGrid {
  private board?: Board;
  private readonly differs = changeDetector();

  /** `pick` gets a cell, or nothing for Escape. */
  constructor(
    private readonly grid: HTMLElement,
    private readonly pick: (cell?: number) => void,
  ) {
    grid.replaceChildren();
    grid.onkeydown = (event) => {
      if (event.key === "Escape" && grid.querySelector('[aria-pressed="true"]')) {
        event.preventDefault(); // which keeps a dialog open
        pick();
      }
      const way = arrowOf(event);
      if (!way || !this.board) return;
      event.preventDefault();
      const cell = this.buttons.indexOf(event.target as HTMLElement);
      this.buttons[cellToward(this.board, cell, way) ?? cell]?.focus();
    };
  }

  private get buttons(): HTMLElement[] {
    return [...this.grid.children] as HTMLElement[];
  }

  /** Tab stops at one cell only: the last that had the focus. */
  private makeButton(cell: number): HTMLElement {
    const button = Object.assign(element("button"), { tabIndex: cell ? -1 : 0 });
    button.onclick = () => this.pick(cell);
    button.onfocus = () =>
      this.buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
    return button;
  }

  draw(board: Board, { picked, unsure, sheet }: Marks): void {
    const { grid } = this;
    if (!this.differs(board, picked, unsure, sheet, say)) return;
    this.board = board;
    if (grid.children.length !== board.tiles.length)
      grid.replaceChildren(...board.tiles.map((_, cell) => this.makeButton(cell)));
    setShape(grid, board);
    paint(grid, board.tiles, sheet);
    grid.classList.toggle("many", board.cols > ROOMY_COLUMNS);
    this.buttons.forEach((button, cell) => {
      const tile = board.tiles[cell] as number;
      const [row, col] = [Math.floor(cell / board.cols) + 1, (cell % board.cols) + 1];
      const text = tile ? String(tile) : "";
      const label = say.cell(text || say.blank, row, col);
      const isUnsure = unsure?.includes(tile) ?? false;
      if (button.textContent !== text) button.textContent = text;
      button.classList.toggle("blank", !tile);
      button.classList.toggle("unsure", isUnsure);
      button.setAttribute("aria-label", isUnsure ? say.unsureCell(label) : label);
      button.setAttribute("aria-pressed", String(tile === picked));
    });
  }
}
