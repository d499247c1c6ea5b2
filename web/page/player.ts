// Plays a solution back.
import type { Board } from "../src/index.js";
import { byId, element, liveText, type Pair, swapped } from "./common.js";
import { onLanguage, say } from "./text.js";
import { drawTiles } from "./tiles.js";

const COPIED_MILLISECONDS = 1500;

export class Player {
  private pair?: Pair;
  private boards: Board[] = [];
  private tiles: number[] = [];
  private at = 0;
  private timer?: number;
  private readonly grid = byId("watch-board");
  private readonly scrub = byId<HTMLInputElement>("scrub");
  private readonly speed = byId<HTMLSelectElement>("speed");
  private readonly notation = byId<HTMLSelectElement>("notation");
  private readonly showRun = liveText("run");

  constructor() {
    byId("run").onclick = () => (this.timer === undefined ? this.play() : this.pause());
    byId("back").onclick = () => this.step(-1);
    byId("forward").onclick = () => this.step(1);
    byId("copy").onclick = () => void this.copy();
    this.scrub.oninput = () => this.jump(this.scrub.valueAsNumber);
    this.notation.onchange = () => this.draw();
    onLanguage(() => this.draw());
  }

  /** `tiles` are those that a solution slides, in order. */
  load(pair: Pair, tiles: number[] = []): void {
    let board = pair.start;
    this.pair = pair;
    this.tiles = tiles;
    this.boards = [board, ...tiles.map((tile) => (board = swapped(board, tile, 0)))];
    this.scrub.max = String(tiles.length);
    byId("player").hidden = tiles.length === 0;
    this.jump(0);
  }

  highlight(tiles: number[]): void {
    if (this.pair) drawTiles(this.grid, this.pair.start, this.pair.goal, tiles);
  }

  play(): void {
    if (this.at === this.tiles.length) this.jump(0);
    const wait = () => {
      const milliseconds = 1000 / Number(this.speed.value);
      this.grid.style.setProperty("--slide", `${Math.min(0.85 * milliseconds, 400)}ms`);
      this.timer = window.setTimeout(() => {
        this.at++;
        this.draw();
        if (this.at < this.tiles.length) wait();
        else this.pause();
      }, milliseconds);
    };
    this.showRun(() => say.pause);
    wait();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.showRun(() => say.play);
  }

  private step(by: number): void {
    this.jump(this.at + by);
    byId("stepped").textContent = this.scrub.getAttribute("aria-valuetext");
  }

  private jump(to: number): void {
    this.pause();
    this.at = Math.max(0, Math.min(to, this.tiles.length));
    this.draw();
  }

  /** A word a move, each with what follows it. */
  private words(): string[] {
    if (this.notation.value === "numbers") return this.tiles.map((tile) => `${tile} `);
    const letters = this.notation.value === "blank" ? "udlr" : "DURL";
    return this.tiles.map((tile, index) => {
      const cells = this.boards[index]?.tiles ?? [];
      const offset = cells.indexOf(tile) - cells.indexOf(0);
      return letters.charAt((Math.abs(offset) === 1 ? 2 : 0) + Number(offset > 0));
    });
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.words().join("").trim());
      byId("copy").textContent = say.copied;
      setTimeout(() => (byId("copy").textContent = say.copy), COPIED_MILLISECONDS);
    } catch {
      getSelection()?.selectAllChildren(byId("moves")); // for the user to copy
    }
  }

  private draw(): void {
    const board = this.boards[this.at];
    if (!board || !this.pair) return;
    drawTiles(this.grid, board, this.pair.goal);
    this.scrub.value = String(this.at);
    this.scrub.setAttribute(
      "aria-valuetext",
      say.step(this.at, this.tiles.length, this.tiles[this.at - 1] ?? 0),
    );
    byId("position").textContent = `${this.at} / ${this.tiles.length}`;
    byId("back").setAttribute("aria-disabled", String(this.at === 0));
    byId("forward").setAttribute("aria-disabled", String(this.at === this.tiles.length));
    const words = this.words();
    const last = words[this.at - 1] ?? "";
    const current = element("mark", last.trim());
    const done = element("span", words.slice(0, Math.max(this.at - 1, 0)).join(""), "done");
    byId("moves").replaceChildren(
      done,
      current,
      last.slice(last.trim().length) + words.slice(this.at).join(""),
    );
    // Measuring forces a layout, so it waits for the frame that needs one anyway.
    requestAnimationFrame(
      () => (byId("moves").scrollTop = current.offsetTop - current.offsetHeight),
    );
  }
}
