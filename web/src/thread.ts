// Performs requests in one worker, so that they all share its tables.
import { moduleBytes, workerUrl } from "./assets.js";
import { importNode, inNode } from "./host.js";
import type { FromWorker, Request, ToWorker, Update } from "./messages.js";
import { JiugongError } from "./types.js";

interface Thread {
  post(message: ToWorker): void;
  end(): void;
  /** An idle worker must not keep Node running. */
  hold(busy: boolean): void;
}

/** Long work that does not run in slices, and so can be stopped only with its thread. */
const UNSLICED: Request["job"][] = ["check", "scramble", "estimate"];

let thread: Thread | undefined;
/** Kept, so that a second engine or a new worker needs no download. */
let bytes: BufferSource | undefined;
let receive: (message: FromWorker) => void = () => undefined;

export async function loadModule(): Promise<BufferSource> {
  return (bytes ??= await moduleBytes().catch((error: unknown) => {
    throw notLoaded(error instanceof Error ? error.message : String(error));
  }));
}

function notLoaded(cause: string): JiugongError {
  return new JiugongError("system", `the solver could not load: ${cause}`, { id: "not-loaded" });
}

async function startWorker(deliver: (message: FromWorker) => void): Promise<Thread> {
  if (inNode) {
    const threads = await importNode<typeof import("node:worker_threads")>("worker_threads");
    // Flags such as --input-type would stop the worker from loading.
    const worker = new threads.Worker(workerUrl(), { execArgv: [] });
    worker.on("message", deliver);
    worker.on("error", (error) => deliver({ error: String(error), code: "system", fatal: true }));
    return {
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  }
  const url = workerUrl();
  // A page that is opened from a file may start only a classic worker.
  const worker = new Worker(url, { type: url.protocol === "blob:" ? "classic" : "module" });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => deliver(data);
  worker.onerror = (event) => {
    const { message, code, id } = notLoaded(event.message || "its worker did not start");
    deliver({ error: message, code, cause: { id }, fatal: true });
  };
  return {
    post: (message) => worker.postMessage(message),
    end: () => worker.terminate(),
    hold: () => undefined,
  };
}

async function startThread(): Promise<Thread> {
  const module = await loadModule();
  const started: Thread = await startWorker((message) => thread === started && receive(message));
  started.post({ module });
  return started;
}

function endThread(): void {
  thread?.end();
  thread = undefined;
}

export async function performInWorker(
  request: Request,
  signal: AbortSignal,
  report: (update: Update) => void,
): Promise<unknown> {
  const worker = (thread ??= await startThread());
  const abort = () => {
    if (!UNSLICED.includes(request.job)) return worker.post("abort");
    endThread();
    receive({ value: null });
  };
  try {
    signal.throwIfAborted();
    signal.addEventListener("abort", abort);
    worker.hold(true);
    return await new Promise((resolve, reject) => {
      receive = (message) => {
        if ("value" in message) return resolve(message.value);
        if (!("error" in message)) return report(message);
        if (message.fatal) endThread();
        reject(new JiugongError(message.code, message.error, message.cause));
      };
      worker.post(request);
    });
  } finally {
    signal.removeEventListener("abort", abort);
    worker.hold(false);
  }
}
