// The puzzle in the user's own hands, with a hint after every move.
import { type Board, hint } from "../src/index.js";
import {
  byId,
  cellToward,
  Latest,
  liveText,
  memoryLimit,
  type Pair,
  sameBoard,
  swapped,
} from "./common.js";
import { onLanguage, say } from "./text.js";
import { drawTiles } from "./tiles.js";

const HINT_SECONDS = 0.6;

/** A way to the goal, as the tiles to slide, and the best first ones. */
interface Advice {
  tiles: number[];
  next: number[];
  proven: boolean;
}

export class Play {
  private pair?: Pair;
  private history: Board[] = [];
  private advice?: Advice;
  private unsolvable = false;
  private ready = false;
  private readonly asking = new Latest();
  private readonly grid = byId("play-board");
  private readonly showHint = byId<HTMLInputElement>("show-hint");
  private readonly showStatus = liveText("play-status");

  constructor() {
    this.grid.onclick = ({ target }) =>
      target !== this.grid && this.slide(Number((target as HTMLElement).textContent));
    this.grid.onkeydown = (event) => {
      const board = this.history.at(-1);
      if (!board || !event.key.startsWith("Arrow")) return;
      event.preventDefault();
      const tile = board.tiles[cellToward(board, board.tiles.indexOf(0), event.key, -1) ?? -1];
      if (tile) this.slide(tile);
    };
    byId("undo").onclick = () => this.goBackTo(this.history.length - 1);
    byId("restart").onclick = () => this.goBackTo(1);
    this.showHint.onchange = () => this.draw();
    onLanguage(() => this.draw());
  }

  show(pair?: Pair): void {
    // The game waits while the boards are being changed, since they may turn out the same.
    this.ready = pair !== undefined;
    this.grid.inert = !this.ready;
    if (pair && pair !== this.pair) {
      this.pair = pair;
      this.history = [pair.start];
      this.advice = undefined;
      this.unsolvable = false;
    }
    this.update();
  }

  leave(): void {
    this.asking.stop();
  }

  private goBackTo(length: number): void {
    this.history.splice(Math.max(length, 1));
    this.advice = undefined;
    this.update();
  }

  /** Slides the tile, and any between it and the blank, if they are in line. */
  private slide(wanted: number): void {
    let board = this.history.at(-1);
    if (!board) return;
    const [from, blank, { cols }] = [board.tiles.indexOf(wanted), board.tiles.indexOf(0), board];
    const sameRow = Math.floor(from / cols) === Math.floor(blank / cols);
    if (!sameRow && from % cols !== blank % cols) return;
    const step = Math.sign(from - blank) * (sameRow ? 1 : cols);
    for (let cell = blank + step; cell !== from + step; cell += step) {
      const tile: number = board.tiles[cell] ?? 0;
      this.history.push((board = swapped(board, tile, 0)));
      // Following the advice leaves the rest of it true, so there is no wait.
      const rest = this.advice?.tiles[0] === tile ? this.advice.tiles.slice(1) : undefined;
      this.advice = rest && {
        tiles: rest,
        next: rest.slice(0, 1),
        proven: this.advice?.proven ?? false,
      };
    }
    this.update();
  }

  private update(): void {
    const board = this.history.at(-1);
    const goal = this.pair?.goal;
    this.asking.stop();
    this.draw();
    if (!board || !goal || !this.ready) return;
    void this.asking.run(
      async (signal) => {
        const found = await hint(board, {
          goal,
          notation: "numbers",
          timeLimit: HINT_SECONDS,
          memoryLimit,
          signal,
        });
        const proven = found.status === "optimal";
        this.unsolvable = found.status === "unsolvable";
        // An unproven answer may be longer than the one in hand, which would lead in circles.
        if (
          found.moves &&
          (proven || (found.length ?? 0) < (this.advice?.tiles.length ?? Infinity))
        )
          this.advice = {
            tiles: found.moves.split(" ").map(Number),
            next: (found.next ?? []).map(Number),
            proven,
          };
        this.draw();
      },
      (cause) => this.showStatus(() => cause),
    );
  }

  private draw(): void {
    const board = this.history.at(-1);
    const { advice, pair } = this;
    if (!board || !pair || !this.ready) return this.showStatus(() => say.needsBoards);
    const made = this.history.length - 1;
    const hinted = this.showHint.checked && advice ? advice.next : [];
    drawTiles(this.grid, board, pair.goal, hinted);
    byId("undo").setAttribute("aria-disabled", String(!made));
    this.showStatus(() => {
      if (sameBoard(board, pair.goal)) return say.won(made);
      if (this.unsolvable) return `${say.unsolvable} ${say.mendInWatch}`;
      const left = advice ? say.left(advice.tiles.length, advice.proven) : "";
      return `${say.made(made)} ${left} ${hinted.length ? say.hint(hinted) : ""}`.trim();
    });
  }
}
