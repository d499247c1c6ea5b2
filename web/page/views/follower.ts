// Steps through a solution, for someone who has the real puzzle in hand.
import type { Board, Notation } from "../../src/index.js";
import { NOTATIONS } from "../../src/library.js";
import { boardsAlong, OPPOSITE, wayOf } from "../model/boards.js";
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import { say } from "../text/language.js";
import { byId, changeDetector, element, labelled, onChoice, setOptions, setText } from "./dom.js";
import { Stepper } from "./stepper.js";
import { drawTiles } from "./tiles.js";

const GROUP = 5;
const SLIDE_MILLISECONDS = 150;
const COPIED_MILLISECONDS = 1500;
const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };

export class Follower {
  private tiles: number[] = [];
  private boards: Board[] = [];
  private words: HTMLElement[] = [];
  private notation: Notation = "numbers";
  private hasCopied = false;
  private readonly stepper: Stepper;
  private readonly solutionChanged = changeDetector();
  private readonly listChanged = changeDetector();
  private readonly stepChanged = changeDetector();

  constructor(private readonly model: Model) {
    this.stepper = new Stepper(model, "watch", {
      get: () => model.puzzle?.step ?? 0,
      set: (step) => model.puzzle && (model.puzzle.step = step),
    });
    byId("copy").onclick = () => void this.copy();
    onChoice<Notation>("notation", (notation) => {
      this.notation = notation;
      model.changed();
    });
  }

  private async copy(): Promise<void> {
    const show = (hasCopied: boolean) => {
      this.hasCopied = hasCopied;
      this.model.changed();
    };
    try {
      const words = this.words.map(({ textContent }) => textContent);
      await navigator.clipboard.writeText(words.join(this.notation === "numbers" ? " " : ""));
      show(true);
      setTimeout(() => show(false), COPIED_MILLISECONDS);
    } catch {
      getSelection()?.selectAllChildren(byId("moves")); // for the user to copy
    }
  }

  /** `tiles` are those that the solution slides, and none if there is no solution to show. */
  draw(puzzle: Puzzle | undefined, tiles: number[]): void {
    byId("stepper").hidden = byId("player").hidden = tiles.length === 0;
    if (this.solutionChanged(puzzle, tiles.join())) {
      this.stepper.pause();
      this.tiles = tiles;
      this.boards = puzzle ? boardsAlong(puzzle.start, tiles) : [];
    }
    this.stepper.draw(tiles.length);
    const step = Math.min(puzzle?.step ?? 0, tiles.length);
    const [board, tile] = [this.boards[step], tiles[step]];
    if (!puzzle || !board) return;
    drawTiles(byId("watch-board"), board, puzzle.target, [tile]);
    const way = tile ? wayOf(board, tile) : undefined;
    setText(
      "instruction",
      tile && way ? `${say.slide(tile, say.ways[way])} ${ARROWS[way]}` : say.done,
    );
    const { isPlaying, milliseconds } = this.stepper;
    const slide = Math.min(isPlaying ? 0.85 * milliseconds : Infinity, SLIDE_MILLISECONDS);
    byId("watch-board").style.setProperty("--slide", `${slide}ms`);
    setText("copy", this.hasCopied ? say.copied : say.copy);
    setText("key", say.keys[this.notation]);
    setOptions("notation", labelled(NOTATIONS, say.notations), this.notation);
    if (this.listChanged(this.boards, this.notation)) this.drawList();
    if (this.stepChanged(this.words, step)) this.markStep(step);
  }

  private drawList(): void {
    this.words = this.tiles.map((tile, at) => {
      const way = wayOf(this.boards[at] as Board, tile);
      const words = { numbers: String(tile), blank: OPPOSITE[way], tile: way.toUpperCase() };
      return element("span", words[this.notation]);
    });
    const groups = Array.from({ length: Math.ceil(this.words.length / GROUP) }, (_, at) => {
      const group = element("li");
      group.dataset.first = String(at * GROUP + 1);
      group.append(
        ...this.words.slice(at * GROUP, (at + 1) * GROUP).flatMap((word) => [word, " "]),
      );
      return group;
    });
    byId("moves").replaceChildren(...groups);
  }

  private markStep(step: number): void {
    this.words.forEach((word, at) => {
      const state = at < step ? "done" : at === step ? "current" : "";
      if (word.className !== state) word.className = state;
    });
    const current = this.words[step];
    // Measuring forces a layout, so it waits for the frame that needs one anyway.
    if (current)
      requestAnimationFrame(
        () => (byId("moves").scrollTop = current.offsetTop - 2 * current.offsetHeight),
      );
  }
}
