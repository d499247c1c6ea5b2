// Performs requests in turn: in the worker, or here if the library has to call the caller's code.
import { Engine } from "./engine.js";
import { breathe } from "./host.js";
import type { Callbacks, Request, Update } from "./messages.js";
import { Module } from "./module.js";
import { vet } from "./options.js";
import { loadModule, performInWorker } from "./thread.js";
import type { Custom, SolveOptions } from "./types.js";

let queue: Promise<unknown> = Promise.resolve();
let localEngine: Engine | undefined;

async function performHere(
  request: Request,
  signal: AbortSignal,
  report: (update: Update) => void,
  callbacks: Callbacks,
): Promise<unknown> {
  localEngine ??= new Engine(await Module.load(await loadModule()));
  signal.throwIfAborted();
  const steps = localEngine.run(request, callbacks);
  for (let step = steps.next(); ; step = signal.aborted ? steps.return(null) : steps.next()) {
    if (step.done) return step.value;
    report(step.value);
    await breathe();
  }
}

export async function submit<Answer>(
  given: Omit<Request, "settings">,
  options: Custom<SolveOptions>,
): Promise<Answer> {
  const { signal: wanted, onProgress, onNote, onExpansion, heuristic, ...rest } = options;
  const isOwn = typeof heuristic === "function";
  const callbacks = { onExpansion, heuristic: isOwn ? heuristic : undefined };
  const settings = { ...rest, heuristic: isOwn ? "none" : heuristic } as const;
  wanted?.throwIfAborted();
  vet({ ...given, settings }, callbacks);
  // The caller may change its boards before their turn comes.
  const request = structuredClone({ ...given, settings });
  const stop = new AbortController();
  const { signal } = stop;
  const abort = () => stop.abort(wanted?.reason);
  const report = (update: Update) => {
    try {
      if (signal.aborted) return;
      if (update.note) onNote?.(update.note);
      if (update.progress) onProgress?.(update.progress);
    } catch (error) {
      stop.abort(error);
    }
  };
  const perform = isOwn || onExpansion ? performHere : performInWorker;
  const answer = queue.then(() => perform(request, signal, report, callbacks));
  queue = answer.catch(() => undefined);
  return new Promise<Answer>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    wanted?.addEventListener("abort", abort);
    void (answer as Promise<Answer>)
      .then(resolve, reject)
      .finally(() => wanted?.removeEventListener("abort", abort));
  });
}
