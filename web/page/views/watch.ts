// Solves the puzzle, says how sure the answer is, and lets the user follow it.
import { type Pair, swapped, textOf } from "../model/boards.js";
import type { Entry } from "../model/entry.js";
import type { Model } from "../model/model.js";
import { type Puzzle, START } from "../model/puzzle.js";
import type { Route } from "../model/routes.js";
import { say } from "../text/language.js";
import { byId, changeDetector, element, setEnabled, setText } from "./dom.js";
import { Follower } from "./follower.js";
import { drawTiles } from "./tiles.js";
import { isProven, progressOf } from "./verdict.js";

/** Any two tiles would do. These put one in its place, if that is possible. */
function tilesToSwap({ start, goal }: Pair): [number, number] {
  const cell = start.tiles.findIndex(
    (tile, at) => tile && goal.tiles[at] && tile !== goal.tiles[at],
  );
  return [start.tiles[cell] ?? 1, goal.tiles[cell] ?? 2];
}

export class Watch {
  private readonly follower: Follower;
  private readonly remediesChanged = changeDetector();
  /** Until the answer that the user has just asked for has been brought into view. */
  private mustScroll = false;

  constructor(private readonly model: Model) {
    this.follower = new Follower(model);
    byId("solve").onclick = () => void this.solve();
    byId("watch-longer").onclick = () => void model.puzzle?.searchFrom(START);
    byId("watch-cancel").onclick = () => {
      model.puzzle?.cancelSolve();
      byId("solve").focus();
    };
  }

  async solve(): Promise<void> {
    await this.model.whenCurrent();
    this.mustScroll = this.model.puzzle !== undefined;
    this.model.puzzle?.requestSolve();
  }

  /** Starts the search that the user has asked for, also after a reload. */
  update(): void {
    const { puzzle, isUnsolvable } = this.model;
    if (!puzzle?.isSolveRequested || isUnsolvable) return;
    if (!puzzle.searchedRoute(START) && !puzzle.setbackAt(START)) void puzzle.searchFrom(START);
  }

  press(event: KeyboardEvent): void {
    this.follower.stepper.press(event);
  }

  private verdict(puzzle?: Puzzle, route?: Route): string {
    if (!puzzle) return this.model.isCurrent ? say.needsBoards : "";
    if (this.model.isUnsolvable) return puzzle.isSolveRequested ? say.unsolvable : "";
    if (route)
      return isProven(route)
        ? say.proven(route.moves.length)
        : say.unproven(route.moves.length, route.bound);
    const setback = puzzle.setbackAt(START);
    return setback ? say[setback] : puzzle.isSolveRequested ? say.searching : "";
  }

  /** How a search for a shorter answer is going, or how it went. */
  private news(puzzle: Puzzle, isSearching: boolean): string {
    const setback = puzzle.setbackAt(START);
    if (isSearching || setback) return say[setback ?? "searching"];
    if (puzzle.gain === 0) return say.notShorter;
    return puzzle.gain && !puzzle.step ? say.shorter(puzzle.gain) : "";
  }

  draw(): void {
    const { puzzle, isUnsolvable } = this.model;
    const route = puzzle?.isSolveRequested ? puzzle.searchedRoute(START) : undefined;
    const isSearching = Boolean(puzzle?.isSolveRequested && puzzle.isSearching(START));
    const progress = puzzle && isSearching ? progressOf(puzzle, START) : "";
    const isRefuted = puzzle?.isSolveRequested && isUnsolvable;
    setText("verdict", this.verdict(puzzle, route));
    setText("searching", progress || (puzzle && route ? this.news(puzzle, isSearching) : ""));
    setEnabled("solve", puzzle !== undefined && !isSearching);
    byId("watch-cancel").hidden = !progress;
    byId("watch-longer").hidden = !route || isProven(route) || isSearching;
    byId("watch-board").classList.toggle("stale", !puzzle);
    this.drawRemedies(isRefuted ? puzzle : undefined);
    this.follower.draw(puzzle, route?.moves ?? []);
    if (isRefuted)
      drawTiles(
        byId("watch-board"),
        puzzle.start,
        puzzle.target,
        tilesToSwap(puzzle),
        this.model.sheetFor(puzzle.start),
      );
    if (this.mustScroll && route) byId("follow").scrollIntoView({ block: "nearest" });
    if (route || isRefuted) this.mustScroll = false;
  }

  /** Another goal comes first, since the board itself is more often right. */
  private drawRemedies(puzzle?: Puzzle): void {
    const { model } = this;
    if (!this.remediesChanged(puzzle, say)) return;
    const remedy = (label: string, change: Partial<Entry>) =>
      Object.assign(element("button", label), {
        onclick: () => {
          model.history.edit(change);
          byId("solve").focus();
          void this.solve();
        },
      });
    const buttons = [];
    if (puzzle) {
      const [a, b] = tilesToSwap(puzzle);
      for (const name of model.reading.otherGoals ?? [])
        buttons.push(remedy(say.useGoal(say.goals[name]), { goal: { name } }));
      buttons.push(remedy(say.swap(a, b), { start: textOf(swapped(puzzle.start, a, b)) }));
    }
    byId("remedies").replaceChildren(...buttons);
  }
}
