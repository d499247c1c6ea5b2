// What the user has entered, and all that is known about it. The views draw from this, and keep only
// their own settings. Each change of the entry has it read again, which gives the puzzle.
import { keyOf, sameShape, type Shape, textOf } from "./boards.js";
import type { Entry } from "./entry.js";
import { EntryHistory, type SavedHistory } from "./history.js";
import { PuzzleCache, type SavedPuzzles } from "./puzzle-cache.js";
import type { Puzzle } from "./puzzle.js";
import { type Cause, read, type Reading } from "./reading.js";
import { type Outcome, resized, shuffled } from "./shuffling.js";
import { recall, remember } from "./storage.js";

export const TABS = ["watch", "play", "compare", "learn"] as const;
export type Tab = (typeof TABS)[number];

/** What outlives a reload. */
interface Saved {
  history: SavedHistory;
  puzzles: SavedPuzzles;
  tab: Tab;
}

const NOTHING_READ: Reading = { start: {}, goal: {}, shape: { rows: 3, cols: 3 } };

export class Model {
  readonly history: EntryHistory;
  tab: Tab;
  reading = NOTHING_READ;
  /** Only while the start and the goal are both valid. */
  puzzle?: Puzzle;
  hasFailed = false;
  isShuffling = false;
  shuffleFault?: Cause;
  private readonly puzzles: PuzzleCache;
  /** The reading or shuffle in hand. The solver does one thing at a time. */
  private pending?: Promise<void>;
  private work = new AbortController();
  /** The entry, if it came from two pasted boards of which neither was named as the goal. */
  private assumedPair?: Entry;

  constructor(readonly changed: () => void) {
    const saved = recall<Saved>("sessionStorage", "state");
    this.history = new EntryHistory(() => this.reread(), saved?.history);
    this.puzzles = new PuzzleCache(changed, saved?.puzzles);
    this.tab = saved?.tab ?? "watch";
    addEventListener("pagehide", () => this.save());
    // A phone may discard a hidden page without a pagehide.
    document.addEventListener("visibilitychange", () => this.save());
  }

  private save(): void {
    const saved: Saved = {
      history: this.history.save(),
      puzzles: this.puzzles.save(),
      tab: this.tab,
    };
    remember("sessionStorage", "state", saved);
  }

  get entry(): Entry {
    return this.history.entry;
  }

  get isPairAssumed(): boolean {
    return this.assumedPair === this.entry;
  }

  get isUnsolvable(): boolean {
    return this.reading.otherGoals !== undefined;
  }

  /** Whether `reading` and `puzzle` are those of the entry, and no shuffle is about to change it. */
  get isCurrent(): boolean {
    return this.pending === undefined;
  }

  async whenCurrent(): Promise<void> {
    while (this.pending) await this.pending;
  }

  /** Aborts when the entry or the tab changes. */
  get signal(): AbortSignal {
    return this.work.signal;
  }

  open(tab: Tab): void {
    if (tab === this.tab) return;
    this.tab = tab;
    if (this.isCurrent) this.stopWork();
    // Watch and Play can share a search from the start.
    if (tab === "compare" || tab === "learn") this.puzzle?.stopSearch();
    this.changed();
  }

  resize(size: Shape): void {
    this.reread(() => resized(this.entry, this.reading, size));
  }

  shuffle(distance?: number): void {
    this.reread((signal) => {
      this.isShuffling = distance !== undefined;
      this.changed();
      return shuffled(this.reading, distance, signal);
    });
  }

  /** Replaces all work in hand: reads the entry, and then makes the change that `next` works out. */
  reread(next?: (signal: AbortSignal) => Promise<Outcome>): void {
    this.stopWork();
    this.puzzle?.stopSearch();
    [this.isShuffling, this.shuffleFault] = [false, undefined];
    const { signal } = this;
    this.pending = this.readThen(next, signal)
      .catch(() => {
        if (signal.aborted) return;
        [this.hasFailed, this.reading, this.puzzle] = [true, NOTHING_READ, undefined];
      })
      .finally(() => {
        if (!signal.aborted) [this.pending, this.isShuffling] = [undefined, false];
        this.changed();
      });
    this.changed();
  }

  private stopWork(): void {
    this.work.abort();
    this.work = new AbortController();
  }

  private async readThen(
    next: ((signal: AbortSignal) => Promise<Outcome>) | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const reading = await read(this.entry);
    if (signal.aborted) return;
    this.accept(reading);
    if (signal.aborted || !next) return;
    const outcome = await next(signal);
    if (signal.aborted) return;
    if ("change" in outcome) this.history.edit(outcome.change);
    else this.shuffleFault = outcome.fault;
  }

  /** If the reading calls for a change of the entry, that is read in its turn. */
  private accept(reading: Reading): void {
    const { pasted, start, goal, goalName, shape } = reading;
    if (pasted) {
      this.history.amend({ start: textOf(pasted.start), goal: { text: textOf(pasted.goal) } });
      if (pasted.isAssumed) this.assumedPair = this.entry;
      return;
    }
    // The chosen size follows a board of another shape, as the menus do.
    if (this.entry.size && !sameShape(this.entry.size, shape)) this.entry.size = shape;
    [this.hasFailed, this.reading, this.puzzle] = [false, reading, undefined];
    if (!start.board || !goal.board || goal.fault) return;
    this.puzzle = this.puzzles.get(start.board, goal.board, this.entry.only);
    // A link should not depend on how the boards were typed.
    this.history.showAddress({
      start: keyOf(start.board),
      goal: goalName ? { name: goalName } : { text: keyOf(goal.board) },
      only: this.entry.only,
    });
  }
}
