// Hands requests to one worker in turn, so that they all share its tables.
import { type FromWorker, importNode, inNode, type Request, type ToWorker } from "./messages.js";
import { vet } from "./options.js";
import { JiugongError, type Progress, type SolveOptions } from "./types.js";

interface Thread {
  post(message: ToWorker): void;
  end(): void;
  /** An idle worker must not keep Node running. */
  hold(busy: boolean): void;
}

let thread: Thread | undefined;
let receive: (message: FromWorker) => void = () => undefined;
let queue: Promise<unknown> = Promise.resolve();

async function startThread(): Promise<Thread> {
  const deliver = (message: FromWorker) => thread === started && receive(message);
  const crashed = (error: string) => deliver({ error, code: "system", fatal: true });
  let started: Thread;
  if (inNode) {
    const threads = await importNode<typeof import("node:worker_threads")>("worker_threads");
    // Flags such as --input-type would stop the worker from loading.
    const worker = new threads.Worker(new URL("worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", deliver).on("error", (error) => crashed(String(error)));
    started = {
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  } else {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => deliver(data);
    worker.onerror = (event) => crashed(event.message || "the solver could not be loaded");
    started = {
      post: (message) => worker.postMessage(message),
      end: () => worker.terminate(),
      hold: () => undefined,
    };
  }
  return started;
}

function endThread(): void {
  thread?.end();
  thread = undefined;
}

async function perform(request: Request, { signal, onProgress }: SolveOptions): Promise<unknown> {
  const worker = (thread ??= await startThread());
  // Only solving runs in slices. Other long work can be stopped only with its thread.
  const abort = () => {
    if (request.job !== "check" && request.job !== "scramble") return worker.post("abort");
    endThread();
    receive({ value: null });
  };
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    worker.hold(true);
    return await new Promise((resolve, reject) => {
      receive = (message) => {
        if ("progress" in message)
          return signal?.aborted ? undefined : onProgress?.(message.progress);
        if ("value" in message) return resolve(message.value);
        if (message.fatal) endThread();
        reject(new JiugongError(message.code, message.error));
      };
      worker.post(request);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    worker.hold(false);
  }
}

export async function submit<Answer>(
  request: Omit<Request, "settings">,
  options: SolveOptions,
): Promise<Answer> {
  const { signal: wanted, onProgress: report, ...settings } = options;
  wanted?.throwIfAborted();
  vet({ ...request, settings });
  // The caller may change its boards before their turn comes.
  const copy = structuredClone({ ...request, settings });
  const stop = new AbortController();
  const { signal } = stop;
  const abort = () => stop.abort(wanted?.reason);
  const onProgress = (progress: Progress) => {
    try {
      report?.(progress);
    } catch (error) {
      stop.abort(error);
    }
  };
  const answer = queue.then(() => perform(copy, { signal, onProgress }));
  queue = answer.catch(() => undefined);
  return new Promise<Answer>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    wanted?.addEventListener("abort", abort);
    void (answer as Promise<Answer>)
      .then(resolve, reject)
      .finally(() => wanted?.removeEventListener("abort", abort));
  });
}
