// Steps through a solution, for someone who has the real puzzle in hand.
import type { Notation } from "../../src/index.js";
import { NOTATIONS } from "../../src/library.js";
import { after, type Direction, OPPOSITE, tilesPushed } from "../model/boards.js";
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import { recall, remember } from "../model/storage.js";
import { say } from "../text/language.js";
import { byId, changeDetector, element, labelled, onChoice, setOptions, setText } from "./dom.js";
import { Stepper } from "./stepper.js";
import { drawTiles } from "./tiles.js";

const GROUP = 5;
const SLIDE_MILLISECONDS = 150;
const COPIED_MILLISECONDS = 1500;
const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };

/** The tiles go against the blank. */
const wayOf = (move: string) => OPPOSITE[move[0] as Direction];

export class Follower {
  readonly stepper: Stepper;
  private moves: string[] = [];
  /** The one to push in each move. */
  private tiles: number[] = [];
  private words: HTMLElement[] = [];
  private notation = recall<Notation>("localStorage", "notation") ?? "numbers";
  private hasCopied = false;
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
      remember("localStorage", "notation", (this.notation = notation));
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

  /** There are no moves if there is no solution to show. */
  draw(puzzle: Puzzle | undefined, moves: string[]): void {
    byId("stepper").hidden = byId("player").hidden = moves.length === 0;
    if (this.solutionChanged(puzzle, moves.join())) {
      this.stepper.pause();
      this.moves = moves;
      this.tiles = puzzle ? tilesPushed(puzzle.start, moves) : [];
    }
    this.stepper.draw(moves.length);
    if (!puzzle) return;
    const step = Math.min(puzzle.step, moves.length);
    const [move, tile] = [moves[step], this.tiles[step]];
    const board = after(puzzle.start, moves.slice(0, step).join(""));
    drawTiles(byId("watch-board"), board, puzzle.target, [tile], this.model.sheetFor(board));
    setText(
      "instruction",
      tile && move
        ? `${say.slide(tile, say.ways[wayOf(move)])} ${ARROWS[wayOf(move)].repeat(move.length)}`
        : say.done(say.solved[puzzle.only ?? "whole"]),
    );
    const { isPlaying, milliseconds } = this.stepper;
    const slide = Math.min(isPlaying ? 0.85 * milliseconds : Infinity, SLIDE_MILLISECONDS);
    byId("watch-board").style.setProperty("--slide", `${slide}ms`);
    setText("copy", this.hasCopied ? say.copied : say.copy);
    const multi = puzzle.metric === "multi" ? say.multiKey : "";
    setText("key", say.sentences(say.keys[this.notation], multi, say.inFives));
    setOptions("notation", labelled(NOTATIONS, say.notations), this.notation);
    if (this.listChanged(this.tiles, this.notation)) this.drawList();
    if (this.stepChanged(this.words, step)) this.markStep(step);
  }

  private drawList(): void {
    this.words = this.moves.map((move, at) => {
      const tile = wayOf(move).toUpperCase().repeat(move.length);
      const words = { numbers: String(this.tiles[at]), blank: move, tile };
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
