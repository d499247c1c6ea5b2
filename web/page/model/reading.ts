// What an entry means, according to the library's reader.
import {
  type Board,
  goalBoard,
  type GoalName,
  isSolvable,
  JiugongError,
  type Message,
  readBoards,
  readBoard,
} from "../../src/index.js";
import { GOALS } from "../../src/library.js";
import { type Pair, sameBoard, sameShape, type Shape } from "./boards.js";
import { type Entry, LONGEST_SIDE } from "./entry.js";

/** A message of the library's or of the page's, for text/causes.ts to put into words. */
export type Cause = Pick<Message, "id" | "arguments"> & Partial<Message>;

/** One box's text is a board, or is wrong, or is not finished yet. */
export interface BoxReading {
  board?: Board;
  notes?: Cause[];
  fault?: Cause;
  unfinished?: Shape & { missing: number };
}

export interface Reading {
  start: BoxReading;
  goal: BoxReading;
  /** That of the start, or else the one that it seems to be meant to have. */
  shape: Shape;
  /** The goal's, if it has one. */
  goalName?: GoalName;
  /** If the start's box holds a goal too, as the contest's input does. */
  pasted?: Pair;
  /** Only for a start that cannot reach its goal: the named goals that it can. */
  otherGoals?: GoalName[];
}

const sizeOf = ({ rows, cols }: Shape) => [rows, cols] as const;

/** How many tiles are still to come, if the text could be the beginning of such a board. */
function missingFrom(text: string, { rows, cols }: Shape): number | undefined {
  const cells = rows * cols;
  const word = cells <= 10 ? /[\d._]/g : /\d+|[._]/g;
  const lines = text.split(/[\n/]/).filter((line) => line.trim());
  const typed = lines.map((line) => (line.match(word) ?? []).map((tile) => Number(tile) || 0));
  const tiles = typed.flat();
  // The last number may itself be the beginning of a longer one.
  const whole = cells > 10 && /\d$/.test(text) ? tiles.slice(0, -1) : tiles;
  const isSound =
    /^[\d._\s,/]*$/.test(text) &&
    new Set(whole).size === whole.length &&
    tiles.every((tile) => tile < cells);
  const isInRows = typed.every(({ length }, row) =>
    row === typed.length - 1 ? length <= cols : length === cols,
  );
  return isSound && (isInRows || typed.length === 1) && tiles.length < cells
    ? cells - tiles.length
    : undefined;
}

async function attempt(text: string, shape?: Shape): Promise<BoxReading> {
  const notes: Cause[] = [];
  try {
    const board = await readBoard(text, {
      size: shape && sizeOf(shape),
      onNote: (note) => notes.push(note),
    });
    if (Math.max(board.rows, board.cols) <= LONGEST_SIDE) return { board, notes };
    return { fault: { id: "too-large-for-page", arguments: { side: LONGEST_SIDE } } };
  } catch (error) {
    if (!(error instanceof JiugongError) || error.code !== "input") throw error;
    return {
      fault: {
        id: error.id ?? "",
        arguments: error.arguments ?? {},
        message: error.message,
        line: error.line,
      },
    };
  }
}

function unfinishedAs(text: string, shape: Shape): BoxReading | undefined {
  const missing = missingFrom(text, shape);
  return missing === undefined ? undefined : { unfinished: { ...shape, missing } };
}

/** The square that a finished first row suggests. */
function unfinishedSquare(text: string): BoxReading | undefined {
  const side = /^(.*?)[\n/]/.exec(text)?.[1]?.match(/\d+|[._]/g)?.length ?? 0;
  return side > 2 && side <= LONGEST_SIDE
    ? unfinishedAs(text, { rows: side, cols: side })
    : undefined;
}

/** A shape that `isChosen` comes first: to it, 1 2 3 0 is the first row of a 4×4 and no 2×2 board. */
async function readBox(text: string, shape: Shape, isChosen: boolean): Promise<BoxReading> {
  const unfinished = (!isChosen && unfinishedSquare(text)) || unfinishedAs(text, shape);
  const shaped = await attempt(text, shape);
  if (isChosen && shaped.board) return shaped;
  if (isChosen && unfinished) return unfinished;
  const free = await attempt(text);
  if (free.board) return free;
  const onlyLacksShape =
    free.fault?.id === "unknown-shape" && shaped.fault?.id !== "wrong-tile-count";
  return unfinished ?? (onlyLacksShape ? shaped : free);
}

async function pairIn(text: string): Promise<Pair | undefined> {
  for (const pairs of [false, true]) {
    const [pair, another] = await readBoards(text, { pairs }).catch(() => []);
    if (pair && !another && Math.max(pair.start.rows, pair.start.cols) <= LONGEST_SIDE) return pair;
  }
}

async function namesWhere(
  shape: Shape,
  holds: (goal: Board) => boolean | Promise<boolean>,
): Promise<GoalName[]> {
  const names: GoalName[] = [];
  for (const name of GOALS)
    if (await holds(await goalBoard({ goal: name, size: sizeOf(shape) }))) names.push(name);
  return names;
}

async function readGoal(
  { goal }: Entry,
  shape: Shape,
): Promise<Pick<Reading, "goal" | "goalName">> {
  if ("name" in goal || !goal.text.trim()) {
    const name = "name" in goal ? goal.name : "last";
    return {
      goal: { board: await goalBoard({ goal: name, size: sizeOf(shape) }) },
      goalName: name,
    };
  }
  const box = await readBox(goal.text, shape, true);
  const { board } = box;
  return {
    goal: box,
    goalName: board && (await namesWhere(board, (named) => sameBoard(named, board)))[0],
  };
}

/** `lastShape` is that of the reading before. It rejects only if the solver fails. */
export async function read(entry: Entry, lastShape: Shape): Promise<Reading> {
  const start = await readBox(entry.start, entry.size ?? lastShape, entry.size !== undefined);
  const { rows, cols } = start.board ?? entry.size ?? lastShape;
  const reading: Reading = {
    start,
    shape: { rows, cols },
    ...(await readGoal(entry, { rows, cols })),
  };
  const [from, to] = [start.board, reading.goal.board];
  if (start.fault?.id === "several-boards") reading.pasted = await pairIn(entry.start);
  if (!from || !to) return reading;
  if (!sameShape(from, to))
    reading.goal.fault = {
      id: "shapes-differ",
      arguments: { rows, cols, goal_rows: to.rows, goal_cols: to.cols },
    };
  else if (!(await isSolvable(from, { goal: to })))
    reading.otherGoals = await namesWhere(from, (goal) => isSolvable(from, { goal }));
  return reading;
}
