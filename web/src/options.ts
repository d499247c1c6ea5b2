// Refuses options that a function doesn't use or can't read, as the command does.
import type { Request, Settings } from "./messages.js";
import { type Board, JiugongError } from "./types.js";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const text: Rule = ["a string", (value) => typeof value === "string"];
const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const positive: Rule = ["a number above 0", (value) => typeof value === "number" && value > 0];
const board: Rule = [
  "a string, an array or { rows, cols, tiles }",
  (value) => typeof value === "string" || isList(value) || isList((value as Partial<Board>)?.tiles),
];

const RULES: Record<keyof Settings, Rule> = {
  goal: board,
  size: [
    "a side or [rows, cols], from 2 up",
    (value) =>
      isWhole(value, 2) ||
      (Array.isArray(value) && value.length === 2 && value.every((side) => isWhole(side, 2))),
  ],
  notation: text,
  metric: text,
  timeLimit: positive,
  memoryLimit: positive,
  optimal: flag,
  algorithm: text,
  heuristic: text,
  order: text,
  countSolutions: flag,
  seed: ["a whole number", (value) => typeof value === "bigint" || Number.isSafeInteger(value)],
  distance: ["a whole number from 0 up", (value) => isWhole(value, 0)],
  unsolvable: flag,
  fromSolution: text,
};

const ONLY_FOR: Partial<Record<keyof Settings, Request["job"]>> = {
  algorithm: "solve",
  heuristic: "solve",
  order: "solve",
  countSolutions: "solve",
  seed: "scramble",
  distance: "scramble",
  unsolvable: "scramble",
  fromSolution: "scramble",
};

/** C can take it as an int without its wrapping round. */
function isWhole(value: unknown, least: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) < 2 ** 30;
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function refuse(message: string): never {
  throw new JiugongError("input", message);
}

function demand(what: string, value: unknown, [wanted, holds]: Rule): void {
  if (!holds(value)) refuse(`${what} must be ${wanted}`);
}

export function vet({ job, board: start, moves, settings }: Request): void {
  if (job !== "scramble" && job !== "goalBoard") demand("the board", start, board);
  if (job === "check") demand("the moves", moves, text);
  for (const [name, value] of Object.entries(settings) as [keyof Settings, unknown][]) {
    if (value === undefined) continue;
    if (!Object.hasOwn(RULES, name) || (ONLY_FOR[name] ?? job) !== job)
      refuse(`${job} has no option '${name}'`);
    demand(name, value, RULES[name]);
  }
  const { heuristic, algorithm, distance, unsolvable, fromSolution } = settings;
  if (heuristic !== undefined && algorithm !== "astar" && algorithm !== "idastar")
    refuse("heuristic is for the algorithms astar and idastar");
  if (
    [distance, unsolvable || undefined, fromSolution].filter((each) => each !== undefined).length >
    1
  )
    refuse("give only one of distance, unsolvable and fromSolution");
}
