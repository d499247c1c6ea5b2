// After a win: the places where the game lost moves, and a shorter way through each.
import { type Board, check, type Grade, type Waste } from "../../src/index.js";
import { after, movesIn, tilesPushed } from "../model/boards.js";
import { type Failure, failureOf } from "../model/failure.js";
import type { Model } from "../model/model.js";
import { memoryLimit, type Puzzle } from "../model/puzzle.js";
import { say } from "../text/language.js";
import { byId, changeDetector, element, setText } from "./dom.js";

/** Short, since it is never aborted: that would end the worker, and lose its tables. */
const REVIEW_SECONDS = 1;
const LISTED_PLACES = 8;

interface Place extends Waste {
  /** Before its first move. */
  board: Board;
  /** The tiles that `instead` pushes. */
  better: number[];
}

interface Game {
  grade?: Grade;
  failure?: Failure;
  /** The costliest first. */
  places: Place[];
  picked?: Place;
}

export class Review {
  private game?: Game;
  private readonly gameChanged = changeDetector();
  private readonly listChanged = changeDetector();

  constructor(private readonly model: Model) {}

  /** The place that the user wants to see on the board. */
  get picked(): Place | undefined {
    return this.game?.picked;
  }

  update(): void {
    const { puzzle } = this.model;
    const steps = puzzle?.isWon ? puzzle.pushes.join("") : "";
    if (!this.gameChanged(puzzle, puzzle?.metric, steps)) return;
    this.game = steps ? { places: [] } : undefined;
    if (puzzle && this.game) void this.grade(puzzle, steps, this.game);
  }

  private async grade({ start, goal, only, metric }: Puzzle, steps: string, game: Game) {
    const moves = movesIn(steps, metric);
    try {
      const options = { goal, only, metric, memoryLimit, timeLimit: REVIEW_SECONDS };
      game.grade = await check(start, steps, options);
      game.places = (game.grade.waste ?? [])
        .sort((a, b) => b.saves - a.saves)
        .slice(0, LISTED_PLACES)
        .map((waste) => {
          const board = after(start, moves.slice(0, waste.from - 1).join(""));
          return { ...waste, board, better: tilesPushed(board, movesIn(waste.instead, metric)) };
        });
    } catch (error) {
      game.failure = failureOf(error);
    }
    this.model.changed();
  }

  private summary({ grade, failure, places }: Game): string {
    if (!grade) return say[failure ?? "reviewing"];
    const { shortest, waste, metric } = grade;
    if (shortest === grade[`length_${metric}`]) return say.flawless;
    const lost = waste?.reduce((sum, { saves }) => sum + saves, 0);
    return say.sentences(
      shortest === null ? "" : say.shortestTakes(shortest),
      waste?.length && lost ? say.lostIn(lost, waste.length) : say.noShortcut,
      places.length < (waste?.length ?? 0) ? say.costliest(places.length) : "",
    );
  }

  private makeItem(game: Game, place: Place): HTMLElement {
    const { from, to, saves, better } = place;
    const remedy = better.length ? say.better(better.join(" ")) : say.wentInCircle;
    const button = element("button", say.sentences(say.place(from, to, saves), remedy));
    button.onclick = () => {
      game.picked = game.picked === place ? undefined : place;
      this.model.changed();
      byId("play-board").scrollIntoView({ block: "nearest" });
    };
    return button;
  }

  draw(): void {
    const { game } = this;
    byId("review").hidden = !game;
    if (!game) return;
    setText("review-summary", this.summary(game));
    if (this.listChanged(game.places, say))
      byId("places").replaceChildren(...game.places.map((place) => this.makeItem(game, place)));
    game.places.forEach((place, at) =>
      byId("places").children[at]?.setAttribute("aria-pressed", String(place === game.picked)),
    );
  }
}
