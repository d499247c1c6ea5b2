// Makes the library's boards from a request's, and back. They last until `free`.
import { GOALS } from "./library.js";
import type { Settings } from "./messages.js";
import type { Module } from "./module.js";
import { type Board, type BoardInput, type Cell, JiugongError, type Message } from "./types.js";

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
export interface Entry {
  start: number;
  goal: number;
  line: number;
  id: number | null;
}

interface Rules extends Pick<Settings, "blank" | "skipLines" | "pairs" | "custom"> {
  /** Whether a board that is named as a goal may stand alone. */
  anyRole?: boolean;
}

export function shapeOf(size: Settings["size"] = 0): Shape {
  return typeof size === "number" ? [size, size] : size;
}

export function isCell(value: unknown): boolean {
  return typeof value === "string" || Number.isInteger(value);
}

function refuse(id: string, message: string, values: Message["arguments"] = {}): never {
  throw new JiugongError("input", message, { id, arguments: values });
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
  /** The number that each board shows for its blank. */
  private readonly blanks = new Map<number, number>();

  constructor(
    private readonly module: Module,
    private readonly settings: Settings,
  ) {}

  free(): void {
    for (const board of this.owned.splice(0)) this.module.c.jg_board_free(board);
  }

  /** Takes over a board that the library has made, or throws why it could not. */
  own(board: number, blank = this.settings.blank ?? 0): number {
    if (!board) this.module.fail();
    this.owned.push(board);
    this.blanks.set(board, blank);
    this.module.c.jg_board_set_blank(board, blank);
    return board;
  }

  shape(board: number): Shape {
    return [this.module.c.jg_board_rows(board), this.module.c.jg_board_cols(board)];
  }

  describe(board: number): Board {
    const [rows, cols] = this.shape(board);
    const tiles = this.module.json<number[]>(() => this.module.c.web_write_tiles(board));
    const blank = this.blanks.get(board);
    return blank ? { rows, cols, tiles, blank } : { rows, cols, tiles };
  }

  /** Every start in the input, each with the goal that the input names for it. */
  readAll(input: BoardInput<Cell>, shape: Shape, rules: Rules = this.settings): Entry[] {
    if (typeof input === "string") return this.readText(input, shape, rules);
    if ("tiles" in input)
      return this.readAll(input.tiles, [input.rows, input.cols], {
        ...rules,
        blank: input.blank ?? rules.blank,
      });
    const list = Array.from<unknown>(input);
    const { blank, anyRole } = rules;
    const custom = rules.custom && !blank;
    // As text, anything else would pass for a tile's name, and rows for several boards.
    if (custom && !list.flat().every(isCell))
      refuse("not-a-cell", "a cell must be a whole number or a string");
    if (custom && !shape[0] && Array.isArray(list[0])) shape = [list.length, list[0].length];
    const entries = this.readText(JSON.stringify(list), shape, { blank, custom, anyRole });
    // In text, one number too many is an index or a length. In an array it is a mistake.
    const count = list.flat(2).length;
    const cells = entries.reduce((sum, { start }) => sum + this.describe(start).tiles.length, 0);
    if (count !== cells)
      refuse("array-length", `the array has ${count} numbers for a board of ${cells} cells`, {
        count,
        cells,
      });
    return entries;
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
    const { start, goal } = this.readOne(input, shape, { ...rules, anyRole: true });
    return goal ? refuse("several-boards", "the text holds more than one board") : start;
  }

  /** A board for the caller, who expects only numbers unless it asked for `custom`. */
  readAlone(input: BoardInput<Cell>, shape: Shape): Board {
    const board = this.readBoard(input, shape);
    if (!this.settings.custom && this.module.c.jg_board_is_custom(board))
      refuse("free-cells", "a board with ? is read only as a goal, or with the option custom");
    return this.describe(board);
  }

  private readText(text: string, [rows, cols]: Shape, rules: Rules): Entry[] {
    const { module } = this;
    const { blank = 0, skipLines = 0, pairs = false, custom = false } = rules;
    const reader = module.c.web_reader_new(
      rows,
      cols,
      blank,
      skipLines,
      Number(pairs),
      Number(custom),
    );
    if (!reader) module.fail();
    try {
      return module.withBytes(text, (bytes, size) => this.readItems(reader, bytes, size, rules));
    } finally {
      module.c.jg_reader_free(reader);
    }
  }

  private readItems(reader: number, bytes: number, size: number, rules: Rules): Entry[] {
    const { c } = this.module;
    const { blank = 0, anyRole } = rules;
    const copy = (board: number) => board && this.own(c.jg_board_copy(board, c.web_error()), blank);
    const entries: Entry[] = [];
    for (;;) {
      c.web_write_item(c.jg_reader_next(reader));
      const fields = this.module.takeText().split("\0");
      const [kind, code, line = 0, id = -1, start = 0, goal = 0] = fields.splice(0, 6).map(Number);
      if (kind === END) return entries;
      if (kind === HUNGRY) {
        c.jg_reader_feed(reader, bytes, size);
        size = 0;
      } else if (kind === NOTE) {
        // That one is for people who write width × height, which [rows, cols] rules out.
        if (fields[1] !== "flat-shape") this.notes.push(messageIn(fields, line));
      } else if (kind === BOARD) {
        entries.push({ start: copy(start), goal: copy(goal), line, id: id < 0 ? null : id });
      } else if (goal && !start && anyRole) {
        entries.push({ start: copy(goal), goal: 0, line, id: null });
      } else {
        const cause = messageIn(fields, line);
        const message = line > 1 ? `line ${line}: ${cause.message}` : cause.message;
        throw new JiugongError(code === OUT_OF_MEMORY ? "system" : "input", message, cause);
      }
    }
  }

  /** The goal that the settings give, or else `named`, or else the usual one. */
  goalFor(shape: Shape, blank = this.settings.blank ?? 0, named = 0, start = 0): number {
    const { c } = this.module;
    const given = this.settings.goal;
    if (given === undefined && named) return this.fitted(named, shape);
    const name = (GOALS as readonly unknown[]).indexOf(given ?? "last");
    if (name >= 0 && !shape[0]) refuse("no-size", "give the size, as in { size: 4 }");
    const goal =
      name >= 0
        ? this.own(
            start
              ? c.jg_board_goal_for(start, name, c.web_error())
              : c.jg_board_goal(...shape, name, c.web_error()),
            blank,
          )
        : this.fitted(this.readGoal(given as BoardInput<Cell>, shape, blank), shape);
    if (named && !c.jg_board_equal(goal, named))
      refuse("goals-differ", "the input names a goal that differs from the one given");
    return goal;
  }

  goalOf({ start, goal }: Entry): number {
    return this.goalFor(this.shape(start), this.blanks.get(start), goal, start);
  }

  /** The start's shape and blank serve for a goal that shows none. A Board shows both. */
  private readGoal(goal: BoardInput<Cell>, shape: Shape, startsBlank: number): number {
    const blank = typeof goal === "object" && "tiles" in goal ? this.settings.blank : startsBlank;
    const rules = { blank, custom: this.settings.custom && !blank };
    try {
      return this.readBoard(goal, shape, rules);
    } catch {
      return this.readBoard(goal, [0, 0], rules); // perhaps it is sound, but of another shape
    }
  }

  private fitted(goal: number, shape: Shape): number {
    const [[rows, cols], [goal_rows, goal_cols]] = [shape, this.shape(goal)];
    if (rows && (rows !== goal_rows || cols !== goal_cols))
      refuse(
        "shapes-differ",
        `the start is ${rows}x${cols} but the goal is ${goal_rows}x${goal_cols}`,
        { rows, cols, goal_rows, goal_cols },
      );
    return goal;
  }
}
