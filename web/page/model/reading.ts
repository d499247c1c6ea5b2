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
import { type Entry, LONGEST_SIDE, USUAL_GOAL } from "./entry.js";
import { squareSuggestedBy, type Unfinished, unfinishedAs } from "./unfinished.js";

/** A message of the library's or of the page's, for text/causes.ts to put into words. */
export type Cause = Pick<Message, "id" | "arguments"> & Partial<Message>;

/** One box's text is a board, or is wrong, or is not finished yet. */
export interface BoxReading {
  board?: Board;
  notes?: Cause[];
  fault?: Cause;
  unfinished?: Unfinished;
}

export interface PastedPair extends Pair {
  /** Neither board is named. */
  isAssumed: boolean;
  /** The reader has supplied a blank that was not written. */
  lacksBlank: boolean;
}

export interface Reading {
  start: BoxReading;
  goal: BoxReading;
  /** That of the start; or the one that it seems meant to have; or else the last that it had. */
  shape: Shape;
  /** The goal's, if it has one. */
  goalName?: GoalName;
  /** If the start's box holds a goal too, as the contest's input does. */
  pasted?: PastedPair;
  /** Only for a start that cannot reach its goal: the named goals that it can. */
  otherGoals?: GoalName[];
}

const sizeOf = ({ rows, cols }: Shape) => [rows, cols] as const;

/** The page takes only ordinary boards. Its blank is 0, so no tile can be. */
function forPage({ rows, cols, tiles, blank }: Board): BoxReading {
  if (Math.max(rows, cols) > LONGEST_SIDE)
    return { fault: { id: "too-large-for-page", arguments: { side: LONGEST_SIDE } } };
  if (blank && tiles.includes(0)) return { fault: { id: "zero-tile-on-page", arguments: {} } };
  const numbers = tiles.map((tile) => (tile === blank ? 0 : tile));
  return numbers.every((_, tile) => numbers.includes(tile))
    ? { board: { rows, cols, tiles: numbers } }
    : { fault: { id: "free-cells", arguments: {} } };
}

async function attempt(text: string, shape?: Shape): Promise<BoxReading> {
  const notes: Cause[] = [];
  try {
    const board = await readBoard(text, {
      size: shape && sizeOf(shape),
      onNote: (note) => notes.push(note),
    });
    return { ...forPage(board), notes };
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

/** With a chosen size of 4×4, `1 2 3 0` is an unfinished first row, and not a 2×2 board. */
async function readBox(text: string, chosen?: Shape): Promise<BoxReading> {
  const unfinished = unfinishedAs(text, chosen ?? squareSuggestedBy(text));
  const shaped = chosen && (await attempt(text, chosen));
  if (shaped?.board) return shaped;
  if (chosen && unfinished) return { unfinished };
  const free = await attempt(text);
  // A whole 3×4 list also begins a 4×4 board, but more likely it only lacks its shape.
  const lacksShape = free.fault?.id === "unknown-shape";
  if (free.board || (lacksShape && (!shaped || shaped.fault?.id === "wrong-tile-count")))
    return free;
  return unfinished ? { unfinished } : lacksShape && shaped ? shaped : free;
}

/** What to change in the reading, if the text is one start and its goal. */
async function pairIn(text: string, chosen?: Shape): Promise<Partial<Reading>> {
  const sizes = chosen ? [sizeOf(chosen), undefined] : [undefined];
  const ways = sizes.flatMap((size) => [false, true].map((pairs) => ({ size, pairs })));
  for (const way of ways) {
    let lacksBlank = false;
    const onNote = ({ id }: Message) => (lacksBlank ||= id === "blank-last" || id === "gap");
    const [pair, another] = await readBoards(text, { ...way, onNote }).catch(() => []);
    if (!pair || another) continue;
    if (pair.only ?? pair.label) return { start: { fault: { id: "loose-goal", arguments: {} } } };
    const [start, goal] = [forPage(pair.start), forPage(pair.goal)];
    if (!start.board || !goal.board) return { start: start.board ? goal : start };
    return { pasted: { start: start.board, goal: goal.board, isAssumed: way.pairs, lacksBlank } };
  }
  return {};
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
    const name = "name" in goal ? goal.name : USUAL_GOAL.name;
    return {
      goal: { board: await goalBoard({ goal: name, size: sizeOf(shape) }) },
      goalName: name,
    };
  }
  const box = await readBox(goal.text, shape);
  const { board } = box;
  return {
    goal: box,
    goalName: board && (await namesWhere(board, (named) => sameBoard(named, board)))[0],
  };
}

/** It rejects only if the solver fails. */
export async function read(entry: Entry, lastShape: Shape): Promise<Reading> {
  const start = await readBox(entry.start, entry.size);
  const { rows, cols } = start.board ?? entry.size ?? start.unfinished ?? lastShape;
  const reading: Reading = {
    start,
    shape: { rows, cols },
    ...(await readGoal(entry, { rows, cols })),
  };
  const [from, to] = [start.board, reading.goal.board];
  if (start.fault?.id === "several-boards" || start.fault?.id === "second-board")
    Object.assign(reading, await pairIn(entry.start, entry.size));
  if (!from || !to) return reading;
  const reaches = (goal: Board) => isSolvable(from, { goal, only: entry.only });
  if (!sameShape(from, to))
    reading.goal.fault = {
      id: "shapes-differ",
      arguments: { rows, cols, goal_rows: to.rows, goal_cols: to.cols },
    };
  else if (!(await reaches(to))) reading.otherGoals = await namesWhere(from, reaches);
  return reading;
}
