// What the user has entered, exactly as it was typed; and its form in the page's address.
import type { GoalName } from "../../src/index.js";
import { GOALS } from "../../src/library.js";
import { type Part, PARTS, type Shape } from "./boards.js";

export const LONGEST_SIDE = 10;

export interface Entry {
  start: string;
  /** A goal from the menu, or the text of the goal's box. Empty text stands for the usual goal. */
  goal: { name: GoalName } | { text: string };
  /** Only if the user has chosen one. It shapes a flat list, and tells when more rows are due. */
  size?: Shape;
  /** Unless the whole board is to be solved. */
  only?: Part;
  /** Unless each tile's step counts as a move. */
  metric?: "multi";
  /** The id of the picture that the tiles show. The picture itself stays on the device. */
  picture?: string;
}

export const USUAL_GOAL = { name: "last" } as const;

export const EXAMPLES = {
  easy: { start: "4 1 3\n7 2 6\n. 5 8", goal: USUAL_GOAL },
  contest: { start: "1 3 5\n2 4 6\n7 8 .", goal: { text: "4 6 7\n5 8 1\n2 3 ." } },
  textbook: { start: "2 8 3\n1 6 4\n7 . 5", goal: { name: "snail" } },
  hardest: { start: "8 6 7\n2 5 4\n3 . 1", goal: USUAL_GOAL },
  fifteen: { start: " 2  8  7 11\n 5  .  4 15\n13  9 14  3\n 1 10  6 12", goal: USUAL_GOAL },
} satisfies Record<string, Entry>;

export function addressOf({ start, goal, size, only, metric, picture }: Entry): string {
  const fields = new URLSearchParams({ start, goal: "name" in goal ? goal.name : goal.text });
  if (size) fields.set("size", `${size.rows}x${size.cols}`);
  for (const [name, value] of Object.entries({ only, metric, picture }))
    if (value) fields.set(name, value);
  return `#${fields.toString().replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/** 1,2,3/4,5,0 is easier to read and to change with a line for each row. */
function unfolded(text: string): string {
  const isFolded = /^\d+(,\d+)+(\/\d+(,\d+)+)+$/.test(text);
  return isFolded ? text.replaceAll(",", " ").replaceAll("/", "\n") : text;
}

export function entryAt(address: string): Entry {
  const fields = new URLSearchParams(address.slice(1));
  const goal = fields.get("goal") ?? USUAL_GOAL.name;
  const name = GOALS.find((each) => each === goal);
  const [rows = 0, cols = 0] = (fields.get("size") ?? "").split("x").map(Number);
  const isSide = (side: number) => Number.isInteger(side) && side >= 2 && side <= LONGEST_SIDE;
  return {
    start: unfolded(fields.get("start") ?? EXAMPLES.easy.start),
    goal: name ? { name } : { text: unfolded(goal) },
    size: isSide(rows) && isSide(cols) ? { rows, cols } : undefined,
    only: PARTS.find((part) => part === fields.get("only")),
    metric: fields.get("metric") === "multi" ? "multi" : undefined,
    picture: fields.get("picture") ?? undefined,
  };
}
