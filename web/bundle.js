// Writes dist/bundled.js: the package as one file, with the worker and the module inside it.
import { buildSync, build } from "esbuild";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const common = { bundle: true, format: "esm", target: "es2022" };

const worker = buildSync({
  ...common,
  entryPoints: [at("src/worker.ts")],
  minify: true,
  write: false,
});
const module = gzipSync(readFileSync(at("dist/jiugong.wasm")), { level: 9 });

await build({
  ...common,
  entryPoints: [at("src/index.ts")],
  outfile: at("dist/bundled.js"),
  absWorkingDir: at("."),
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
    MODULE_GZIP_BASE64: JSON.stringify(module.toString("base64")),
  },
  plugins: [
    {
      name: "inline assets",
      setup: (plugin) =>
        plugin.onResolve({ filter: /\/assets\.js$/ }, () => ({ path: at("src/assets-inline.ts") })),
    },
  ],
});
