// Turns requests into calls of the C library. It runs in the worker, or for a request with
// callbacks on the caller's thread.
import { Boards, shapeOf } from "./boards.js";
import {
  AGAIN,
  LABELS,
  METRICS,
  NOTATIONS,
  OPTION_NEXT_MOVES,
  OPTION_TRACE_LIMIT,
  OPTIONS,
} from "./library.js";
import type { Callbacks, Request, Settings, Update } from "./messages.js";
import type { Module } from "./module.js";
import { type Board, type Expansion, JiugongError, type Progress, type Result } from "./types.js";

const SLICE_SECONDS = 0.02;
const GLANCE_SECONDS = 0.001;
const DEFAULT_TRACE_LIMIT = 100;

type Steps = Generator<Update, unknown>;

function choose(what: string, names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new JiugongError("input", `${what} must be one of ${names.join(", ")}, not '${name}'`);
}

function styleOf({ notation = "blank", metric = "single" }: Settings): [number, number] {
  return [choose("the notation", NOTATIONS, notation), choose("the metric", METRICS, metric)];
}

function seedBytes(seed: Settings["seed"]): Uint8Array {
  const value = BigInt(seed ?? Math.floor(Math.random() * 2 ** 53));
  return new Uint8Array(BigUint64Array.of(value).buffer);
}

export class Engine {
  private readonly solver: number;
  private readonly error: number;
  /** What a callback has thrown. It is kept until the library returns. */
  private thrown?: { error: unknown };

  constructor(private readonly module: Module) {
    this.solver = module.c.jg_solver_new();
    this.error = module.c.web_error();
  }

  /** Yields the reader's notes, and progress between slices of a search. Returns the answer. */
  *run(request: Request, callbacks: Callbacks = {}): Steps {
    const boards = new Boards(this.module, request.settings);
    try {
      this.configure(request);
      const answer = this.prepare(request, boards, callbacks);
      for (const note of boards.notes) yield { note };
      return "search" in answer ? yield* answer.search : answer.value;
    } finally {
      boards.free();
    }
  }

  /** Reads the boards, and does any work that is not done in slices. */
  private prepare(
    request: Request,
    boards: Boards,
    callbacks: Callbacks,
  ): { value: unknown } | { search: Steps } {
    const { job, board = "", moves = "", settings } = request;
    const { module, solver, error } = this;
    const { c } = module;
    const shape = shapeOf(settings.size);
    const [notation, metric] = styleOf(settings);
    if (job === "goalBoard") return { value: boards.describe(boards.goalFor(shape)) };
    if (job === "scramble") return { value: this.scramble(boards, settings) };
    if (job === "readBoard") return { value: boards.readAlone(board, shape) };
    if (job === "readBoards")
      return {
        value: boards.readAll(board, shape).map((entry) => ({
          ...entry,
          start: boards.describe(entry.start),
          goal: boards.describe(boards.goalOf(entry)),
        })),
      };
    const entry = boards.readOne(board, shape);
    const [start, goal] = [entry.start, boards.goalOf(entry)];
    const { only, label = "none" } = entry;
    const { algorithm = "auto" } = settings;
    this.withText(only, (text) => c.web_loosen(solver, text, LABELS.indexOf(label)));
    const isOrdinary =
      only === undefined &&
      label === "none" &&
      ![start, goal].some((each) => c.jg_board_is_custom(each));
    // The library may take such a puzzle, but callbacks would see its tiles renumbered.
    if (!isOrdinary && algorithm !== "auto")
      throw new JiugongError(
        "input",
        "only the algorithm auto takes custom boards, ?, only and label",
      );
    if (job === "isSolvable")
      return isOrdinary
        ? { value: Boolean(c.jg_solvable(start, goal)) }
        : { search: this.canReach(settings, start, goal) };
    if (job === "estimate") {
      const value = c.web_estimate(solver, start, goal);
      return Number.isNaN(value) ? module.fail() : { value };
    }
    if (job === "check") {
      const grade = module.withBytes(moves, (text, size) =>
        c.jg_check(solver, start, goal, text, size, notation, error),
      );
      if (!grade) module.fail();
      return { value: module.json(() => c.web_write_grade(grade, start, goal, notation, metric)) };
    }
    this.connect(callbacks, boards.describe(goal));
    return { search: this.search(request, start, goal) };
  }

  /** A search begins with tests that settle it, unless there are several blanks. */
  private *canReach({ timeLimit }: Settings, start: number, goal: number): Steps {
    for (const seconds of [GLANCE_SECONDS, timeLimit ?? OPTIONS.timeLimit.initial]) {
      this.set(OPTIONS.timeLimit.id, seconds);
      const result = (yield* this.search({ job: "solve", settings: {} }, start, goal)) as Result;
      if (result.status !== "unknown" || result.start.filter((tile) => !tile).length < 2)
        return result.status !== "unsolvable";
    }
    throw new JiugongError("limit", "a limit was reached before it was known if it is solvable");
  }

  private *search({ job, settings }: Request, start: number, goal: number): Steps {
    const { module, solver, error } = this;
    const { c } = module;
    const [notation, metric] = styleOf(settings);
    const write = (from: number, to: number) => () =>
      c.web_write_result(solver, from, to, notation, metric, Number(job === "hint" && from !== 0));
    let code = c.jg_solver_begin(solver, start, goal, error) || AGAIN;
    while (code === AGAIN && !this.thrown) {
      code = c.jg_solver_step(solver, SLICE_SECONDS, error);
      if (code === AGAIN && !this.thrown) yield { progress: module.json<Progress>(write(0, 0)) };
    }
    if (this.thrown) throw this.thrown.error;
    if (code) module.fail();
    if (job === "trace") {
      const asDot = Number(settings.format === "dot");
      return c.web_write_trace(solver, start, goal, notation, asDot)
        ? module.fail()
        : module.takeText();
    }
    const result = module.json<Result>(write(start, goal));
    if (job !== "compare") return result;
    return { ...result, branching_factor: c.jg_branching_factor(result.nodes, result.length ?? 0) };
  }

  private connect({ heuristic, onExpansion }: Callbacks, goal: Board): void {
    const { module } = this;
    // An exception must not pass through the library, which would be left halfway through its work.
    const guard = <Value>(call: () => Value, otherwise: Value): Value => {
      try {
        return this.thrown ? otherwise : call();
      } catch (error) {
        this.thrown = { error };
        return otherwise;
      }
    };
    this.thrown = undefined;
    module.estimate = (tiles) =>
      guard(() => {
        const value = heuristic?.({ ...goal, tiles: JSON.parse(tiles) as number[] }, goal);
        return typeof value === "number" ? value : NaN;
      }, NaN);
    module.expansion = (json) =>
      guard(() => onExpansion?.(JSON.parse(json) as Expansion) !== false, false);
    module.c.web_set_callbacks(this.solver, Number(!!heuristic), Number(!!onExpansion));
  }

  /** Sets every option, so that none is left over from the last request. */
  private configure({ job, settings }: Request): void {
    for (const [name, { id, kind, initial }] of Object.entries(OPTIONS)) {
      const value = settings[name as keyof typeof OPTIONS];
      if (kind === "text")
        this.withText(value?.toString(), (text) =>
          this.module.c.jg_solver_set_text(this.solver, id, text, this.error),
        );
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

  /** `set` is given the text or NULL, and returns an error's code. */
  private withText(value: string | undefined, set: (text: number) => number): void {
    if (value === undefined ? set(0) : this.module.withBytes(value, set)) this.module.fail();
  }

  private scramble(boards: Boards, settings: Settings): Board[] {
    const { module, solver, error } = this;
    const { c } = module;
    const { count = 1, distance, unsolvable, fromSolution } = settings;
    const goal = boards.goalFor(shapeOf(settings.size));
    const blank = c.jg_board_blank(goal);
    const deal = (make: () => number) =>
      Array.from({ length: count }, () =>
        boards.describe(boards.numbered(boards.own(make()), blank)),
      );
    if (fromSolution !== undefined)
      return module.withBytes(fromSolution, (text, size) =>
        deal(() => c.jg_board_from_solution(goal, text, size, styleOf(settings)[0], error)),
      );
    return module.withBytes(seedBytes(settings.seed), (seed) => {
      if (distance === undefined)
        return deal(() => c.jg_scramble(goal, Number(!unsolvable), seed, error));
      const [least, most] = typeof distance === "number" ? [distance, distance] : distance;
      module.note = (message) =>
        boards.notes.push({ message, id: "repeats", arguments: {}, line: 0 });
      const deck = c.web_deck_new(solver, goal, least, most, seed) || module.fail();
      try {
        return deal(() => c.jg_deck_deal(deck, error));
      } finally {
        c.jg_deck_free(deck);
      }
    });
  }
}
