// One board that can be typed, or changed by swapping tiles.
import { type Board, readBoard } from "../src/index.js";
import {
  byId,
  cellToward,
  element,
  Latest,
  liveText,
  rowsOf,
  setShape,
  swapped,
} from "./common.js";
import { onLanguage, say } from "./text.js";

export const LONGEST_SIDE = 10;
const TYPING_PAUSE_MILLISECONDS = 600; // half a board is no error while it is being typed
const ROOMY_COLUMNS = 5; // more are too small to tap in half a phone's width

export class Editor {
  /** The last that could be read; `valid` is whether the text still says it. */
  board?: Board;
  valid = false;
  private picked?: number;
  private focused = 0;
  private complaint?: number;
  private readonly grid: HTMLElement;
  private readonly field: HTMLTextAreaElement;
  private readonly showError: ReturnType<typeof liveText>;
  private readonly reading = new Latest();

  /** `editing` is called as soon as the user changes anything, and `edited` once that is read. */
  constructor(
    private readonly name: "start" | "goal",
    editing: () => void,
    private readonly edited: () => void,
  ) {
    this.grid = byId(`${name}-grid`);
    this.field = byId<HTMLTextAreaElement>(`${name}-text`);
    this.showError = liveText(`${name}-error`);
    this.field.oninput = () => {
      editing();
      void this.type(this.field.value, TYPING_PAUSE_MILLISECONDS).then(
        (current) => current && edited(),
      );
    };
    this.grid.onkeydown = (event) => {
      if (event.key === "Escape") {
        this.picked = undefined;
        return this.draw();
      }
      const next = this.board && cellToward(this.board, this.focused, event.key);
      if (next === undefined) return;
      event.preventDefault();
      (this.grid.children[next] as HTMLElement).focus();
    };
    onLanguage(() => this.draw());
  }

  /** Reads the text, and leaves it in the field as it is. False if something newer has replaced it. */
  async type(text: string, patience = 0): Promise<boolean> {
    if (this.field.value !== text) this.field.value = text;
    this.valid = false;
    clearTimeout(this.complaint);
    let current = true;
    await this.reading.run(
      async (signal) => {
        signal.onabort = () => (current = false);
        const board = await readBoard(text, { signal });
        if (Math.max(board.rows, board.cols) > LONGEST_SIDE) this.complain(() => say.tooLarge);
        else this.accept(board);
      },
      (cause) => {
        const complain = () =>
          this.complain(() => cause.replace("give the size", "put / between the rows"));
        this.complaint = window.setTimeout(complain, patience);
      },
    );
    return current;
  }

  set(board: Board): void {
    this.reading.stop();
    const width = String(board.tiles.length - 1).length;
    const lines = rowsOf(board).map((row) =>
      row.map((tile) => String(tile || ".").padStart(width)).join(" "),
    );
    this.field.value = lines.join("\n");
    this.accept(board);
  }

  complain(cause?: () => string): void {
    clearTimeout(this.complaint);
    this.field.setAttribute("aria-invalid", String(cause !== undefined));
    this.showError(cause && (() => say.cannotRead(say[this.name], cause())));
  }

  private accept(board: Board): void {
    this.board = board;
    this.valid = true;
    this.picked = undefined;
    this.field.rows = Math.min(Math.max(board.rows, 3), 5);
    this.complain();
    this.draw();
  }

  private pick(cell: number): void {
    const { board, picked } = this;
    const tile = board?.tiles[cell];
    if (!board || tile === undefined) return;
    this.picked = picked === undefined ? tile : undefined;
    if (picked === undefined || picked === tile) return this.draw();
    this.set(swapped(board, picked, tile));
    this.edited();
  }

  private makeCell(cell: number): HTMLElement {
    const button = element("button");
    button.onclick = () => this.pick(cell);
    button.onfocus = () => {
      this.focused = cell;
      this.draw();
    };
    return button;
  }

  private draw(): void {
    const { board, grid } = this;
    if (!board) return;
    if (grid.children.length !== board.tiles.length) {
      grid.replaceChildren(...board.tiles.map((_, cell) => this.makeCell(cell)));
      this.focused = 0;
    }
    setShape(grid, board);
    grid.classList.toggle("many", board.cols > ROOMY_COLUMNS);
    board.tiles.forEach((tile, cell) => {
      const button = grid.children[cell] as HTMLElement;
      const [row, col] = [Math.floor(cell / board.cols) + 1, (cell % board.cols) + 1];
      button.textContent = tile ? String(tile) : "";
      button.className = tile ? "" : "blank";
      button.tabIndex = cell === this.focused ? 0 : -1;
      button.setAttribute("aria-label", say.cell(String(tile || say.blank), row, col));
      button.setAttribute("aria-pressed", String(tile === this.picked));
    });
  }
}
