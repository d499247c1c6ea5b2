// Loads one of the page's modules into Node.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const pathOf = (name) => fileURLToPath(new URL(`../../page/${name}`, import.meta.url));

export function load(name) {
  const options = { entryPoints: [pathOf(name)], bundle: true, format: "esm", write: false };
  const [{ text }] = buildSync(options).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
