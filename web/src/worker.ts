// Runs one request at a time, pausing between slices to hear of an abort.
import { Engine } from "./engine.js";
import { breathe, importNode, inNode } from "./host.js";
import type { FromWorker, Request, ToWorker } from "./messages.js";
import { Module } from "./module.js";
import { JiugongError } from "./types.js";

interface Port {
  postMessage(message: FromWorker): void;
  onmessage: ((event: { data: ToWorker }) => void) | null;
}

let engine: Promise<Engine>;
let aborted = false;

async function serve(port: Port, request: Request): Promise<FromWorker> {
  try {
    const steps = (await engine).run(request);
    for (let step = steps.next(); ; step = aborted ? steps.return(null) : steps.next()) {
      if (step.done) return { value: step.value };
      port.postMessage(step.value);
      await breathe();
    }
  } catch (error) {
    if (!(error instanceof JiugongError))
      return { error: String(error), code: "system", fatal: true };
    const cause = { id: error.id, arguments: error.arguments, line: error.line };
    return { error: error.message, code: error.code, cause, fatal: false };
  }
}

function listen(port: Port): void {
  port.onmessage = ({ data }) => {
    aborted = data === "abort";
    if (data === "abort") return;
    if ("module" in data) {
      engine = Module.load(data.module).then((module) => new Engine(module));
      engine.catch(() => undefined); // reported with the first request
    } else {
      void serve(port, data).then((reply) => port.postMessage(reply));
    }
  };
}

// No top-level await, which some bundlers refuse in a worker.
if (inNode)
  void importNode<{ parentPort: Port }>("worker_threads").then((node) => listen(node.parentPort));
else listen(self as unknown as Port);
