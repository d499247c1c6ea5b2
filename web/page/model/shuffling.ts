// Changes of the entry that need a random board.
import { type Board, goalBoard, JiugongError, scramble } from "../../src/index.js";
import { sameShape, type Shape, textOf } from "./boards.js";
import { type Entry, USUAL_GOAL } from "./entry.js";
import { memoryLimit } from "./puzzle.js";
import type { Cause, Reading } from "./reading.js";

const SHUFFLE_SECONDS = 10;

export type Outcome = { change: Partial<Entry> } | { fault: Cause };

/**
 * A valid start of another shape gives way to a random one, and so does a goal that went with it. Other
 * text stays: the user may be on the way to its shape, through the second menu.
 */
export async function resized(entry: Entry, reading: Reading, size: Shape): Promise<Outcome> {
  const { start, goal, goalName } = reading;
  const fits = (board?: Board) => board !== undefined && sameShape(board, size);
  if (!start.board || fits(start.board)) return { change: { size } };
  const name = goalName ?? USUAL_GOAL.name;
  const follows = goalName !== undefined || (goal.board && !goal.fault);
  const target = fits(goal.board)
    ? goal.board
    : await goalBoard({ goal: name, size: [size.rows, size.cols] });
  const random = textOf(await scramble({ goal: target }));
  return {
    change: { size, start: random, goal: follows ? { name } : entry.goal, picture: undefined },
  };
}

export async function shuffled(
  { metric }: Entry,
  { goal: { board: goal } }: Reading,
  distance: number | undefined,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!goal) return { fault: { id: "goal-not-ready", arguments: {} } };
  try {
    const start = await scramble({
      goal,
      distance,
      metric,
      timeLimit: SHUFFLE_SECONDS,
      memoryLimit,
      signal,
    });
    return { change: { start: textOf(start) } };
  } catch (error) {
    if (!(error instanceof JiugongError) || error.code === "system") throw error;
    // Only the reader's errors have identifiers and arguments.
    const farthest = /farthest takes (\d+)/.exec(error.message)?.[1];
    const id =
      error.code === "limit" ? "shuffle-too-slow" : farthest ? "beyond-farthest" : "too-far";
    return { fault: { id, arguments: { distance: distance ?? 0, farthest: farthest ?? "" } } };
  }
}
