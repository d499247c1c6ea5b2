// What passes between the caller's thread and the worker.
import type { BoardInput, ErrorCode, Progress, ScrambleOptions, TraceOptions } from "./types.js";

export type Settings = Omit<TraceOptions & ScrambleOptions, "signal" | "onProgress">;

export interface Request {
  job: "solve" | "trace" | "hint" | "check" | "scramble" | "isSolvable" | "readBoard" | "goalBoard";
  board?: BoardInput;
  moves?: string;
  settings: Settings;
}

export type ToWorker = Request | "abort";
export type FromWorker =
  { progress: Progress } | { value: unknown } | { error: string; code: ErrorCode; fatal: boolean };

export const inNode = typeof process === "object" && "node" in (process.versions ?? {});

/** Hides Node's modules from bundlers, which would try to resolve them for a browser. */
export function importNode<Module>(name: string): Promise<Module> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`) as Promise<Module>;
}
