// The current entry, with those for Undo and Redo. The browser's history gets its own copy of each,
// so Back works too, and the entry outlives a reload.
import { addressOf, type Entry, entryAt } from "./entry.js";

const KEPT_ENTRIES = 200;

export interface SavedHistory {
  entry: Entry;
  past: Entry[];
  future: Entry[];
}

const sameEntry = (a: Entry, b: Entry) => addressOf(a) === addressOf(b);

/** An address that the user has typed or followed has no state. */
const entryInBrowser = () => (history.state as Entry | null) ?? entryAt(location.hash);

export class EntryHistory implements SavedHistory {
  entry = entryInBrowser();
  readonly past: Entry[];
  future: Entry[];

  constructor(
    private readonly entered: () => void,
    saved?: SavedHistory,
  ) {
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
    if (saved && !sameEntry(saved.entry, this.entry)) this.past.push(saved.entry);
    addEventListener("popstate", () => this.follow(entryInBrowser()));
  }

  /** Back and Forward move along the same line of entries as Undo and Redo. */
  private follow(entry: Entry): void {
    const stepsTo = (stack: Entry[]) =>
      [...stack].reverse().findIndex((each) => sameEntry(each, entry)) + 1 || Infinity;
    const [back, forward] = [stepsTo(this.past), stepsTo(this.future)];
    const steps = Math.min(back, forward);
    const [from, to] = back <= forward ? [this.past, this.future] : [this.future, this.past];
    if (!history.state || steps === Infinity) this.keepForUndo(entry);
    else if (!sameEntry(entry, this.entry))
      to.push(this.entry, ...from.splice(-steps).slice(1).reverse());
    this.enter(entry, "replaceState");
  }

  save(): SavedHistory {
    return { entry: this.entry, past: this.past, future: this.future };
  }

  /** Makes a change that Undo and Back can take back. */
  edit(change: Partial<Entry>): void {
    const entry = { ...this.entry, ...change };
    this.enter(entry, this.keepForUndo(entry) ? "pushState" : "replaceState");
  }

  /** Adds to the last change, as one more digit of a board that is being typed does. */
  amend(change: Partial<Entry>): void {
    this.enter({ ...this.entry, ...change }, "replaceState");
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Shows `shown` in the address bar. The entry behind that address is still the current one. */
  showAddress(shown: Entry, how: "pushState" | "replaceState" = "replaceState"): void {
    try {
      history[how](this.entry, "", addressOf(shown));
    } catch {
      // Safari refuses more than a few a second.
    }
  }

  /** Returns false if `next` is no change. */
  private keepForUndo(next: Entry): boolean {
    if (sameEntry(next, this.entry)) return false;
    this.past.push(this.entry);
    this.past.splice(0, this.past.length - KEPT_ENTRIES);
    this.future = [];
    return true;
  }

  private travel(from: Entry[], to: Entry[]): void {
    const entry = from.pop();
    if (!entry) return;
    to.push(this.entry);
    this.enter(entry, "pushState");
  }

  private enter(entry: Entry, how: "pushState" | "replaceState"): void {
    this.entry = entry;
    this.showAddress(entry, how);
    this.entered();
  }
}
