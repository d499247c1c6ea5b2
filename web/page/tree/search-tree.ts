// A search's first expansions as a tree, and its state after any number of them.
import {
  type Algorithm,
  type Board,
  type Expansion,
  type GoalTest,
  type Heuristic,
  solve,
  type Successor,
} from "../../src/index.js";
import { OPTIONS } from "../../src/library.js";
import { after, keyOf, type Pair } from "../model/boards.js";
import { memoryLimit } from "../model/puzzle.js";

const MOST_NODES = 2000;
const MOST_TILES = 25 * MOST_NODES; // so larger boards get fewer nodes

export interface Method {
  algorithm: Exclude<Algorithm, "auto">;
  heuristic: Heuristic;
  expandOrder: string;
  goalTest: GoalTest;
}

/** Steps count from 1. A step that never comes is Infinity. */
export interface TreeNode {
  board: Board;
  parent?: TreeNode;
  root: TreeNode;
  children: TreeNode[];
  move?: string;
  fate: Successor["fate"];
  isBackward: boolean;
  g: number;
  h: number | null;
  f: number | null;
  /** 0 for a root. */
  generatedAt: number;
  expandedAt: number;
  /** When A* found a shorter path to its board. */
  replacedAt: number;
}

export function usesOption({ algorithm }: Method, option: "heuristic" | "goalTest"): boolean {
  return OPTIONS[option].algorithms.includes(algorithm);
}

export function pathTo(node?: TreeNode): TreeNode[] {
  const path = [];
  for (; node; node = node.parent) path.push(node);
  return path.reverse();
}

export class SearchTree {
  readonly nodes: TreeNode[] = [];
  /** The node of each expansion, and in an iterative search its bound. */
  readonly steps: { node: TreeNode; bound: number | null }[] = [];
  /** Unless only part of the search is here: its length, and the nodes of its path. */
  solution?: { length: number; path: TreeNode[] };
  /** The same board in each tree of a two-way search. */
  meeting?: [TreeNode, TreeNode];
  private root: TreeNode;
  private readonly goalRoot?: TreeNode;
  /** The latest node of each board that went on the frontier, by side. */
  private readonly reached = [new Map<string, TreeNode>(), new Map<string, TreeNode>()] as const;

  private constructor(
    private readonly pair: Pair,
    readonly method: Method,
  ) {
    this.root = this.addNode(pair.start, {});
    if (method.algorithm === "bibfs") this.goalRoot = this.addNode(pair.goal, { isBackward: true });
  }

  /** The pair must be solvable. */
  static async record(pair: Pair, method: Method, outer: AbortSignal): Promise<SearchTree> {
    const tree = new SearchTree(pair, method);
    const most = Math.min(MOST_NODES, MOST_TILES / pair.start.tiles.length);
    const stop = new AbortController();
    outer.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    try {
      const { moves, estimate } = await solve(pair.start, {
        ...method,
        heuristic: usesOption(method, "heuristic") ? method.heuristic : undefined,
        goalTest: usesOption(method, "goalTest") ? method.goalTest : undefined,
        goal: pair.goal,
        timeLimit: Infinity,
        memoryLimit,
        signal: stop.signal,
        onExpansion: (expansion) => {
          if (tree.nodes.length < most) tree.add(expansion);
          else stop.abort();
          return !stop.signal.aborted;
        },
      });
      if (!tree.steps.length) tree.root.h = tree.root.f = estimate;
      if (moves !== null) tree.finish(moves);
    } catch (error) {
      if (outer.aborted || !stop.signal.aborted) throw error;
    }
    return tree;
  }

  get isIterative(): boolean {
    return this.method.algorithm === "iddfs" || this.method.algorithm === "idastar";
  }

  private addNode(board: Board, known: Partial<TreeNode>): TreeNode {
    const { parent } = known;
    const node = {
      board,
      children: [],
      fate: "opened",
      isBackward: parent?.isBackward ?? false,
      g: parent ? parent.g + 1 : 0,
      h: null,
      f: null,
      generatedAt: 0,
      expandedAt: Infinity,
      replacedAt: Infinity,
      ...known,
    } as TreeNode;
    node.root = parent?.root ?? node;
    parent?.children.push(node);
    this.nodes.push(node);
    if (node.fate === "opened" && !this.isIterative) {
      const reached = this.reached[node.isBackward ? 1 : 0];
      const older = reached.get(keyOf(board));
      if (older) older.replacedAt = node.generatedAt;
      reached.set(keyOf(board), node);
    }
    return node;
  }

  private nodeOf({ parent, move, backward }: Expansion): TreeNode {
    if (parent)
      return this.steps[parent - 1]?.node.children.find((child) => child.move === move) as TreeNode;
    if (backward) return this.goalRoot as TreeNode;
    // Each iteration has a tree of its own.
    if (this.root.expandedAt < Infinity) this.root = this.addNode(this.pair.start, {});
    return this.root;
  }

  private add(expansion: Expansion): void {
    const { step, h, f, bound, successors } = expansion;
    const node = Object.assign(this.nodeOf(expansion), { expandedAt: step, h, f });
    this.steps.push({ node, bound });
    // At the bound's own depth a board is tested, but never expanded.
    const isLastLevel = bound !== null && node.g + 2 > bound;
    for (const successor of successors)
      this.addNode(after(node.board, successor.move), {
        ...successor,
        fate: isLastLevel && successor.fate === "opened" ? "cut-off" : successor.fate,
        parent: node,
        generatedAt: step,
      });
  }

  private finish(moves: string): void {
    const last = this.nodes.at(-1);
    const twin =
      this.goalRoot &&
      last?.fate === "goal" &&
      this.reached[last.isBackward ? 0 : 1].get(keyOf(last.board));
    if (twin) this.meeting = [last, twin];
    let end: TreeNode | undefined = this.root;
    for (const move of twin ? "" : moves) end = end?.children.find((child) => child.move === move);
    this.solution = { length: moves.length, path: (this.meeting ?? [end]).flatMap(pathTo) };
  }

  // ---- After `done` expansions ----

  /** The trees in view: in an iterative search, that of the last expansion. */
  rootsAt(done: number): TreeNode[] {
    const root = this.isIterative ? this.steps[done - 1]?.node.root : undefined;
    return [root ?? (this.nodes[0] as TreeNode), ...(this.goalRoot ? [this.goalRoot] : [])];
  }

  /** Whether every solution has an even number of moves. If not, every one has an odd number. */
  get hasEvenLength(): boolean {
    const { start, goal } = this.pair;
    const colours = [start, goal].map(({ tiles, cols }) => {
      const blank = tiles.indexOf(0);
      return (Math.floor(blank / cols) + (blank % cols)) % 2;
    });
    return colours[0] === colours[1];
  }

  /** The node to be expanded next; or at the end, the one that solved it. */
  focusAt(done: number): TreeNode | undefined {
    const next = this.steps[done]?.node;
    if (!next) return this.meeting?.[0] ?? this.solution?.path.at(-1);
    return this.isIterative && !next.parent ? this.rootsAt(done)[0] : next;
  }

  /** In the order in which the algorithm would take them. */
  openAt(done: number): TreeNode[] {
    const { algorithm } = this.method;
    const open = this.nodes.filter(
      (node) =>
        node.fate === "opened" &&
        node.generatedAt <= done &&
        Math.min(node.expandedAt, node.replacedAt) > done,
    );
    const side = this.steps[done]?.node.isBackward;
    const newestFirst = (a: TreeNode, b: TreeNode) => b.generatedAt - a.generatedAt;
    if (algorithm === "dfs") return open.sort(newestFirst);
    if (usesOption(this.method, "heuristic"))
      return open.sort((a, b) => (a.f ?? 0) - (b.f ?? 0) || newestFirst(a, b));
    return open.sort((a, b) => Number(a.isBackward !== side) - Number(b.isBackward !== side));
  }

  /** The latest first. */
  closedAt(done: number): TreeNode[] {
    return this.steps
      .slice(0, done)
      .map(({ node }) => node)
      .filter((node) => node.replacedAt > done)
      .reverse();
  }
}
