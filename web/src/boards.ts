// Makes the library's boards from a request's, and back. They last until `free`.
import { GOALS, LABELS } from "./library.js";
import type { Settings } from "./messages.js";
import type { Module } from "./module.js";
import type { Board, BoardInput, Cell, Message, ReadProblem, Tiles } from "./types.js";
import { JiugongError } from "./types.js";

/** Of jg_item_kind. */
const BOARD = 0;
const NOTE = 3;
const HUNGRY = 4;
const END = 5;
/** Of jg_code. */
const OUT_OF_MEMORY = 3;

/** Rows and columns, which are 0 if the shape is not known. */
export type Shape = readonly [number, number];

/** The boards are addresses, and 0 if they are absent. */
export interface Entry extends Omit<ReadProblem, "start" | "goal"> {
  start: number;
  goal: number;
}

/** Those whose values go to jg_reader_set. */
const TEXT_RULES = ["blank", "only", "label"] as const;

interface Rules extends Pick<
  Settings,
  (typeof TEXT_RULES)[number] | "goal" | "skipLines" | "pairs" | "custom"
> {
  /** Whether a board that is named as a goal may stand alone. */
  anyRole?: boolean;
}

export function shapeOf(size: Settings["size"] = 0): Shape {
  return typeof size === "number" ? [size, size] : size;
}

export function isList(value: unknown): value is Tiles<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function refuse(id: string, message: string, values: Message["arguments"] = {}): never {
  throw new JiugongError("input", message, { id, arguments: values });
}

/** For what takes boards alone, and so would pose another puzzle than the text does. */
export function refuseLoosened({ only, label }: Pick<Entry, "only" | "label">): void {
  if (only ?? label)
    refuse("loose-goal", "the input states only or label, which cannot be honoured here");
}

/** `fields` are web_write_item's, from the message on. */
function messageIn([message = "", id = "", ...rest]: string[], line: number): Message {
  const values: Message["arguments"] = {};
  for (let at = 0; at + 2 < rest.length; at += 3)
    values[rest[at] as string] = rest[at + 2] || Number(rest[at + 1]);
  return { message, id, arguments: values, line };
}

export class Boards {
  readonly notes: Message[] = [];
  private readonly owned: number[] = [];

  constructor(
    private readonly module: Module,
    private readonly settings: Settings,
  ) {}

  free(): void {
    for (const board of this.owned.splice(0)) this.module.c.jg_board_free(board);
  }

  /** Takes over a board that the library has made, or throws why it could not. */
  own(board: number): number {
    if (!board) this.module.fail();
    this.owned.push(board);
    return board;
  }

  shape(board: number): Shape {
    return [this.module.c.jg_board_rows(board), this.module.c.jg_board_cols(board)];
  }

  describe(board: number): Board {
    const [rows, cols] = this.shape(board);
    const tiles = this.module.json<number[]>(() => this.module.c.web_write_tiles(board));
    const blank = this.module.c.jg_board_blank(board);
    return blank ? { rows, cols, tiles, blank } : { rows, cols, tiles };
  }

  /** Every start in the input, each with the goal that the input names for it. */
  readAll(input: BoardInput<Cell>, shape: Shape, rules: Rules = this.settings): Entry[] {
    const { module } = this;
    if (typeof input === "string")
      return this.withReader(shape, rules, (reader) =>
        module.withBytes(input, (bytes, size) => this.readItems(reader, rules, bytes, size)),
      );
    if ("tiles" in input)
      return this.readAll(input.tiles, [input.rows, input.cols], {
        ...rules,
        blank: input.blank ?? rules.blank,
      });
    return this.withReader(shape, { ...rules, pairs: false }, (reader) => {
      this.addCells(reader, Array.from<unknown>(isList(input[0]) ? input : [input]));
      return this.readItems(reader, rules);
    });
  }

  /** One start, with or without a goal. */
  readOne(input: BoardInput<Cell>, shape: Shape, rules?: Rules): Entry {
    const [entry, another] = this.readAll(input, shape, rules);
    return entry && !another
      ? entry
      : refuse("several-boards", "the text holds more than one board");
  }

  /** One board, and no goal beside it. */
  readBoard(input: BoardInput<Cell>, shape: Shape, rules: Rules = this.settings): number {
    const entry = this.readOne(input, shape, { ...rules, anyRole: true });
    refuseLoosened(entry);
    return entry.goal
      ? refuse("several-boards", "the text holds more than one board")
      : entry.start;
  }

  /** A board for the caller, who expects only numbers unless it asked for `custom`. */
  readAlone(input: BoardInput<Cell>, shape: Shape): Board {
    const board = this.readBoard(input, shape);
    if (!this.settings.custom && this.module.c.jg_board_is_custom(board))
      refuse("free-cells", "a custom board, or one with ?, needs the option custom here");
    return this.describe(board);
  }

  private withReader(
    [rows, cols]: Shape,
    rules: Rules,
    read: (reader: number) => Entry[],
  ): Entry[] {
    const { module } = this;
    const { c } = module;
    const { skipLines = 0, pairs = false, custom = false } = rules;
    const reader =
      c.web_reader_new(rows, cols, skipLines, Number(pairs), Number(custom)) || module.fail();
    const set = (...option: string[]) => module.call(c.jg_reader_set, reader, ...option);
    try {
      for (const name of TEXT_RULES) if (rules[name] !== undefined) set(name, String(rules[name]));
      if (rules.goal !== undefined) set("goal", "");
      return read(reader);
    } finally {
      c.jg_reader_free(reader);
    }
  }

  /** Refuses only what the reader cannot be told: an empty row, or a value of another type. */
  private addCells(reader: number, rows: unknown[]): void {
    const { c } = this.module;
    let texts = ""; // copied all at once, which is much faster
    const lists = rows.map((cells, row) => {
      if (!isList(cells) || !cells.length)
        refuse("not-a-row", `row ${row + 1} is no list of cells`);
      for (const cell of cells)
        if (typeof cell === "string" && !cell.includes("\0")) texts += `${cell}\0`;
        else if (typeof (cell ?? NaN) !== "number")
          refuse("not-a-cell", "a cell must be a whole number or a string");
      return cells;
    });
    this.module.withBytes(texts, (text) =>
      lists.forEach((cells, row) => {
        for (const cell of cells)
          if (typeof cell === "string") text = c.web_add_text(reader, row, text);
          else c.jg_reader_add_cell(reader, row, Number(cell ?? NaN), 0);
      }),
    );
  }

  private readItems(reader: number, { anyRole }: Rules, bytes = 0, size = 0): Entry[] {
    const { c } = this.module;
    const copy = (board: number) => board && this.own(c.jg_board_copy(board, c.web_error()));
    const entries: Entry[] = [];
    for (;;) {
      c.web_write_item(c.jg_reader_next(reader));
      const fields = this.module.takeText().split("\0");
      const [kind, code, line = 0, id = -1, start = 0, goal = 0, label] = fields
        .splice(0, 7)
        .map(Number);
      const only = fields.shift();
      if (kind === END) return entries;
      if (kind === HUNGRY) {
        c.jg_reader_feed(reader, bytes, size);
        size = 0;
      } else if (kind === NOTE) {
        // That one is for people who write width × height, which [rows, cols] rules out.
        if (fields[1] !== "flat-shape") this.notes.push(messageIn(fields, line));
      } else if (kind === BOARD) {
        const entry: Entry = { start: copy(start), goal: copy(goal), line, id: id < 0 ? null : id };
        if (only) entry.only = only;
        if (label) entry.label = LABELS[label];
        entries.push(entry);
      } else if (goal && !start && anyRole) {
        entries.push({ start: copy(goal), goal: 0, line, id: null });
      } else {
        const cause = messageIn(fields, line);
        const message = line > 1 ? `line ${line}: ${cause.message}` : cause.message;
        throw new JiugongError(code === OUT_OF_MEMORY ? "system" : "input", message, cause);
      }
    }
  }

  /** The goal that the settings give, where there is no start. */
  sizedGoal(shape: Shape, goal: BoardInput<Cell> = this.settings.goal ?? "last"): number {
    const { c } = this.module;
    const { blank } = this.settings;
    const name = (GOALS as readonly unknown[]).indexOf(goal);
    if (name >= 0 && !shape[0]) refuse("no-size", "give the size, as in { size: 4 }");
    const given = name < 0 ? this.readGoal(goal, shape, 0) : 0;
    if (!shape[0] || (given && c.jg_board_is_custom(given))) return given;
    const named = this.own(c.jg_board_goal(...shape, Math.max(name, 0), c.web_error()));
    this.setBlank(named, given ? c.jg_board_blank(given) : blank);
    return given ? this.settle(named, 0, given) : named;
  }

  goalOf({ start, goal: stated }: Entry): number {
    const { goal } = this.settings;
    if (goal === undefined || (GOALS as readonly unknown[]).includes(goal))
      return this.settle(start, stated, 0, goal as string | undefined);
    const given = this.readGoal(goal, this.shape(start), start);
    // A Board says how it is numbered, and so may be numbered otherwise than the start.
    const blanks = [start, given].map((each) => this.module.c.jg_board_blank(each));
    if (!blanks.includes(-1) && !this.module.c.jg_board_is_custom(given))
      this.setBlank(given, blanks[0]);
    return this.settle(start, stated, given);
  }

  private setBlank(board: number, blank?: Cell): void {
    const { module } = this;
    module.withTexts([blank?.toString()], (text) => module.c.jg_board_set_blank_text(board, text));
  }

  private settle(start: number, stated: number, given: number, name?: string): number {
    const { module } = this;
    const goal = module.withTexts([name], (text) =>
      module.c.web_settle_goal(start, stated, given, text),
    );
    if (goal) return this.own(goal);
    const [[rows, cols], [goal_rows, goal_cols]] = [this.shape(start), this.shape(given || stated)];
    return module.fail({ id: module.takeText(), arguments: { rows, cols, goal_rows, goal_cols } });
  }

  /** The start's shape and blank serve for a goal that shows none. A Board shows both. */
  private readGoal(goal: BoardInput<Cell>, shape: Shape, start: number): number {
    const { c } = this.module;
    const startsBlank = typeof goal === "object" && "tiles" in goal ? 0 : c.jg_board_blank(start);
    const rules = {
      blank: this.settings.blank ?? (startsBlank || undefined),
      custom: this.settings.custom || Boolean(c.jg_board_is_custom(start)),
    };
    try {
      return this.readBoard(goal, shape, rules);
    } catch {
      return this.readBoard(goal, [0, 0], rules); // perhaps it is sound, but of another shape
    }
  }
}
