// The puzzle in the user's own hands. A hint comes only from a search that has ended, and following
// it needs no other, so the count falls by one per move and the hint never changes under a finger.
import { OPPOSITE, tileToward } from "../model/boards.js";
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Route } from "../model/routes.js";
import { say } from "../text/language.js";
import { arrowOf, byId, setEnabled, setText } from "./dom.js";
import { drawTiles } from "./tiles.js";
import { isProven, obstacleIn, progressOf } from "./verdict.js";

export class Play {
  private readonly grid = byId("play-board");
  private readonly showHint = byId<HTMLInputElement>("show-hint");

  constructor(private readonly model: Model) {
    this.grid.onclick = ({ target }) => {
      if (target !== this.grid) model.puzzle?.push(Number((target as HTMLElement).textContent));
    };
    this.grid.onkeydown = (event) => {
      const way = arrowOf(event);
      if (!model.puzzle || !way) return;
      event.preventDefault();
      model.puzzle.push(tileToward(model.puzzle.gameBoard, OPPOSITE[way]) ?? 0);
    };
    byId("undo").onclick = () => model.puzzle?.undo();
    byId("restart").onclick = () => model.puzzle?.restart();
    byId("play-longer").onclick = () => void model.puzzle?.searchFrom(model.puzzle.gameBoard);
    this.showHint.onchange = model.changed;
  }

  update(): void {
    const { puzzle, isUnsolvable } = this.model;
    if (!puzzle || isUnsolvable) return;
    const board = puzzle.gameBoard;
    if (!puzzle.isSearching(board)) puzzle.stopSearch();
    const hasGivenUp = puzzle.setbackAt(board) && puzzle.setbackAt(board) !== "cancelled";
    if (!puzzle.answerFrom(board) && !hasGivenUp) void puzzle.searchFrom(board);
  }

  private status(puzzle: Puzzle, route?: Route, hint?: number): string {
    const made = puzzle.slides.flat().length;
    if (puzzle.isWon) return made ? say.won(made) : say.alreadySolved;
    if (this.model.isUnsolvable) return obstacleIn(this.model);
    const setback = puzzle.setbackAt(puzzle.gameBoard);
    const left = route
      ? say.left(route.tiles.length, isProven(route))
      : say[setback ?? "searchGoesOn"];
    return say.sentences(say.made(made), left, hint ? say.hint(hint) : "");
  }

  draw(): void {
    const { puzzle } = this.model;
    this.grid.inert = !puzzle;
    setEnabled("undo", puzzle?.canUndo ?? false);
    setEnabled("restart", Boolean(puzzle?.slides.length));
    if (!puzzle) {
      byId("play-longer").hidden = true;
      return setText("play-status", say.needsBoards);
    }
    const board = puzzle.gameBoard;
    const route = puzzle.answerFrom(board);
    const hint = this.showHint.checked ? route?.tiles[0] : undefined;
    drawTiles(this.grid, board, puzzle.target, [hint]);
    setText("play-status", this.status(puzzle, route, hint));
    setText("play-progress", progressOf(puzzle, board));
    byId("play-longer").hidden = route ? isProven(route) : !puzzle.setbackAt(board);
    setEnabled("play-longer", !puzzle.isSearching(board));
  }
}
