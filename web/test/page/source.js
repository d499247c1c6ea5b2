// Loads one of the page's modules by itself: into Node, or into a browser.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const pathOf = (name) => fileURLToPath(new URL(`../../page/${name}`, import.meta.url));

const bundle = (name, options) =>
  buildSync({ entryPoints: [pathOf(name)], bundle: true, write: false, ...options }).outputFiles[0]
    .text;

export function load(name) {
  return import(`data:text/javascript,${encodeURIComponent(bundle(name, { format: "esm" }))}`);
}

/** A script that puts the module's exports in `window.loaded`. */
export const scriptOf = (name) => bundle(name, { format: "iife", globalName: "loaded" });
