// Shows what was understood: the cut tiles in their goal's order, beside the puzzle as it is now. On
// either board, the user may swap two tiles' homes or name another blank.
import { isSolvable } from "../../src/index.js";
import type { Shape } from "../model/boards.js";
import { say } from "../text/language.js";
import { CellGrid } from "../views/cell-grid.js";
import { byId, setText } from "../views/dom.js";
import { type Arrangement, leastCertainSwap, pairOf, setBlank, swapHomes } from "./arrangement.js";

export class Arranger {
  /** Tiles go by their cell on the scrambled board. */
  private picked?: number;
  /** Only while the arrangement is known to be unsolvable. */
  private offer?: [number, number];
  private readonly grids = {
    goal: new CellGrid(byId("arranged"), (home) =>
      this.pick(home === undefined ? home : this.arrangement.homes.indexOf(home)),
    ),
    start: new CellGrid(byId("as-is"), (cell) => this.pick(cell)),
  };

  /** `url` is that of the straightened board. `save` is called after each change of the arrangement. */
  constructor(
    readonly arrangement: Arrangement,
    private readonly shape: Shape,
    readonly url: string,
    private readonly redraw: () => void,
    private readonly save: () => void,
  ) {
    byId("is-blank").onclick = () => this.edit(() => setBlank(arrangement, this.picked as number));
    byId("take-offer").onclick = () => {
      this.edit(() => swapHomes(arrangement, ...(this.offer as [number, number])));
      byId("picture-next").focus();
    };
    this.testIfMatched();
  }

  private get isMatched(): boolean {
    return "costs" in this.arrangement.evidence;
  }

  /** Half of all arrangements are unsolvable, so someone who is still arranging is not told. */
  private testIfMatched(): void {
    if (this.isMatched) void this.test();
  }

  /** Returns false, and offers a swap, if the puzzle cannot be solved. A failing solver says so on the page. */
  async test(): Promise<boolean> {
    const { start, goal } = pairOf(this.arrangement, this.shape);
    const canBeSolved = await isSolvable(start, { goal }).catch(() => true);
    this.offer = canBeSolved ? undefined : leastCertainSwap(this.arrangement);
    this.redraw();
    return canBeSolved;
  }

  private edit(change: () => void): void {
    change();
    this.picked = this.offer = undefined;
    this.save();
    this.redraw();
    this.testIfMatched();
  }

  private pick(cell?: number): void {
    const { picked } = this;
    if (cell !== undefined && picked !== undefined && cell !== picked)
      return this.edit(() => swapHomes(this.arrangement, picked, cell));
    this.picked = cell === picked ? undefined : cell;
    this.redraw();
  }

  private status(): string {
    const { homes, unsure } = this.arrangement;
    if (this.picked !== undefined) return say.pickAnother;
    if (this.isMatched && unsure.length > homes.length / 2) return say.poorMatch;
    if (this.offer) return say.mixedUp;
    if (!this.isMatched) return unsure.length ? say.unsureBlank : "";
    return unsure.length ? say.unsureTiles(unsure.length) : say.allMatched;
  }

  draw(): void {
    const { arrangement, picked, offer } = this;
    const pair = pairOf(arrangement, this.shape);
    const numberOf = (cell: number) => pair.start.tiles[cell] as number;
    for (const name of ["goal", "start"] as const)
      this.grids[name].draw(pair[name], {
        picked: picked === undefined ? picked : numberOf(picked),
        unsure: [...arrangement.unsure, ...(offer ?? [])].map(numberOf),
        sheet: { ...pair.start, url: this.url },
      });
    setText("arrangement-status", this.status());
    byId("is-blank").hidden =
      picked === undefined ||
      (picked === arrangement.blank && !arrangement.unsure.includes(picked));
    byId("take-offer").hidden = !offer || picked !== undefined;
    if (offer)
      setText(
        "take-offer",
        say.swapTiles(...(offer.map(numberOf).sort((a, b) => a - b) as [number, number])),
      );
  }
}
