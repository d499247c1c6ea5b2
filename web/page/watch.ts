// Solves the pair, says how sure the answer is, and hands it to the player.
import { type Board, type Result, solve } from "../src/index.js";
import { byId, Latest, liveText, memoryLimit, type Pair, swapped } from "./common.js";
import { Player } from "./player.js";
import { say } from "./text.js";

/** A quicker search shows only its answer, which saves a frame and a flicker. */
const QUICK_MILLISECONDS = 20;

/** Any two tiles would do. These put one in its place, if that is possible. */
function tilesToSwap({ start, goal }: Pair): [number, number] {
  const cell = start.tiles.findIndex(
    (tile, at) => tile && goal.tiles[at] && tile !== goal.tiles[at],
  );
  return [start.tiles[cell] ?? 1, goal.tiles[cell] ?? 2];
}

export class Watch {
  private pair?: Pair;
  private wanted = false;
  private slow?: number;
  private readonly player = new Player();
  private readonly search = new Latest();
  private readonly showButton = liveText("solve");
  private readonly showVerdict = liveText("verdict");
  private readonly showProgress = liveText("searching");
  private readonly showMend = liveText("mend");

  constructor(private readonly setStart: (board: Board) => void) {
    byId("solve").onclick = () => {
      if (this.search.running) this.rest(() => say.cancelled);
      else this.begin();
    };
    this.rest();
  }

  show(pair?: Pair): void {
    this.pair = pair;
    this.rest();
    this.player.pause();
    byId("player").hidden = true;
    if (pair) this.player.load(pair);
    if (pair && this.wanted) this.begin();
  }

  /** Forgets a click on Solve that came while the boards were not ready. */
  forget(): void {
    this.wanted = false;
  }

  leave(): void {
    this.player.pause();
    if (this.search.running) this.rest(() => say.cancelled);
  }

  private rest(verdict?: () => string): void {
    this.search.stop();
    clearTimeout(this.slow);
    this.showButton(() => say.solve);
    this.showVerdict(verdict);
    this.showProgress();
    byId("mend").hidden = true;
  }

  private begin(): void {
    const { pair } = this;
    this.wanted = !pair;
    if (!pair) return this.rest(() => say.needsBoards);
    this.player.pause();
    this.slow = window.setTimeout(() => {
      this.showVerdict(() => say.searching);
      this.showButton(() => say.cancel);
      this.player.load(pair);
    }, QUICK_MILLISECONDS);
    void this.search.run(
      async (signal) => {
        const result = await solve(pair.start, {
          goal: pair.goal,
          notation: "numbers",
          memoryLimit,
          signal,
          onProgress: ({ lower_bound, nodes }) =>
            this.showProgress(() => say.atLeast(lower_bound ?? 0, nodes.toLocaleString())),
        });
        this.finish(pair, result);
      },
      (cause) => this.rest(() => cause),
    );
  }

  private finish(pair: Pair, { status, length, lower_bound, moves }: Result): void {
    if (status === "unsolvable") return this.offerMend(pair);
    if (length === null) return this.rest(() => say.noAnswer);
    this.rest(() =>
      status === "optimal" ? say.proven(length) : say.unproven(length, lower_bound ?? 0),
    );
    this.player.load(pair, moves ? moves.split(" ").map(Number) : []);
    if (length && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.player.play();
  }

  private offerMend(pair: Pair): void {
    const [a, b] = tilesToSwap(pair);
    this.rest(() => say.unsolvable);
    this.showMend(() => say.mend(a, b));
    this.player.highlight([a, b]);
    byId("mend").hidden = false;
    byId("mend").onclick = () => {
      this.setStart(swapped(pair.start, a, b));
      this.wanted = true;
      byId("solve").focus();
    };
  }
}
