// What the user has entered, and all that is known about it. The views draw from this, and keep only
// their own settings. Each change of the entry has it read again, which gives the puzzle.
import { loadSheet, type Sheet } from "../picture/sheet.js";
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
  shape: Shape;
}

const nothingRead = (shape = { rows: 3, cols: 3 }): Reading => ({ start: {}, goal: {}, shape });

export class Model {
  readonly history: EntryHistory;
  tab: Tab;
  reading: Reading;
  /** Only while the start and the goal are both valid. */
  puzzle?: Puzzle;
  hasFailed = false;
  /** While the start's box is being filled key by key. */
  isTyping = false;
  isShuffling = false;
  shuffleFault?: Cause;
  private readonly puzzles: PuzzleCache;
  private picture: { id?: string; sheet?: Sheet } = {};
  /** The reading or shuffle in hand. The solver does one thing at a time. */
  private pending?: Promise<void>;
  private work = new AbortController();
  /** The entry, if it came from two pasted boards of which neither was named as the goal. */
  private assumedPair?: Entry;

  constructor(readonly changed: () => void) {
    const saved = recall<Saved>("sessionStorage", "visit");
    this.history = new EntryHistory(() => this.reread(), saved?.history);
    this.puzzles = new PuzzleCache(changed, saved?.puzzles);
    this.tab = saved?.tab ?? "watch";
    this.reading = nothingRead(saved?.shape);
    addEventListener("pagehide", () => this.save());
    // A phone may discard a hidden page without a pagehide.
    document.addEventListener("visibilitychange", () => this.save());
  }

  private save(): void {
    const saved: Saved = {
      history: this.history.save(),
      puzzles: this.puzzles.save(),
      tab: this.tab,
      shape: this.reading.shape,
    };
    remember("sessionStorage", "visit", saved);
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

  /** What the tiles of a board of that shape show, if not only numbers. */
  sheetFor(shape: Shape): Sheet | undefined {
    const { sheet } = this.picture;
    return sheet && sameShape(sheet, shape) ? sheet : undefined;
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
      return shuffled(this.entry, this.reading, distance, signal);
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
        [this.hasFailed, this.reading, this.puzzle] = [true, nothingRead(), undefined];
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
    const id = this.entry.picture;
    const [reading, sheet] = await Promise.all([
      read(this.entry, this.reading.shape),
      id === this.picture.id ? this.picture.sheet : id ? loadSheet(id) : undefined,
    ]);
    if (signal.aborted) return;
    if (this.picture.sheet !== sheet) URL.revokeObjectURL(this.picture.sheet?.url ?? "");
    this.picture = { id, sheet };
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
    // The blank may be the next key, which would land in the start if the text were split now.
    if (pasted?.lacksBlank && this.isTyping)
      reading.start = { unfinished: { ...pasted.goal, missing: 1 } };
    else if (pasted) {
      this.history.amend({ start: textOf(pasted.start), goal: { text: textOf(pasted.goal) } });
      if (pasted.isAssumed) this.assumedPair = this.entry;
      return;
    }
    // The chosen size follows a board of another shape, as the menus do.
    if (this.entry.size && !sameShape(this.entry.size, shape)) this.entry.size = shape;
    [this.hasFailed, this.reading, this.puzzle] = [false, reading, undefined];
    if (!start.board || !goal.board || goal.fault) return;
    this.puzzle = this.puzzles.get(start.board, goal.board, this.entry.only);
    this.puzzle.countIn(this.entry.metric ?? "single");
    // A link should not depend on how the boards were typed.
    this.history.showAddress({
      ...this.entry,
      start: keyOf(start.board),
      goal: goalName ? { name: goalName } : { text: keyOf(goal.board) },
      size: undefined,
    });
  }
}
