// Runs one request at a time, pausing between slices to hear of an abort.
import { Engine } from "./engine.js";
import { type FromWorker, importNode, inNode, type Request, type ToWorker } from "./messages.js";
import { Module } from "./module.js";
import { JiugongError } from "./types.js";

interface Port {
  postMessage(message: FromWorker): void;
  onmessage: ((event: { data: ToWorker }) => void) | null;
}

const engine = Module.load().then((module) => new Engine(module));
let aborted = false;

/** Lets waiting messages in. A browser would slow a chain of timers to 4 ms each. */
function breathe(): Promise<void> {
  return new Promise((resume) => {
    if (inNode) return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

async function serve(port: Port, request: Request): Promise<FromWorker> {
  try {
    const steps = (await engine).run(request);
    for (let step = steps.next(); ; step = aborted ? steps.return(null) : steps.next()) {
      if (step.done) return { value: step.value };
      port.postMessage({ progress: step.value });
      await breathe();
    }
  } catch (error) {
    return error instanceof JiugongError
      ? { error: error.message, code: error.code, fatal: false }
      : { error: String(error), code: "system", fatal: true };
  }
}

function listen(port: Port): void {
  port.onmessage = ({ data }) => {
    aborted = data === "abort";
    if (data !== "abort") void serve(port, data).then((reply) => port.postMessage(reply));
  };
}

engine.catch(() => undefined); // reported with the first request
if (inNode) listen((await importNode<{ parentPort: Port }>("worker_threads")).parentPort);
else listen(self as unknown as Port);
