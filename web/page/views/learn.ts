// Steps through a textbook search, with its tree and its lists.
import type { GoalTest, Heuristic } from "../../src/index.js";
import { GOAL_TESTS } from "../../src/library.js";
import { type Direction, rowsOf } from "../model/boards.js";
import { type Failure, failureOf } from "../model/failure.js";
import type { Model } from "../model/model.js";
import { recall, remember } from "../model/storage.js";
import { say } from "../text/language.js";
import { formatNumber, Drawing } from "../tree/drawing.js";
import { reasonAt } from "../tree/reason.js";
import { usesOption, type Method, pathTo, SearchTree, type TreeNode } from "../tree/search-tree.js";
import { svgOf } from "../tree/svg.js";
import { Viewport, ZOOM_STEP } from "../tree/viewport.js";
import {
  byId,
  changeDetector,
  element,
  labelled,
  onChoice,
  setEnabled,
  setOptions,
  setText,
} from "./dom.js";
import { Stepper } from "./stepper.js";
import { textbookObstacleIn } from "./verdict.js";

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

const ORDERS = orders("udlr");

export class Learn {
  private method = recall<Method>("sessionStorage", "method") ?? USUAL_METHOD;
  private tree?: SearchTree;
  private failure?: Failure;
  /** How many expansions have been made. */
  private done = 0;
  private drawing?: Drawing;
  private recording = new AbortController();
  private readonly stepper: Stepper;
  private readonly viewport = new Viewport(byId<HTMLCanvasElement>("tree"));
  private readonly searchChanged = changeDetector();
  private readonly stepChanged = changeDetector();

  constructor(private readonly model: Model) {
    const choose = (change: Partial<Method>) => {
      remember("sessionStorage", "method", (this.method = { ...this.method, ...change }));
      model.changed();
    };
    onChoice<Method["algorithm"]>("learn-algorithm", (algorithm) => choose({ algorithm }));
    onChoice<Heuristic>("learn-heuristic", (heuristic) => choose({ heuristic }));
    onChoice("learn-order", (expandOrder) => choose({ expandOrder }));
    onChoice<GoalTest>("learn-goal-test", (goalTest) => choose({ goalTest }));
    this.stepper = new Stepper(model, "learn", {
      get: () => this.done,
      set: (done) => (this.done = done),
    });
    byId("learn-to-end").onclick = () => this.stepper.jump(Infinity);
    byId("zoom-in").onclick = () => this.viewport.zoom(ZOOM_STEP);
    byId("zoom-out").onclick = () => this.viewport.zoom(1 / ZOOM_STEP);
    byId("zoom-whole").onclick = () => this.viewport.reset("whole");
    byId("save-tree").onclick = () => this.save();
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("full-screen").onclick = () =>
      void (
        document.fullscreenElement ? document.exitFullscreen() : byId("lesson").requestFullscreen()
      ).catch(() => undefined);
    document.addEventListener("fullscreenchange", model.changed);
    // After a failure, opening the tab again tries again.
    byId("tab-learn").addEventListener("click", () => this.failure && choose({}));
  }

  press(event: KeyboardEvent): void {
    this.stepper.press(event);
  }

  private get steps(): number {
    return this.tree?.steps.length ?? 0;
  }

  private save(): void {
    if (!this.drawing) return;
    const svg = svgOf(this.drawing, `${say.algorithms[this.method.algorithm]}: ${this.caption()}`);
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
    const puzzle = textbookObstacleIn(model) ? undefined : model.puzzle;
    if (!this.searchChanged(puzzle, method)) return;
    this.recording.abort();
    const { signal } = (this.recording = new AbortController());
    this.tree = this.drawing = this.failure = undefined;
    this.stepper.jump(0);
    this.viewport.reset("auto");
    if (puzzle)
      void SearchTree.record(puzzle, method, signal)
        .then(
          (tree) => signal.aborted || (this.tree = tree),
          (error) => signal.aborted || (this.failure = failureOf(error)),
        )
        .then(model.changed);
  }

  private caption(): string {
    const { tree, drawing } = this;
    if (!tree || !drawing) return "";
    const partial = tree.solution ? "" : say.onlyPart(this.steps);
    return say.sentences(say.treeSize(this.done, drawing.places.size), partial);
  }

  draw(): void {
    const { model, method, tree, done } = this;
    const spell = (order: string) =>
      [...order].map((way) => say.ways[way as Direction]).join(say.comma);
    setOptions("learn-algorithm", labelled(ALGORITHMS, say.algorithms), method.algorithm);
    setOptions("learn-heuristic", labelled(HEURISTICS, say.heuristics), method.heuristic);
    setOptions(
      "learn-order",
      ORDERS.map((order) => [order, spell(order)]),
      method.expandOrder,
    );
    setOptions("learn-goal-test", labelled(GOAL_TESTS, say.goalTests), method.goalTest);
    byId<HTMLSelectElement>("learn-heuristic").disabled = !usesOption(method, "heuristic");
    byId<HTMLSelectElement>("learn-goal-test").disabled = !usesOption(method, "goalTest");
    setText("full-screen", document.fullscreenElement ? say.leaveFullScreen : say.fullScreen);
    this.stepper.draw(this.steps);
    byId("lesson").classList.toggle("waiting", !tree);
    this.viewport.paintSoon(); // the theme may have changed
    if (!tree)
      return setText("reason", textbookObstacleIn(model) || say[this.failure ?? "searching"]);
    if (this.stepChanged(tree, done, say)) this.drawStep(tree);
  }

  private drawStep(tree: SearchTree): void {
    const { done, steps } = this;
    this.viewport.show((this.drawing = new Drawing(tree, done)));
    setText("reason", reasonAt(tree, done));
    setText("tree-caption", this.caption());
    setEnabled("learn-to-end", done < steps);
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
      const row = element("tr", "", node === this.drawing?.focus ? "current" : "");
      row.append(
        ...[
          board + side,
          ...[node.g, node.h, node.h === null ? null : node.f].map(formatNumber),
        ].map((text) => element("td", text)),
      );
      return row;
    });
    const unlisted = nodes.length - rows.length;
    if (unlisted) {
      const remark = element("tr", "", "remark");
      remark.append(Object.assign(element("td", say.andMore(unlisted)), { colSpan: 4 }));
      rows.push(remark);
    }
    setText(`${id}-title`, title(nodes.length));
    byId(`${id}-rows`).replaceChildren(...rows);
  }
}
