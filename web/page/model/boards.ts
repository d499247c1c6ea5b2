// The geometry of boards. Reading them and solving them is the package's work.
import type { Board, Metric } from "../../src/index.js";

export type Shape = Pick<Board, "rows" | "cols">;

export interface Pair {
  start: Board;
  goal: Board;
}

/** The parts of a goal that can be solved for. A fringe is the first row and column. */
export const PARTS = ["first-row", "first-fringe"] as const;
export type Part = (typeof PARTS)[number];

/** In a goal, a cell where anything may end. */
const FREE = -1;

/** Up, down, left and right. */
export type Direction = "u" | "d" | "l" | "r";
export const OPPOSITE = { u: "d", d: "u", l: "r", r: "l" } as const;

export function rowsOf({ rows, cols, tiles }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

/** As in an address: 1,2,3/4,5,0. */
export function keyOf(board: Board): string {
  return rowsOf(board).join("/");
}

/** Aligned, with . for the blank. */
export function linesOf(board: Board): string[] {
  const width = String(board.tiles.length - 1).length;
  return rowsOf(board).map((row) =>
    row.map((tile) => String(tile || ".").padStart(width)).join(" "),
  );
}

export function textOf(board: Board): string {
  return linesOf(board).join("\n");
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

export function sameBoard(a: Board, b: Board): boolean {
  return sameShape(a, b) && a.tiles.every((tile, cell) => tile === b.tiles[cell]);
}

/** The goal, with the cells outside that part made free. */
export function partOf(goal: Board, only?: Part): Board {
  const matters = (cell: number) =>
    !only || cell < goal.cols || (only === "first-fringe" && cell % goal.cols === 0);
  return { ...goal, tiles: goal.tiles.map((tile, cell) => (matters(cell) ? tile : FREE)) };
}

export function meets(board: Board, goal: Board): boolean {
  return goal.tiles.every((tile, cell) => tile === FREE || tile === board.tiles[cell]);
}

export function swapped(board: Board, a: number, b: number): Board {
  return { ...board, tiles: board.tiles.map((tile) => (tile === a ? b : tile === b ? a : tile)) };
}

/** The next cell in that direction, if it is on the board. */
export function cellToward(
  { rows, cols }: Shape,
  cell: number,
  way: Direction,
): number | undefined {
  const row = Math.floor(cell / cols) + Number(way === "d") - Number(way === "u");
  const col = (cell % cols) + Number(way === "r") - Number(way === "l");
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}

/** The tile that the blank meets in that direction. */
export function tileToward(board: Board, way: Direction): number | undefined {
  return board.tiles[cellToward(board, board.tiles.indexOf(0), way) ?? -1];
}

/** The blank's steps, grouped into the metric's moves. */
export function movesIn(steps: string, metric: Metric): string[] {
  return metric === "multi" ? (steps.match(/(.)\1*/g) ?? []) : [...steps];
}

/** The board after the blank's steps, which must be legal. */
export function after(board: Board, steps: string): Board {
  const tiles = [...board.tiles];
  let blank = tiles.indexOf(0);
  for (const step of steps) {
    const next = cellToward(board, blank, step as Direction) as number;
    [tiles[blank], tiles[next], blank] = [tiles[next] as number, 0, next];
  }
  return { ...board, tiles };
}

/** For each move, the one tile to push: that which the blank meets last. */
export function tilesPushed(board: Board, moves: readonly string[]): number[] {
  return moves.map((move) => {
    const { tiles } = board;
    board = after(board, move);
    return tiles[board.tiles.indexOf(0)] as number;
  });
}

/** The blank's steps if that tile is pushed; none if it is not in line with the blank. */
export function pushOf({ tiles, cols }: Board, tile: number): string {
  const [to, from] = [tiles.indexOf(tile), tiles.indexOf(0)];
  const down = Math.floor(to / cols) - Math.floor(from / cols);
  const right = (to % cols) - (from % cols);
  if (to < 0 || (down && right)) return "";
  const way = down ? (down > 0 ? "d" : "u") : right > 0 ? "r" : "l";
  return way.repeat(Math.abs(down + right));
}
