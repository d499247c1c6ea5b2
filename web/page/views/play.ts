// The puzzle in the user's own hands. A hint comes only from a search that has ended, and following
// it needs no other, so the count falls by one per move and the hint never changes under a finger.
import { movesIn, OPPOSITE, tilesPushed, tileToward } from "../model/boards.js";
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Route } from "../model/routes.js";
import { recall, remember } from "../model/storage.js";
import { say } from "../text/language.js";
import { arrowOf, byId, setEnabled, setText } from "./dom.js";
import { Review } from "./review.js";
import { drawTiles } from "./tiles.js";
import { isProven, obstacleIn, progressOf } from "./verdict.js";

export class Play {
  private readonly grid = byId("play-board");
  private readonly showHint = byId<HTMLInputElement>("show-hint");
  private readonly review: Review;

  constructor(private readonly model: Model) {
    this.review = new Review(model);
    this.grid.onclick = ({ target }) => {
      if (target !== this.grid) model.puzzle?.push(Number((target as HTMLElement).textContent));
    };
    byId("undo").onclick = () => model.puzzle?.undo();
    byId("restart").onclick = () => model.puzzle?.restart();
    byId("play-longer").onclick = () => void model.puzzle?.searchFrom(model.puzzle.here);
    this.showHint.checked = recall("localStorage", "hint") ?? true;
    this.showHint.onchange = () => {
      remember("localStorage", "hint", this.showHint.checked);
      model.changed();
    };
  }

  press(event: KeyboardEvent): void {
    const { puzzle } = this.model;
    const way = arrowOf(event);
    if (!puzzle || !way) return;
    event.preventDefault();
    puzzle.push(tileToward(puzzle.gameBoard, OPPOSITE[way]) ?? 0);
  }

  update(): void {
    const { puzzle, isUnsolvable } = this.model;
    this.review.update();
    if (!puzzle || isUnsolvable) return;
    const { here } = puzzle;
    if (!puzzle.isSearching(here)) puzzle.stopSearch();
    const hasGivenUp = puzzle.setbackAt(here) && puzzle.setbackAt(here) !== "cancelled";
    if (!puzzle.isWon && !puzzle.searchedRoute(here) && !hasGivenUp) void puzzle.searchFrom(here);
  }

  private status(puzzle: Puzzle, route?: Route, hint?: number): string {
    const { picked } = this.review;
    if (picked) return say.beforeMove(picked.from);
    const made = movesIn(puzzle.pushes.join(""), puzzle.metric).length;
    const solved = say.solved[puzzle.only ?? "whole"];
    if (puzzle.isWon) return made ? say.won(solved, made) : say.alreadySolved(solved);
    if (this.model.isUnsolvable) return obstacleIn(this.model);
    const left = route
      ? say.left(route.moves.length, isProven(route))
      : say[puzzle.setbackAt(puzzle.here) ?? "searchGoesOn"];
    return say.sentences(say.made(made), left, hint ? say.hint(hint) : "");
  }

  draw(): void {
    const { puzzle } = this.model;
    const { picked } = this.review;
    this.grid.inert = !puzzle;
    this.grid.classList.toggle("reviewed", picked !== undefined);
    this.review.draw();
    setText(
      "play-help",
      say.sentences(say.playHelp, puzzle?.metric === "multi" ? say.multiHelp : ""),
    );
    setEnabled("undo", puzzle?.canUndo ?? false);
    setEnabled("restart", Boolean(puzzle?.pushes.length));
    if (!puzzle) {
      byId("play-longer").hidden = true;
      return setText("play-status", say.needsBoards);
    }
    const { here, gameBoard } = puzzle;
    const route = puzzle.isWon ? undefined : puzzle.searchedRoute(here);
    const hinted = route && this.showHint.checked ? route.moves.slice(0, 1) : [];
    const marked = picked ? picked.better.slice(0, 1) : tilesPushed(gameBoard, hinted);
    drawTiles(
      this.grid,
      picked?.board ?? gameBoard,
      puzzle.target,
      marked,
      this.model.sheetFor(gameBoard),
    );
    setText("play-status", this.status(puzzle, route, marked[0]));
    setText("play-progress", progressOf(puzzle, here));
    byId("play-longer").hidden = route ? isProven(route) : !puzzle.setbackAt(here);
    setEnabled("play-longer", !puzzle.isSearching(here));
  }
}
