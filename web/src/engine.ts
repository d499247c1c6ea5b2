// Turns requests into calls of the C library. It runs in the worker, or for a request with
// callbacks on the caller's thread.
import { Boards, shapeOf } from "./boards.js";
import { AGAIN, GOALS, METRICS, NOTATIONS, OPTIONS } from "./library.js";
import type { Callbacks, Request, Settings, Update } from "./messages.js";
import type { Module } from "./module.js";
import { refuse } from "./options.js";
import type { Board, Comparison, Expansion, Message, Moves, Progress, Result } from "./types.js";
import { JiugongError } from "./types.js";

const SLICE_SECONDS = 0.02;
const GLANCE_SECONDS = 0.001;
const DEFAULT_TRACE_LIMIT = 100;

type Steps = Generator<Update, unknown>;

function notationOf({ notation = "blank" }: Settings): number {
  if (NOTATIONS.includes(notation)) return NOTATIONS.indexOf(notation);
  refuse(`the notation must be one of ${NOTATIONS.join(", ")}, not '${notation}'`);
}

function textOf(moves: Moves): string {
  return typeof moves === "string" ? moves : Array.from<unknown>(moves).join(" ");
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
      this.configure(request, callbacks);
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
    const notation = notationOf(settings);
    if (job === "goalBoard") return { value: boards.describe(boards.sizedGoal(shape)) };
    if (job === "scramble") return { value: this.scramble(boards, settings) };
    if (job === "compare") return { search: this.compare(request, boards, callbacks) };
    if (job === "readBoard") return { value: boards.readAlone(board, shape) };
    if (job === "readBoards")
      return {
        value: boards.readAll(board, shape).map((entry) => ({
          ...entry,
          start: boards.describe(entry.start),
          goal: boards.describe(boards.goalOf(entry)),
        })),
      };
    if (job === "apply" || job === "legalMoves") {
      const start = (GOALS as readonly unknown[]).includes(board)
        ? boards.sizedGoal(shape, board)
        : boards.readOne(board, shape).start;
      if (job === "legalMoves")
        return { value: module.json(() => c.web_write_legal_moves(solver, start, notation)) };
      return module.withBytes(textOf(moves), (text, size) =>
        c.web_play(start, text, size, notation),
      )
        ? module.fail()
        : { value: boards.describe(start) };
    }
    const entry = boards.readOne(board, shape);
    const [start, goal] = [entry.start, boards.goalOf(entry)];
    const { algorithm = "auto" } = settings;
    this.set("only", entry.only);
    this.set("label", entry.label);
    const isOrdinary =
      !entry.only && !entry.label && ![start, goal].some((each) => c.jg_board_is_custom(each));
    // The library may take such a puzzle, but callbacks would see its tiles renumbered.
    if (!isOrdinary && algorithm !== "auto")
      refuse("only the algorithm auto takes custom boards, ?, only and label");
    if (job === "isSolvable")
      return isOrdinary
        ? { value: Boolean(c.jg_solvable(start, goal)) }
        : { search: this.canReach(settings, start, goal) };
    if (job === "estimate") {
      const value = c.web_estimate(solver, start, goal);
      return Number.isNaN(value) ? module.fail() : { value };
    }
    if (job === "check") {
      const grade = module.withBytes(textOf(moves), (text, size) =>
        c.jg_check(solver, start, goal, text, size, notation, error),
      );
      if (!grade) module.fail();
      return { value: module.json(() => c.web_write_grade(solver, start, goal, notation, grade)) };
    }
    this.connect(callbacks, boards.describe(goal));
    return { search: this.search(request, start, goal) };
  }

  /** A search begins with tests that settle it, unless there are several blanks. */
  private *canReach({ timeLimit }: Settings, start: number, goal: number): Steps {
    for (const seconds of [GLANCE_SECONDS, timeLimit]) {
      this.set("timeLimit", seconds);
      const result = (yield* this.search({ job: "solve", settings: {} }, start, goal)) as Result;
      if (result.status !== "unknown" || result.start.filter((tile) => !tile).length < 2)
        return result.status !== "unsolvable";
    }
    throw new JiugongError("limit", "a limit was reached before it was known if it is solvable");
  }

  private *search({ job, settings }: Request, start: number, goal: number): Steps {
    const { module, solver, error } = this;
    const { c } = module;
    const notation = notationOf(settings);
    const write = (from: number, to: number) => () =>
      c.web_write_result(solver, from, to, notation);
    const notes: Message[] = [];
    module.note = (message) => notes.push({ message, id: "costly", arguments: {}, line: 0 });
    let code = c.jg_solver_begin(solver, start, goal, error) || AGAIN;
    while (code === AGAIN && !this.thrown) {
      code = c.jg_solver_step(solver, SLICE_SECONDS, error);
      for (const note of notes.splice(0)) yield { note };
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
    return module.json<Result>(write(start, goal));
  }

  private *compare({ problems = [], settings }: Request, boards: Boards, own: Callbacks): Steps {
    const { module, solver, error } = this;
    const { c } = module;
    if (own.heuristic) refuse("compare needs a heuristic's name");
    c.web_set_callbacks(solver, 0, 0);
    const names = settings.algorithms?.join();
    const searches = module.withTexts([names], (text) => c.jg_comparison_new(solver, text, error));
    if (!searches) module.fail();
    try {
      for (const problem of problems) {
        const start = boards.readBoard(problem.start, [0, 0], {});
        const goal = boards.readBoard(problem.goal, [0, 0], {});
        for (let code; (code = c.jg_comparison_step(searches, start, goal, SLICE_SECONDS, error));)
          if (code === AGAIN) yield {};
          else module.fail();
        boards.free();
      }
      c.web_write_comparison(searches);
      return module
        .takeText()
        .trim()
        .split("\n")
        .map((line, at) => {
          const row = JSON.parse(line) as Comparison;
          return { ...row, algorithm: settings.algorithms?.[at] ?? row.algorithm };
        });
    } finally {
      c.jg_comparison_free(searches);
    }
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
  private configure({ job, settings }: Request, { onExpansion }: Callbacks): void {
    const { module, solver } = this;
    const names = Object.keys(OPTIONS) as (keyof typeof OPTIONS)[];
    for (const name of names) this.set(name, settings[name]);
    const setKnown = (text = 0, size = 0) =>
      module.c.web_set_known(solver, text, size, notationOf(settings)) && module.fail();
    if (settings.known === undefined) setKnown();
    else module.withBytes(textOf(settings.known), setKnown);
    this.set("nextMoves", job === "hint");
    if (job === "trace") this.set("traceLimit", settings.traceLimit ?? DEFAULT_TRACE_LIMIT);
    else this.set("traceLimit");
    const check = (...texts: string[]) =>
      module.call(module.c.jg_solver_check_named, solver, ...texts);
    if (job === "trace" || onExpansion) check("traceLimit", onExpansion ? "onExpansion" : job);
    if (job === "trace" || job === "solve")
      for (const name of names) if (settings[name]) check(name, name);
  }

  /** With no value, it restores the default. */
  private set(name: string, value?: { toString(): string }): void {
    this.module.call(this.module.c.jg_solver_set_named, this.solver, name, value?.toString());
  }

  private scramble(boards: Boards, settings: Settings): Board[] {
    const { module, solver, error } = this;
    const { c } = module;
    const { count = 1, distance, walk, unsolvable, fromSolution, metric = "single" } = settings;
    const goal = boards.sizedGoal(shapeOf(settings.size));
    const deal = (make: () => number) =>
      Array.from({ length: count }, () => boards.describe(boards.own(make())));
    if (fromSolution !== undefined)
      return module.withBytes(textOf(fromSolution), (text, size) =>
        deal(() => c.jg_board_from_solution(goal, text, size, notationOf(settings), error)),
      );
    return module.withBytes(seedBytes(settings.seed), (seed) => {
      if (walk !== undefined)
        return deal(() => c.jg_scramble_walk(goal, walk, METRICS.indexOf(metric), seed, error));
      if (distance === undefined)
        return deal(() => c.jg_scramble(goal, Number(!unsolvable), seed, error));
      const [least, most] = typeof distance === "number" ? [distance, distance] : distance;
      module.note = (message) =>
        boards.notes.push({ message, id: "repeats", arguments: {}, line: 0 });
      c.web_set_callbacks(solver, 0, 0);
      const deck = c.web_deck_new(solver, goal, least, most, seed) || module.fail();
      try {
        return deal(() => c.jg_deck_deal(deck, error));
      } finally {
        c.jg_deck_free(deck);
      }
    });
  }
}
