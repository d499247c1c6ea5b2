// Makes what tsc does not: the package as one file for bundlers, the site, and the page as one file.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const site = (name) => at(`../build/web/${name}`);

async function bundle(entry, options = {}) {
  const common = {
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minify: true,
    write: false,
  };
  const built = await build({
    ...common,
    absWorkingDir: at("."),
    entryPoints: [entry],
    ...options,
  });
  return built.outputFiles[0].text;
}

const worker = await bundle("src/worker.ts", { format: "iife" });
const module = gzipSync(readFileSync(at("dist/jiugong.wasm")), { level: 9 });

/** Puts the worker and the module inside the script. */
const inline = {
  define: {
    WORKER_SOURCE: JSON.stringify(worker),
    MODULE_GZIP_BASE64: JSON.stringify(module.toString("base64")),
  },
  plugins: [
    {
      name: "inline assets",
      setup: (plugin) =>
        plugin.onResolve({ filter: /\/assets\.js$/ }, () => ({ path: at("src/assets-inline.ts") })),
    },
  ],
};

// Not minified, since that would drop the comments that other bundlers heed.
writeFileSync(at("dist/bundled.js"), await bundle("src/index.ts", { ...inline, minify: false }));

const html = readFileSync(at("page/index.html"), "utf8").replace(/\n\s+/g, "\n");
const style = await bundle("page/style.css");
writeFileSync(site("index.html"), html);
writeFileSync(site("style.css"), style);
writeFileSync(site("page.js"), await bundle("page/main.ts"));
writeFileSync(site("worker.js"), worker);
copyFileSync(at("dist/jiugong.wasm"), site("jiugong.wasm"));

const script = await bundle("page/main.ts", inline);
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; worker-src blob:; img-src data: blob:`;
writeFileSync(
  at("../build/jiugong.html"),
  html
    .replace(/default-src[^"]*/, policy)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
    .replace(/<script [^>]*><\/script>/, () => `<script type="module">${script}</script>`),
);
