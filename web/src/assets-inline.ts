// The same as assets.ts, from text inside the script. Bundlers disagree on how to find a worker
// and a module, and esbuild finds neither. ../bundle.js fills in the two constants.
import { inNode } from "./host.js";

declare const WORKER_SOURCE: string;
declare const MODULE_GZIP_BASE64: string;

let url: URL | undefined;

export function workerUrl(): URL {
  return (url ??= new URL(
    inNode
      ? `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`
      : URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
  ));
}

export function moduleBytes(): Promise<BufferSource> {
  const packed = Uint8Array.from(atob(MODULE_GZIP_BASE64), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
