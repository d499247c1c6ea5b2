// Lays a search tree out, and draws it with a pen: on the screen, or as SVG.
import { linesOf } from "../model/boards.js";
import { pathTo, type SearchTree, type TreeNode } from "./search-tree.js";

const FONT_SIZE = 13;
const LETTER = 0.6 * FONT_SIZE; // the width of one, in a monospace font
const LINE = 15;
const PADDING = 6;
const GAP = { across: 10, down: 34 };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Colours go by the names of the style sheet's variables. */
export type Colour = "ink" | "soft" | "line" | "card" | "well" | "home" | "accent" | "on-accent";

export interface Pen {
  line(x1: number, y1: number, x2: number, y2: number, colour: Colour, width: number): void;
  box(box: Box, fill: Colour, edge: Colour, isDashed: boolean): void;
  /** Centred on the point. Absent where text would be too small to read. */
  text?: (text: string, x: number, y: number, colour: Colour, size: number) => void;
}

export function formatNumber(value: number | null): string {
  return value === null ? "–" : String(Number(value.toFixed(2)));
}

/** An expanded node also has its turn. */
function captionsOf({ g, h, f, expandedAt }: TreeNode, isExpanded = false): string[] {
  const turn = isExpanded ? ` #${expandedAt}` : "";
  return h === null
    ? [`g=${g}${turn}`]
    : [`g=${g} h=${formatNumber(h)}`, `f=${formatNumber(f)}${turn}`];
}

export class Drawing {
  readonly places = new Map<TreeNode, Box>();
  readonly bounds: Box;
  readonly focus?: TreeNode;
  private readonly path: Set<TreeNode>;
  private readonly isOver: boolean;

  constructor(
    private readonly tree: SearchTree,
    private readonly done: number,
  ) {
    const roots = tree.rootsAt(done);
    const sample = roots[0] as TreeNode;
    const lines = linesOf(sample.board);
    const captionLetters = tree.method.heuristic === "euclidean" ? 12 : 9;
    const width = Math.max(lines[0]?.length ?? 0, captionLetters) * LETTER + 2 * PADDING;
    const height = (lines.length + captionsOf(sample).length) * LINE + 2 * PADDING;
    const layouts = roots.map((root) => this.layOut(root));
    const slots = Math.max(...layouts.map(({ leaves }) => leaves));
    const levels = layouts.reduce((sum, { depth }) => sum + depth + 1, 0);
    for (const { columns, leaves } of layouts)
      for (const [node, column] of columns) {
        // The search from the goal grows upward, toward the other.
        const level = node.isBackward ? levels - 1 - node.g : node.g;
        const x = (column + (slots - leaves) / 2) * (width + GAP.across);
        this.places.set(node, { x, y: level * (height + GAP.down), width, height });
      }
    this.bounds = {
      x: -GAP.down,
      y: -GAP.down,
      width: slots * (width + GAP.across) - GAP.across + 2 * GAP.down,
      height: levels * (height + GAP.down) + GAP.down,
    };
    this.focus = tree.focusAt(done);
    this.isOver = done === tree.steps.length && tree.solution !== undefined;
    this.path = new Set(this.isOver ? tree.solution?.path : pathTo(this.focus));
  }

  /** Each leaf has a column, and a parent stands midway above its children. */
  private layOut(root: TreeNode) {
    const columns = new Map<TreeNode, number>();
    let [leaves, depth] = [0, 0];
    const place = (node: TreeNode): number => {
      const below = node.expandedAt <= this.done ? node.children.map(place) : [];
      const column = below.length ? ((below[0] ?? 0) + (below.at(-1) ?? 0)) / 2 : leaves++;
      depth = Math.max(depth, node.g);
      columns.set(node, column);
      return column;
    };
    place(root);
    return { columns, leaves, depth };
  }

  /** Leaves out what lies outside `view`. */
  draw(pen: Pen, view = this.bounds): void {
    const meets = (left: number, top: number, right: number, bottom: number) =>
      right >= view.x &&
      left <= view.x + view.width &&
      bottom >= view.y - GAP.down &&
      top <= view.y + view.height + GAP.down;
    const join = (a: TreeNode, b: TreeNode, label = "") => {
      const [upper, lower] = [a, b]
        .map((node) => this.places.get(node) as Box)
        .sort((p, q) => p.y - q.y) as [Box, Box];
      const [x1, y1, x2, y2] = [
        upper.x + upper.width / 2,
        upper.y + upper.height,
        lower.x + lower.width / 2,
        lower.y,
      ];
      if (!meets(Math.min(x1, x2), y1, Math.max(x1, x2), y2)) return;
      const isOnPath = this.path.has(a) && this.path.has(b);
      pen.line(x1, y1, x2, y2, isOnPath ? "accent" : "soft", isOnPath ? 3 : 1);
      // Beside the child's end of the line, on the side that the line leaves free.
      const [x, y, parentX] = b.isBackward ? [x1, y1 + 8, x2] : [x2, y2 - 8, x1];
      if (label) pen.text?.(label, x + (parentX > x ? -10 : 10), y, "soft", FONT_SIZE - 2);
    };
    for (const node of this.places.keys()) if (node.parent) join(node.parent, node, node.move);
    if (this.isOver && this.tree.meeting) join(...this.tree.meeting);
    for (const [node, box] of this.places)
      if (meets(box.x, box.y, box.x + box.width, box.y + box.height)) this.drawNode(pen, node, box);
  }

  private drawNode(pen: Pen, node: TreeNode, box: Box): void {
    const isExpanded = node.expandedAt <= this.done;
    const isFocus = node === this.focus || (this.isOver && this.tree.meeting?.includes(node));
    const isDropped =
      !isExpanded && !isFocus && (node.fate !== "opened" || node.replacedAt <= this.done);
    const fill = isFocus ? "accent" : isExpanded ? "well" : isDropped ? "card" : "home";
    pen.box(box, fill, this.path.has(node) ? "accent" : "soft", isDropped);
    if (!pen.text) return;
    const colour = isFocus ? "on-accent" : isDropped ? "soft" : "ink";
    const lines = linesOf(node.board);
    [...lines, ...captionsOf(node, isExpanded)].forEach((line, at) => {
      const size = at < lines.length ? FONT_SIZE : FONT_SIZE - 2;
      pen.text?.(line, box.x + box.width / 2, box.y + PADDING + (at + 0.5) * LINE, colour, size);
    });
  }
}
