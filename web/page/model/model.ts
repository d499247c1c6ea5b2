// Everything that the user has entered, and all that is known about it. The views draw from this
// alone, and change it only through its methods and its puzzle's.
import { type Board, goalBoard, JiugongError, scramble } from "../../src/index.js";
import { keyOf, sameShape, type Shape, textOf } from "./boards.js";
import { addressOf, type Entry, entryAt, USUAL_GOAL } from "./entry.js";
import { memoryLimit, Puzzle, type SavedPuzzle } from "./puzzle.js";
import { type Cause, read, type Reading } from "./reading.js";
import { recall, remember } from "./storage.js";

export const TABS = ["watch", "play", "compare", "learn"] as const;
export type Tab = (typeof TABS)[number];

const KEPT_ENTRIES = 200;
const KEPT_PUZZLES = 20;
const SHUFFLE_SECONDS = 10;

/** What outlives a reload. */
interface Saved {
  entry: Entry;
  past: Entry[];
  future: Entry[];
  tab: Tab;
  puzzles: [string, SavedPuzzle][];
}

const sameEntry = (a: Entry, b: Entry) => addressOf(a) === addressOf(b);

export class Model {
  entry: Entry;
  /** For Undo and Redo. The browser's history has its own copy of each entry, for Back. */
  readonly past: Entry[];
  future: Entry[];
  tab: Tab;
  reading: Reading = { start: {}, goal: {}, shape: { rows: 3, cols: 3 } };
  /** Only while the start and the goal are both sound. */
  puzzle?: Puzzle;
  hasFailed = false;
  isShuffling = false;
  shuffleFault?: Cause;
  /** Aborts when the entry or the tab changes. The solver does one thing at a time. */
  private work = new AbortController();
  private pending?: Promise<void>;
  private readonly puzzles: Map<string, Puzzle | SavedPuzzle>;

  constructor(readonly changed: () => void) {
    const saved = recall<Saved>("sessionStorage", "state");
    this.entry = (history.state as Entry | null) ?? entryAt(location.hash);
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
    if (saved && !sameEntry(saved.entry, this.entry)) this.past.push(saved.entry);
    this.tab = saved?.tab ?? "watch";
    this.puzzles = new Map(saved?.puzzles);
    addEventListener("popstate", ({ state }) =>
      this.edit(
        { size: undefined, ...((state as Entry | null) ?? entryAt(location.hash)) },
        "replace",
      ),
    );
    addEventListener("pagehide", () => this.save());
    // A phone may discard a hidden page without another word.
    document.addEventListener("visibilitychange", () => this.save());
  }

  private save(): void {
    const { entry, past, future, tab } = this;
    const puzzles = [...this.puzzles].map(([key, each]) => [
      key,
      each instanceof Puzzle ? each.save() : each,
    ]);
    remember("sessionStorage", "state", { entry, past, future, tab, puzzles });
  }

  // ---- The entry ----

  /** Whether `reading` and `puzzle` are those of the entry, and no shuffle is about to change it. */
  get isCurrent(): boolean {
    return this.pending === undefined;
  }

  async whenCurrent(): Promise<void> {
    while (this.pending) await this.pending;
  }

  /** For work on the puzzle, other than its own search. */
  get signal(): AbortSignal {
    return this.work.signal;
  }

  /** A step of its own, for Undo and Back; or with "replace", for Undo alone. */
  edit(change: Partial<Entry>, how: "push" | "replace" = "push"): void {
    const entry = { ...this.entry, ...change };
    if (sameEntry(entry, this.entry)) return this.enter(entry, "replace");
    this.past.push(this.entry);
    this.past.splice(0, this.past.length - KEPT_ENTRIES);
    this.future = [];
    this.enter(entry, how);
  }

  /** Part of the last step, such as one more digit of a board that is being typed. */
  amend(change: Partial<Entry>): void {
    this.enter({ ...this.entry, ...change }, "replace");
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Entry[], to: Entry[]): void {
    const entry = from.pop();
    if (!entry) return;
    to.push(this.entry);
    this.enter(entry, "push");
  }

  private enter(entry: Entry, how: "push" | "replace"): void {
    this.entry = entry;
    this.shuffleFault = undefined;
    this.showAddress(entry, how);
    this.reread();
  }

  private showAddress(shown: Entry, how: "push" | "replace"): void {
    try {
      history[`${how}State`](this.entry, "", addressOf(shown));
    } catch {
      // Safari refuses more than a few a second.
    }
  }

  private stopWork(): void {
    this.work.abort();
    this.work = new AbortController();
    this.isShuffling = false;
  }

  /** Replaces all work in hand. `task` must not change anything once it has been replaced. */
  private begin(task: (isLatest: () => boolean) => Promise<void>): void {
    this.stopWork();
    this.puzzle?.stopSearch();
    const isLatest = () => this.pending === pending;
    const pending: Promise<void> = Promise.resolve()
      .then(() => task(isLatest))
      .catch(() => void (this.hasFailed ||= isLatest()))
      .finally(() => {
        if (isLatest()) this.pending = undefined;
        this.changed();
      });
    this.pending = pending;
    this.changed();
  }

  reread(): void {
    this.begin(async (isLatest) => {
      if (!isLatest()) return;
      const reading = await read(this.entry, this.reading.shape);
      if (!isLatest()) return;
      const { pasted, start, goal } = reading;
      if (pasted)
        return this.amend({ start: textOf(pasted.start), goal: { text: textOf(pasted.goal) } });
      this.reading = reading;
      this.hasFailed = false;
      this.puzzle =
        start.board && goal.board && !goal.fault
          ? this.puzzleFor(start.board, goal.board)
          : undefined;
      if (!this.puzzle) return;
      // A link should not depend on how the boards were typed.
      const name = reading.goalName;
      this.showAddress(
        {
          start: keyOf(this.puzzle.start),
          goal: name ? { name } : { text: keyOf(this.puzzle.goal) },
        },
        "replace",
      );
    });
  }

  /** The same boards are the same puzzle, so that its game and its answer come back with them. */
  private puzzleFor(start: Board, goal: Board): Puzzle {
    const key = `${keyOf(start)} ${keyOf(goal)}`;
    const known = this.puzzles.get(key);
    const puzzle = known instanceof Puzzle ? known : new Puzzle(start, goal, this.changed, known);
    this.puzzles.delete(key);
    this.puzzles.set(key, puzzle);
    const worthKeeping = [...this.puzzles].filter(
      ([, each]) => each === puzzle || each.isAnswered || each.slides.length,
    );
    this.puzzles.clear();
    for (const [name, each] of worthKeeping.slice(-KEPT_PUZZLES)) this.puzzles.set(name, each);
    return puzzle;
  }

  get isUnsolvable(): boolean {
    return this.reading.otherGoals !== undefined;
  }

  // ---- Shuffling ----

  /** A sound start of another shape gives way to a random one. Text that is still in the works stays. */
  async resize(size: Shape): Promise<void> {
    await this.whenCurrent();
    const { start, goal, goalName } = this.reading;
    const fits = (board?: Board) => board !== undefined && sameShape(board, size);
    if (!start.board || fits(start.board)) return this.edit({ size });
    const kept =
      "text" in this.entry.goal && fits(goal.board)
        ? this.entry.goal
        : goalName
          ? { name: goalName }
          : USUAL_GOAL;
    this.deal({ size, goal: kept }, async () =>
      "name" in kept
        ? goalBoard({ goal: kept.name, size: [size.rows, size.cols] })
        : (goal.board as Board),
    );
  }

  async shuffle(distance?: number): Promise<void> {
    await this.whenCurrent();
    const { board } = this.reading.goal;
    if (board) return this.deal({}, () => Promise.resolve(board), distance);
    this.shuffleFault = { id: "goal-not-ready", arguments: {} };
    this.changed();
  }

  private deal(change: Partial<Entry>, target: () => Promise<Board>, distance?: number): void {
    this.begin(async (isLatest) => {
      const { signal } = this;
      const goal = await target();
      this.isShuffling = isLatest() && distance !== undefined;
      this.changed();
      try {
        const start = await scramble({
          goal,
          distance,
          timeLimit: SHUFFLE_SECONDS,
          memoryLimit,
          signal,
        });
        if (isLatest()) this.edit({ ...change, start: textOf(start) });
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof JiugongError) || error.code === "system") throw error;
        const farthest = /farthest takes (\d+)/.exec(error.message)?.[1];
        const id =
          error.code === "limit" ? "shuffle-too-slow" : farthest ? "beyond-farthest" : "too-far";
        this.shuffleFault = {
          id,
          arguments: { distance: distance ?? 0, farthest: farthest ?? "" },
        };
        this.isShuffling = false;
      }
    });
  }

  // ---- Tabs ----

  open(tab: Tab): void {
    if (tab === this.tab) return;
    this.tab = tab;
    if (this.isCurrent) this.stopWork();
    // Watch and Play can share a search from the start.
    if (tab === "compare" || tab === "learn") this.puzzle?.stopSearch();
    this.changed();
  }
}
