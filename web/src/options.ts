// Refuses options that a function doesn't use or can't read, as the command does.
import { isList } from "./boards.js";
import { type OptionInfo, OPTIONS } from "./library.js";
import type { Callbacks, Request, Settings } from "./messages.js";
import { type Board, JiugongError } from "./types.js";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const text: Rule = ["a string", (value) => typeof value === "string"];
const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const natural: Rule = ["a whole number from 0 up", (value) => isWhole(value, 0)];
const callable: Rule = ["a function", (value) => typeof value === "function"];
const board: Rule = [
  "a string, an array or { rows, cols, tiles }",
  (value) => typeof value === "string" || isList(value) || isList((value as Partial<Board>)?.tiles),
];

const tiles: Rule = [
  "a string or an array of tiles",
  (value) => typeof value === "string" || (Array.isArray(value) && value.every(isCell)),
];

const moves: Rule = [
  "a string or an array of moves",
  (value) => typeof value === "string" || (isList(value) && Array.from(value).every(isCell)),
];

// The library reads it as text, and says what is wrong with it.
const simple: Rule = [
  "a string, a number, true or false",
  (value) => ["string", "number", "boolean"].includes(typeof value),
];

const OWN_RULES: Record<Exclude<keyof Settings, keyof typeof OPTIONS>, Rule> = {
  goal: board,
  size: ["a side or [rows, cols], from 2 up", (value) => isOneOrTwo(value, 2)],
  blank: ["a word or a whole number", isCell],
  skipLines: natural,
  pairs: flag,
  custom: flag,
  notation: text,
  seed: ["a whole number", (value) => typeof value === "bigint" || Number.isSafeInteger(value)],
  count: natural,
  distance: ["a whole number from 0 up, or [least, most]", (value) => isOneOrTwo(value, 0)],
  unsolvable: flag,
  walk: natural,
  fromSolution: moves,
  known: moves,
  format: ["'trace' or 'dot'", (value) => value === "trace" || value === "dot"],
  algorithms: ["an array of names", Array.isArray],
  traceLimit: ["a whole number from 1 up", (value) => isWhole(value, 1)],
};

const ONLY_FOR_SCRAMBLE = ["seed", "count", "distance", "walk", "unsolvable", "fromSolution"];
const SEARCHES = ["solve", "trace", "compare"];
const WITH_LOOSE_GOALS = ["solve", "hint", "check", "isSolvable"];
const NOT_FOR_COMPARE = "algorithm optimal metric order countSolutions notation custom".split(" ");
const ONLY_FOR_TRACE = ["format", "traceLimit"];

function solverOption(name: string): OptionInfo | undefined {
  return Object.hasOwn(OPTIONS, name) ? OPTIONS[name as keyof typeof OPTIONS] : undefined;
}

/** Undefined if the job has no such option. */
function ruleFor(job: Request["job"], name: string): Rule | undefined {
  const option = solverOption(name);
  if (job === "compare" && NOT_FOR_COMPARE.includes(name)) return undefined;
  if (job === "estimate" && name === "heuristic") return text;
  if ((name === "only" || name === "label") && !WITH_LOOSE_GOALS.includes(job)) return undefined;
  if (name === "only") return tiles;
  if (name === "known" && job !== "solve" && job !== "hint") return undefined;
  if (name === "replayOnly" && job !== "check") return undefined;
  if (option?.onlyForSolve && !SEARCHES.includes(job)) return undefined;
  if (option) return simple;
  if (name === "algorithms" && job !== "compare") return undefined;
  if (ONLY_FOR_SCRAMBLE.includes(name) && job !== "scramble") return undefined;
  if (ONLY_FOR_TRACE.includes(name) && job !== "trace") return undefined;
  return Object.hasOwn(OWN_RULES, name) ? OWN_RULES[name as keyof typeof OWN_RULES] : undefined;
}

/** C can take it as an int without its wrapping round. */
function isWhole(value: unknown, least: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) < 2 ** 30;
}

function isOneOrTwo(value: unknown, least: number): boolean {
  const parts: unknown[] = Array.isArray(value) && value.length === 2 ? value : [value];
  return parts.every((part) => isWhole(part, least));
}

function isCell(value: unknown): boolean {
  return typeof value === "string" || Number.isInteger(value);
}

export function refuse(message: string): never {
  throw new JiugongError("input", message);
}

function demand(what: string, value: unknown, [wanted, holds]: Rule): void {
  if (!holds(value)) refuse(`${what} must be ${wanted}`);
}

export function vet(request: Request, callbacks: Callbacks): void {
  const { job, board: start, settings } = request;
  if (!["scramble", "goalBoard", "compare"].includes(job)) demand("the board", start, board);
  if (job === "check" || job === "apply") demand("the moves", request.moves, moves);
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [name, value] of given)
    demand(name, value, ruleFor(job, name) ?? refuse(`${job} has no option '${name}'`));
  if (callbacks.heuristic && job === "estimate") refuse("estimate needs a heuristic's name");
  if (callbacks.onExpansion !== undefined) demand("onExpansion", callbacks.onExpansion, callable);
  const kinds = [
    settings.distance,
    settings.walk,
    settings.unsolvable || undefined,
    settings.fromSolution,
  ];
  if (kinds.filter((each) => each !== undefined).length > 1)
    refuse("give only one of distance, walk, unsolvable and fromSolution");
}
