// Turns requests into calls of the C library. It runs in the worker.
import {
  AGAIN,
  GOALS,
  METRICS,
  NOTATIONS,
  OPTION_NEXT_MOVES,
  OPTION_TRACE_LIMIT,
  OPTIONS,
} from "./library.js";
import type { Request, Settings } from "./messages.js";
import type { Module } from "./module.js";
import { type Board, type BoardInput, JiugongError, type Progress } from "./types.js";

const SLICE_SECONDS = 0.02;
const DEFAULT_TRACE_LIMIT = 100;

function choose(what: string, names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new JiugongError("input", `${what} must be one of ${names.join(", ")}, not '${name}'`);
}

function shapeOf(size: Settings["size"] = 0): readonly [number, number] {
  return typeof size === "number" ? [size, size] : size;
}

function seedBytes(seed: Settings["seed"]): Uint8Array {
  const value = BigInt(seed ?? Math.floor(Math.random() * 2 ** 53));
  return new Uint8Array(BigUint64Array.of(value).buffer);
}

export class Engine {
  private readonly solver: number;
  private readonly error: number;
  private boards: number[] = [];

  constructor(private readonly module: Module) {
    this.solver = module.c.jg_solver_new();
    this.error = module.c.web_error();
  }

  /** Yields between slices of a search, and returns the answer. */
  *run(request: Request): Generator<Progress, unknown> {
    try {
      this.configure(request);
      return yield* this.answer(request);
    } finally {
      for (const board of this.boards.splice(0)) this.module.c.jg_board_free(board);
    }
  }

  private *answer({ job, board, moves, settings }: Request): Generator<Progress, unknown> {
    const { module, solver, error } = this;
    const { c } = module;
    const notation = choose("the notation", NOTATIONS, settings.notation ?? "blank");
    if (job === "scramble" || job === "goalBoard") {
      const goal = this.goal(settings, ...shapeOf(settings.size));
      return this.describe(job === "scramble" ? this.scramble(goal, settings, notation) : goal);
    }
    const start = this.read(board ?? "", ...shapeOf(settings.size));
    if (job === "readBoard") return this.describe(start);
    const goal = this.goal(settings, c.jg_board_rows(start), c.jg_board_cols(start));
    if (job === "isSolvable") return Boolean(c.jg_solvable(start, goal));
    const metric = choose("the metric", METRICS, settings.metric ?? "single");
    if (job === "check") {
      const grade = module.withBytes(moves ?? "", (text, size) =>
        c.jg_check(solver, start, goal, text, size, notation, error),
      );
      if (!grade) module.fail();
      return module.json(() => c.web_write_grade(grade, start, goal, notation, metric));
    }
    let code = c.jg_solver_begin(solver, start, goal, error);
    if (code) module.fail();
    while ((code = c.jg_solver_step(solver, SLICE_SECONDS, error)) === AGAIN)
      yield module.json<Progress>(() => c.web_write_result(solver, 0, 0, notation, metric, 0));
    if (code) module.fail();
    if (job === "trace") {
      const asDot = Number(settings.format === "dot");
      return c.web_write_trace(solver, start, goal, notation, asDot)
        ? module.fail()
        : module.takeText();
    }
    return module.json(() =>
      c.web_write_result(solver, start, goal, notation, metric, Number(job === "hint")),
    );
  }

  /** Sets every option, so that none is left over from the last request. */
  private configure({ job, settings }: Request): void {
    for (const [name, { id, kind, initial }] of Object.entries(OPTIONS)) {
      const value = settings[name as keyof typeof OPTIONS];
      if (kind === "text") this.setText(id, value as string | undefined);
      else if (value === undefined) this.set(id, initial);
      else if (typeof kind === "string") this.set(id, Number(value));
      else this.set(id, choose(`the ${name}`, kind, value as string));
    }
    this.set(OPTION_NEXT_MOVES, Number(job === "hint"));
    this.set(
      OPTION_TRACE_LIMIT,
      job === "trace" ? (settings.traceLimit ?? DEFAULT_TRACE_LIMIT) : 0,
    );
  }

  private set(option: number, value: number): void {
    if (this.module.c.jg_solver_set(this.solver, option, value, this.error)) this.module.fail();
  }

  private setText(option: number, value?: string): void {
    const { module, solver, error } = this;
    const set = (text: number) => module.c.jg_solver_set_text(solver, option, text, error);
    if (value === undefined ? set(0) : module.withBytes(value, set)) module.fail();
  }

  /** Frees the board when the request ends. */
  private own(board: number): number {
    if (!board) this.module.fail();
    this.boards.push(board);
    return board;
  }

  /** Here and below, `rows` is 0 if the shape is not known. */
  private read(input: BoardInput, rows: number, cols: number): number {
    const { module } = this;
    if (typeof input === "object" && "tiles" in input)
      return this.read(input.tiles, input.rows, input.cols);
    const list = typeof input === "string" ? undefined : Array.from<unknown>(input);
    const text = list ? JSON.stringify(list) : (input as string);
    const board = this.own(
      module.withBytes(text, (at, bytes) => module.c.web_read_board(at, bytes, rows, cols)),
    );
    // In text, one number too many is an index or a length. In an array it is a mistake.
    const cells = module.c.jg_board_rows(board) * module.c.jg_board_cols(board);
    if (list && list.flat().length !== cells)
      throw new JiugongError(
        "input",
        `the array has ${list.flat().length} numbers for a board of ${cells} cells`,
      );
    return board;
  }

  /** The start's shape serves for a goal that shows none. */
  private readGoal(goal: BoardInput, rows: number, cols: number): number {
    try {
      return this.read(goal, 0, 0);
    } catch (error) {
      if (!rows) throw error;
      return this.read(goal, rows, cols);
    }
  }

  private goal(settings: Settings, rows: number, cols: number): number {
    const { c } = this.module;
    const goal = settings.goal ?? "last";
    if (typeof goal === "string" && (GOALS as readonly string[]).includes(goal)) {
      if (!rows) throw new JiugongError("input", "give the size, as in { size: 4 }");
      return this.own(c.jg_board_goal(rows, cols, choose("the goal", GOALS, goal), this.error));
    }
    const board = this.readGoal(goal, rows, cols);
    const shape = `${c.jg_board_rows(board)}x${c.jg_board_cols(board)}`;
    if (rows && shape !== `${rows}x${cols}`)
      throw new JiugongError("input", `the start is ${rows}x${cols} but the goal is ${shape}`);
    return board;
  }

  private scramble(goal: number, settings: Settings, notation: number): number {
    const { module, solver, error } = this;
    const { distance, unsolvable, fromSolution } = settings;
    if (fromSolution !== undefined)
      return this.own(
        module.withBytes(fromSolution, (text, size) =>
          module.c.jg_board_from_solution(goal, text, size, notation, error),
        ),
      );
    return this.own(
      module.withBytes(seedBytes(settings.seed), (seed) =>
        distance === undefined
          ? module.c.jg_scramble(goal, Number(!unsolvable), seed, error)
          : module.c.jg_scramble_at(solver, goal, distance, seed, error),
      ),
    );
  }

  private describe(board: number): Board {
    return this.module.json<Board>(() => this.module.c.web_write_board(board));
  }
}
