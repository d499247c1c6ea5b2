// The start or the goal: a box to type it in, and a grid in which to swap its tiles.
import type { Board } from "../../src/index.js";
import { swapped, textOf } from "../model/boards.js";
import { type Entry, LONGEST_SIDE } from "../model/entry.js";
import type { Model } from "../model/model.js";
import { explain } from "../text/causes.js";
import { say } from "../text/language.js";
import { CellGrid } from "./cell-grid.js";
import { byId, setText } from "./dom.js";

const TYPING_PAUSE_MILLISECONDS = 600; // half a board is no error while it is being typed

function differByOneCharacter(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return long.length === short.length + 1 && long.slice(same + 1) === short.slice(same);
}

export class Editor {
  private readonly grid: CellGrid;
  private readonly field: HTMLTextAreaElement;
  /** The last that was valid. It stays, faded, while the text is not. */
  private shown?: Board;
  private picked?: number;
  private typing?: number;
  /** The entry as this box's last keystroke left it. */
  private typed?: Entry;

  constructor(
    private readonly model: Model,
    private readonly name: "start" | "goal",
  ) {
    this.grid = new CellGrid(byId(`${name}-grid`), (cell) => this.pick(cell));
    this.field = byId<HTMLTextAreaElement>(`${name}-text`);
    this.field.oninput = () => this.type();
    this.field.onblur = () => {
      model.isTyping = false;
      if (model.reading.pasted) model.reread();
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
    if (this.name === "goal") return { goal: { text } };
    // A typed goal that the menu names follows the start's shape, like one that was chosen there.
    const { entry, reading, isCurrent } = this.model;
    const name = isCurrent && "text" in entry.goal && entry.goal.text.trim() && reading.goalName;
    return name ? { start: text, goal: { name } } : { start: text };
  }

  /** Merges keystrokes into one step for Undo. A valid board, or pasted text, stays a step of its own. */
  private type(): void {
    const { model, field } = this;
    const after = field.value;
    const isKeystroke = differByOneCharacter(this.text, after);
    model.isTyping = isKeystroke && this.name === "start";
    const wasBoard = model.isCurrent && model.reading[this.name].board;
    // A pasted start is another puzzle than the one in the picture.
    const change = {
      ...this.change(after),
      ...(!isKeystroke && this.name === "start" && { picture: undefined }),
    };
    if (isKeystroke && !wasBoard && this.typed === model.entry) model.history.amend(change);
    else model.history.edit(change);
    this.typed = isKeystroke || after.length <= 1 ? model.entry : undefined;
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => {
      this.typing = undefined;
      model.changed();
    }, TYPING_PAUSE_MILLISECONDS);
  }

  private pick(cell = -1): void {
    const { model, picked } = this;
    const { board } = model.reading[this.name];
    if (!board || !model.isCurrent) return;
    const tile = board.tiles[cell];
    this.picked = picked === undefined ? tile : undefined;
    if (picked === undefined || tile === undefined || picked === tile) model.changed();
    else model.history.edit(this.change(textOf(swapped(board, picked, tile))));
  }

  draw(): void {
    const { board, fault, unfinished, notes = [] } = this.model.reading[this.name];
    if (this.field.value !== this.text) this.field.value = this.text;
    const lines = this.text.split("\n").length;
    this.field.rows = Math.min(Math.max(lines, this.model.reading.shape.rows, 3), LONGEST_SIDE);
    // Rows must stay in line with each other, but a flat list may wrap.
    this.field.classList.toggle("in-rows", lines > 1);
    if (board && board !== this.shown) [this.shown, this.picked] = [board, undefined];
    byId(`${this.name}-grid`).inert = !board;
    const complaint = fault && this.typing === undefined ? fault : undefined;
    const remarks = unfinished ? [say.unfinished(unfinished)] : notes.map(explain);
    if (this.name === "goal" && this.model.isPairAssumed) remarks.push(say.pairAssumed);
    this.field.setAttribute("aria-invalid", String(complaint !== undefined));
    setText(`${this.name}-error`, complaint ? say.about(say[this.name], explain(complaint)) : "");
    setText(
      `${this.name}-note`,
      remarks.map((remark) => say.about(say[this.name], remark)).join(" "),
    );
    if (this.shown)
      this.grid.draw(this.shown, { picked: this.picked, sheet: this.model.sheetFor(this.shown) });
  }
}
