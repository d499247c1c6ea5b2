// The start or the goal: a box to type it in, and a grid in which to swap its tiles.
import type { Board } from "../../src/index.js";
import { cellToward, swapped, textOf } from "../model/boards.js";
import { type Entry, LONGEST_SIDE } from "../model/entry.js";
import type { Model } from "../model/model.js";
import { explain } from "../text/causes.js";
import { say } from "../text/language.js";
import { arrowOf, byId, element, setText } from "./dom.js";
import { setShape } from "./tiles.js";

const TYPING_PAUSE_MILLISECONDS = 600; // half a board is no error while it is being typed
const ROOMY_COLUMNS = 5; // more are too small to tap in half a phone's width

function differByOneCharacter(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return long.length === short.length + 1 && long.slice(same + 1) === short.slice(same);
}

export class Editor {
  private readonly grid: HTMLElement;
  private readonly field: HTMLTextAreaElement;
  /** The last that was valid. It stays, faded, while the text is not. */
  private shown?: Board;
  private picked?: number;
  private focused = 0;
  private typing?: number;
  /** The entry as this box's last keystroke left it. */
  private typed?: Entry;

  constructor(
    private readonly model: Model,
    private readonly name: "start" | "goal",
  ) {
    this.grid = byId(`${name}-grid`);
    this.field = byId<HTMLTextAreaElement>(`${name}-text`);
    this.field.oninput = () => this.type();
    this.grid.onkeydown = (event) => {
      if (event.key === "Escape") this.picked = undefined;
      const way = arrowOf(event);
      const next = this.shown && way && cellToward(this.shown, this.focused, way);
      if (way) event.preventDefault();
      if (next !== undefined) (this.grid.children[next] as HTMLElement).focus();
      model.changed();
    };
  }

  private get text(): string {
    const { entry, reading } = this.model;
    if (this.name === "start") return entry.start;
    return "text" in entry.goal
      ? entry.goal.text
      : reading.goal.board
        ? textOf(reading.goal.board)
        : "";
  }

  private change(text: string): Partial<Entry> {
    return this.name === "start" ? { start: text } : { goal: { text } };
  }

  /** Merges keystrokes into one step for Undo. A valid board, or pasted text, stays a step of its own. */
  private type(): void {
    const { model, field } = this;
    const after = field.value;
    const isKeystroke = differByOneCharacter(this.text, after);
    const wasBoard = model.isCurrent && model.reading[this.name].board;
    if (isKeystroke && !wasBoard && this.typed === model.entry)
      model.history.amend(this.change(after));
    else model.history.edit(this.change(after));
    this.typed = isKeystroke || after.length <= 1 ? model.entry : undefined;
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => {
      this.typing = undefined;
      model.changed();
    }, TYPING_PAUSE_MILLISECONDS);
  }

  private pick(cell: number): void {
    const { model, picked } = this;
    const { board } = model.reading[this.name];
    const tile = board?.tiles[cell];
    if (!board || tile === undefined || !model.isCurrent) return;
    this.picked = picked === undefined ? tile : undefined;
    if (picked === undefined || picked === tile) model.changed();
    else model.history.edit(this.change(textOf(swapped(board, picked, tile))));
  }

  private makeCell(cell: number): HTMLElement {
    const button = element("button");
    button.onclick = () => this.pick(cell);
    button.onfocus = () => {
      this.focused = cell;
      this.model.changed();
    };
    return button;
  }

  draw(): void {
    const { board, fault, unfinished, notes = [] } = this.model.reading[this.name];
    if (this.field.value !== this.text) this.field.value = this.text;
    const lines = this.text.split("\n").length;
    this.field.rows = Math.min(Math.max(lines, this.model.reading.shape.rows, 3), LONGEST_SIDE);
    // Rows must stay in line with each other, but a flat list may wrap.
    this.field.classList.toggle("in-rows", lines > 1);
    if (board && board !== this.shown) [this.shown, this.picked] = [board, undefined];
    this.grid.inert = !board;
    const complaint = fault && this.typing === undefined ? fault : undefined;
    const remarks = unfinished ? [say.unfinished(unfinished)] : notes.map(explain);
    if (this.name === "goal" && this.model.isPairAssumed) remarks.push(say.pairAssumed);
    this.field.setAttribute("aria-invalid", String(complaint !== undefined));
    setText(`${this.name}-error`, complaint ? say.about(say[this.name], explain(complaint)) : "");
    setText(
      `${this.name}-note`,
      remarks.map((remark) => say.about(say[this.name], remark)).join(" "),
    );
    if (this.shown) this.drawGrid(this.shown);
  }

  private drawGrid(board: Board): void {
    const { grid } = this;
    if (grid.children.length !== board.tiles.length) {
      grid.replaceChildren(...board.tiles.map((_, cell) => this.makeCell(cell)));
      this.focused = 0;
    }
    setShape(grid, board);
    grid.classList.toggle("many", board.cols > ROOMY_COLUMNS);
    board.tiles.forEach((tile, cell) => {
      const button = grid.children[cell] as HTMLElement;
      const [row, col] = [Math.floor(cell / board.cols) + 1, (cell % board.cols) + 1];
      const label = tile ? String(tile) : "";
      if (button.textContent !== label) button.textContent = label;
      button.className = tile ? "" : "blank";
      button.tabIndex = cell === this.focused ? 0 : -1;
      button.setAttribute("aria-label", say.cell(label || say.blank, row, col));
      button.setAttribute("aria-pressed", String(tile === this.picked));
    });
  }
}
