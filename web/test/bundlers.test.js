// An app that imports the package, as each bundler builds it for production with no configuration.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, run, tool } from "./installed.js";
import { launch } from "./site.js";

// The first search runs in the worker, and the second on the page's own thread.
const APP = `import { solve } from "jiugong";
const goal = "46758123.";
Promise.all([solve("13524678.", { goal }), solve("123405786", { algorithm: "astar", heuristic: () => 0 })])
  .then((results) => results.map(({ length }) => length).join(" and "), String)
  .then((text) => (globalThis.document ? (document.body.textContent = text) : console.log(text)));`;

const BUILDS = {
  vite: ["build"],
  webpack: ["--mode", "production"],
  esbuild: [
    "src/index.js",
    "--bundle",
    "--minify",
    "--outfile=dist/main.js",
    "--log-level=warning",
  ],
};

function makeApp(name) {
  const app = join(folder, name);
  mkdirSync(join(app, "src"), { recursive: true });
  writeFileSync(join(app, "src/index.js"), APP);
  writeFileSync(
    join(app, "index.html"),
    '<body><script type="module" src="/src/index.js"></script>',
  );
  return app;
}

for (const [bundler, words] of Object.entries(BUILDS))
  test(`an app built by ${bundler} shows 22`, async (t) => {
    const app = makeApp(bundler);
    run(tool(bundler), words, app);
    if (bundler !== "vite")
      writeFileSync(join(app, "dist/index.html"), '<body><script src="main.js"></script>');
    const { browser, origin, close } = await launch(pathToFileURL(join(app, "dist/")));
    t.after(close);
    const page = await browser.newPage();
    await page.goto(origin);
    await page.waitForFunction(() => document.body.innerText);
    assert.equal(await page.innerText("body"), "22 and 2");
  });

test("so does one that is bundled for Node", () => {
  const app = makeApp("server");
  run(tool("esbuild"), [...BUILDS.esbuild, "--platform=node"], app);
  assert.equal(run("node", ["dist/main.js"], app), "22 and 2");
});
