// Steps through a solution, for someone who has the real puzzle in hand.
import type { Board, Notation } from "../../src/index.js";
import { NOTATIONS } from "../../src/library.js";
import { boardsAlong, OPPOSITE, wayOf } from "../model/boards.js";
import type { Model } from "../model/model.js";
import type { Puzzle } from "../model/puzzle.js";
import { say } from "../text/language.js";
import {
  arrowOf,
  byId,
  changeDetector,
  element,
  onChoice,
  setEnabled,
  setOptions,
  setText,
  Ticker,
} from "./dom.js";
import { drawTiles } from "./tiles.js";

const GROUP = 5;
const COPIED_MILLISECONDS = 1500;
const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };

export class Follower {
  private tiles: number[] = [];
  private boards: Board[] = [];
  private words: HTMLElement[] = [];
  private notation: Notation = "numbers";
  private hasCopied = false;
  private readonly playback = new Ticker();
  private readonly solutionChanged = changeDetector();
  private readonly listChanged = changeDetector();
  private readonly stepChanged = changeDetector();
  private readonly scrub = byId<HTMLInputElement>("scrub");

  constructor(private readonly model: Model) {
    const step = () => model.puzzle?.step ?? 0;
    byId("to-start").onclick = () => this.jump(0);
    byId("back").onclick = () => this.jump(step() - 1);
    byId("next").onclick = () => this.jump(step() + 1);
    byId("run").onclick = () => (this.playback.isRunning ? this.jump(step()) : this.play());
    byId("copy").onclick = () => void this.copy();
    this.scrub.oninput = () => this.jump(this.scrub.valueAsNumber);
    byId("follow").onkeydown = (event) => {
      const way = arrowOf(event);
      if (way === "l" || way === "r") this.jump(step() + (way === "r" ? 1 : -1));
    };
    onChoice<Notation>("notation", (notation) => {
      this.notation = notation;
      model.changed();
    });
  }

  private jump(to: number): void {
    const { puzzle } = this.model;
    this.playback.stop();
    if (puzzle) puzzle.step = Math.max(0, Math.min(to, this.tiles.length));
    this.model.changed();
  }

  private play(): void {
    const { model } = this;
    const { puzzle } = model;
    if (!puzzle) return;
    this.jump(puzzle.step % this.tiles.length);
    const milliseconds = () => 1000 / Number(byId<HTMLSelectElement>("speed").value);
    this.playback.start(milliseconds, () => {
      byId("watch-board").style.setProperty("--slide", `${Math.min(0.85 * milliseconds(), 200)}ms`);
      model.changed();
      return model.tab === "watch" && ++puzzle.step < this.tiles.length;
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
      this.playback.stop();
      this.tiles = tiles;
      this.boards = puzzle ? boardsAlong(puzzle.start, tiles) : [];
    }
    const step = Math.min(puzzle?.step ?? 0, tiles.length);
    const [board, tile] = [this.boards[step], tiles[step]];
    if (!puzzle || !board) return;
    drawTiles(byId("watch-board"), board, puzzle.goal, [tile]);
    const way = tile ? wayOf(board, tile) : undefined;
    setText(
      "instruction",
      tile && way ? `${say.slide(tile, say.ways[way])} ${ARROWS[way]}` : say.done,
    );
    setText("position", `${step} / ${tiles.length}`);
    setText("run", this.playback.isRunning ? say.pause : say.autoplay);
    setText("copy", this.hasCopied ? say.copied : say.copy);
    setText("key", say.keys[this.notation]);
    setOptions(
      "notation",
      NOTATIONS.map((name) => [name, say.notations[name]]),
      this.notation,
    );
    for (const id of ["to-start", "back"]) setEnabled(id, step > 0);
    setEnabled("next", step < tiles.length);
    Object.assign(this.scrub, { max: tiles.length, value: step });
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
