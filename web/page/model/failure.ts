import { JiugongError } from "../../src/index.js";

/** The key of the phrase that says why the solver gave up. */
export type Failure = "notLoaded" | "failed";

export function failureOf(error: unknown): Failure {
  return error instanceof JiugongError && error.id === "not-loaded" ? "notLoaded" : "failed";
}
