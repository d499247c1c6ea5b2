// Where the worker and the WebAssembly module come from: the files beside this one.
// For bundlers, assets-inline.ts takes its place.
import { importNode, inNode } from "./host.js";

export function workerUrl(): URL {
  return new URL("worker.js", import.meta.url);
}

export async function moduleBytes(): Promise<BufferSource> {
  const url = new URL("jiugong.wasm", import.meta.url);
  if (inNode)
    return (await importNode<typeof import("node:fs/promises")>("fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} gave the status ${response.status}`);
  return response.arrayBuffer();
}
