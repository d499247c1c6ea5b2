// Steps through a textbook search, with its tree and its lists.
import type { GoalTest, Heuristic } from "../../src/index.js";
import { GOAL_TESTS } from "../../src/library.js";
import { type Direction, rowsOf } from "../model/boards.js";
import type { Model } from "../model/model.js";
import { recall, remember } from "../model/storage.js";
import { say } from "../text/language.js";
import { figure, Picture } from "../tree/picture.js";
import { reasonAt } from "../tree/reason.js";
import { heeds, type Method, pathTo, SearchTree, type TreeNode } from "../tree/search-tree.js";
import { svgOf } from "../tree/svg.js";
import { Viewport } from "../tree/viewport.js";
import {
  byId,
  changeDetector,
  element,
  onChoice,
  setEnabled,
  setOptions,
  setText,
  Ticker,
} from "./dom.js";

const ALGORITHMS: Method["algorithm"][] = [
  "bfs",
  "ucs",
  "dfs",
  "iddfs",
  "bibfs",
  "greedy",
  "astar",
  "idastar",
];
const HEURISTICS: Heuristic[] = ["none", "hamming", "euclidean", "manhattan", "linear-conflict"];
const USUAL_METHOD: Method = {
  algorithm: "astar",
  heuristic: "manhattan",
  expandOrder: "udlr",
  goalTest: "auto",
};
const LISTED_BOARDS = 40;

function orders(letters: string): string[] {
  return letters.length < 2
    ? [letters]
    : [...letters].flatMap((first) =>
        orders(letters.replace(first, "")).map((rest) => first + rest),
      );
}

export class Learn {
  private method = recall<Method>("sessionStorage", "method") ?? USUAL_METHOD;
  private tree?: SearchTree;
  private hasFailed = false;
  /** How many expansions have been made. */
  private done = 0;
  private picture?: Picture;
  private recording = new AbortController();
  private readonly playback = new Ticker();
  private readonly viewport = new Viewport(byId<HTMLCanvasElement>("tree"));
  private readonly searchChanged = changeDetector();
  private readonly stepChanged = changeDetector();
  private readonly scrub = byId<HTMLInputElement>("learn-scrub");

  constructor(private readonly model: Model) {
    const choose = (change: Partial<Method>) => {
      remember("sessionStorage", "method", (this.method = { ...this.method, ...change }));
      model.changed();
    };
    onChoice<Method["algorithm"]>("learn-algorithm", (algorithm) => choose({ algorithm }));
    onChoice<Heuristic>("learn-heuristic", (heuristic) => choose({ heuristic }));
    onChoice("learn-order", (expandOrder) => choose({ expandOrder }));
    onChoice<GoalTest>("learn-goal-test", (goalTest) => choose({ goalTest }));
    byId("learn-to-start").onclick = () => this.jump(0);
    byId("learn-back").onclick = () => this.jump(this.done - 1);
    byId("learn-next").onclick = () => this.jump(this.done + 1);
    byId("learn-to-end").onclick = () => this.jump(Infinity);
    byId("learn-run").onclick = () =>
      this.playback.isRunning ? this.jump(this.done) : this.play();
    this.scrub.oninput = () => this.jump(this.scrub.valueAsNumber);
    byId("zoom-in").onclick = () => this.viewport.zoom(3 / 2);
    byId("zoom-out").onclick = () => this.viewport.zoom(2 / 3);
    byId("zoom-whole").onclick = () => this.viewport.reset("whole");
    byId("save-tree").onclick = () => this.save();
    byId("project").hidden = !document.fullscreenEnabled;
    byId("project").onclick = () =>
      void (
        document.fullscreenElement ? document.exitFullscreen() : byId("lesson").requestFullscreen()
      ).catch(() => undefined);
  }

  private get steps(): number {
    return this.tree?.steps.length ?? 0;
  }

  private jump(to: number): void {
    this.playback.stop();
    this.done = Math.max(0, Math.min(to, this.steps));
    this.model.changed();
  }

  private play(): void {
    this.jump(this.done % this.steps || 0);
    this.playback.start(
      () => 1000 / Number(byId<HTMLSelectElement>("learn-speed").value),
      () => {
        this.model.changed();
        return this.model.tab === "learn" && this.done < this.steps && ++this.done < this.steps;
      },
    );
  }

  private save(): void {
    if (!this.picture) return;
    const svg = svgOf(this.picture, `${say.algorithms[this.method.algorithm]}: ${this.caption()}`);
    const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    Object.assign(element("a"), {
      href,
      download: `${this.method.algorithm}-${this.done}.svg`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Records the search anew whenever the puzzle or the method has changed. */
  update(): void {
    const { model, method } = this;
    const puzzle = model.isUnsolvable ? undefined : model.puzzle;
    if (!this.searchChanged(puzzle, method)) return;
    this.recording.abort();
    const { signal } = (this.recording = new AbortController());
    [this.tree, this.picture, this.hasFailed] = [undefined, undefined, false];
    this.jump(0);
    this.viewport.reset("auto");
    if (puzzle)
      void SearchTree.record(puzzle, method, signal)
        .then(
          (tree) => signal.aborted || (this.tree = tree),
          () => (this.hasFailed = !signal.aborted),
        )
        .then(model.changed);
  }

  private caption(): string {
    const { tree, picture } = this;
    if (!tree || !picture) return "";
    const partial = tree.solution ? "" : say.onlyPart(this.steps);
    return say.sentences(say.treeSize(this.done, picture.places.size), partial);
  }

  draw(): void {
    const { model, method, tree, done } = this;
    const spell = (order: string) =>
      [...order].map((way) => say.ways[way as Direction]).join(say.comma);
    setOptions(
      "learn-algorithm",
      ALGORITHMS.map((name) => [name, say.algorithms[name]]),
      method.algorithm,
    );
    setOptions(
      "learn-heuristic",
      HEURISTICS.map((name) => [name, say.heuristics[name]]),
      method.heuristic,
    );
    setOptions(
      "learn-order",
      orders("udlr").map((order) => [order, spell(order)]),
      method.expandOrder,
    );
    setOptions(
      "learn-goal-test",
      GOAL_TESTS.map((name) => [name, say.goalTests[name]]),
      method.goalTest,
    );
    byId<HTMLSelectElement>("learn-heuristic").disabled = !heeds(method, "heuristic");
    byId<HTMLSelectElement>("learn-goal-test").disabled = !heeds(method, "goalTest");
    setText("learn-run", this.playback.isRunning ? say.pause : say.autoplay);
    byId("lesson").classList.toggle("waiting", !tree);
    this.viewport.paintSoon(); // the theme may have changed
    if (!tree) {
      const obstacle = !model.puzzle
        ? say.needsBoards
        : model.isUnsolvable
          ? say.sentences(say.unsolvable, say.remediesInWatch)
          : "";
      return setText("reason", obstacle || (this.hasFailed ? say.failed : say.searching));
    }
    if (this.stepChanged(tree, done, say)) this.drawStep(tree);
  }

  private drawStep(tree: SearchTree): void {
    const { done, steps } = this;
    this.viewport.show((this.picture = new Picture(tree, done)));
    setText("reason", reasonAt(tree, done));
    setText("tree-caption", this.caption());
    setText("learn-position", `${done} / ${steps}`);
    Object.assign(this.scrub, { max: steps, value: done });
    for (const id of ["learn-to-start", "learn-back"]) setEnabled(id, done > 0);
    for (const id of ["learn-to-end", "learn-next"]) setEnabled(id, done < steps);
    // An iterative search remembers only the path that it is on.
    byId("closed").hidden = tree.isIterative;
    if (tree.isIterative)
      return this.drawList("open", say.currentPath, pathTo(tree.focusAt(done)).reverse());
    this.drawList("open", say.openList, tree.openAt(done));
    this.drawList("closed", say.closedList, tree.closedAt(done));
  }

  private drawList(id: string, title: (count: number) => string, nodes: TreeNode[]): void {
    const rows = nodes.slice(0, LISTED_BOARDS).map((node) => {
      const board = rowsOf(node.board)
        .map((row) => row.map((tile) => tile || ".").join("\u00a0"))
        .join(" / ");
      const side = node.isBackward ? ` ${say.goalSide}` : "";
      const row = element("tr", "", node === this.picture?.focus ? "current" : "");
      row.append(
        ...[board + side, ...[node.g, node.h, node.h === null ? null : node.f].map(figure)].map(
          (text) => element("td", text),
        ),
      );
      return row;
    });
    const unlisted = nodes.length - rows.length;
    if (unlisted) rows.push(element("tr", "", "excuse"));
    if (unlisted)
      rows.at(-1)?.append(Object.assign(element("td", say.andMore(unlisted)), { colSpan: 4 }));
    setText(`${id}-title`, title(nodes.length));
    byId(`${id}-rows`).replaceChildren(...rows);
  }
}
