// The package as a user gets it: packed, and installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const web = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "jiugong-"));
const run = (program, words, cwd = folder) =>
  execFileSync(program, words, { cwd, encoding: "utf8" }).trim();
const native = (...words) =>
  spawnSync(join(web, "../build/jiugong"), [...words, "--no-cache"], {
    encoding: "utf8",
  }).stdout.trim();
let jiugong;

before(async () => {
  const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder], web);
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  run("npm", ["install", "--offline", "--silent", `./${tarball}`]);
  writeFileSync(join(folder, "user.js"), 'export * from "jiugong";');
  jiugong = await import(pathToFileURL(join(folder, "user.js")));
});
after(() => rmSync(folder, { recursive: true }));

test("a script solves a board and then exits by itself", () => {
  const script =
    'import { solve } from "jiugong"; console.log(`${(await solve("13524678.", { goal: "46758123." })).length}`)';
  assert.equal(run("node", ["--input-type=module", "-e", script]), "22");
});

test("its types serve a strict project", () => {
  writeFileSync(
    join(folder, "typed.ts"),
    'import { solve } from "jiugong"; export const n: number | null = (await solve([[1, 2], [0, 3]])).length;',
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(join(web, "node_modules/.bin/tsc"), [...flags, "typed.ts"]), "");
});

test("seeded scrambles and their lengths are the native build's", async () => {
  for (const size of [
    [3, 3],
    [2, 5],
    [3, 4],
    [4, 4],
  ]) {
    const lines = [];
    const lengths = [];
    for (let seed = 1; seed <= 6; seed++) {
      const board = await jiugong.scramble({ size, seed, goal: "snail" });
      lines.push(
        native("scramble", "--size", size.join("x"), "--seed", `${seed}`, "--goal", "snail"),
      );
      assert.deepEqual(board, await jiugong.readBoard(lines.at(-1)));
      const result = await jiugong.solve(board, { goal: "snail" });
      assert.equal(result.status, "optimal");
      lengths.push(result.length);
    }
    assert.equal(
      lengths.join("\n"),
      native("solve", ...lines, "--goal", "snail", "--format", "length"),
    );
  }
});

test("answers have the command's fields", async () => {
  const vary = { source: 0, line: 0, seconds: 0, nodes: 0, peak_stored: 0 };
  const same = (answer, ...words) =>
    assert.deepEqual(
      { ...answer, ...vary },
      { ...JSON.parse(native(...words, "--format", "json")), ...vary },
    );
  same(
    await jiugong.solve("647850321", { countSolutions: true, order: "dlru" }),
    "solve",
    "647850321",
    "--count-solutions",
    "--order",
    "dlru",
  );
  same(await jiugong.solve([2, 1, 3, 0]), "solve", "21/30");
  same(await jiugong.hint("21/30"), "hint", "21/30");
  same(
    await jiugong.hint("012453786", { metric: "multi", notation: "tile" }),
    "hint",
    "012453786",
    "--metric",
    "multi",
    "--notation",
    "tile",
  );
  same(await jiugong.check("012453786", "rdurdd"), "check", "012453786", "rdurdd");
  same(await jiugong.check("123406758", "UL"), "check", "123406758", "UL");
  assert.equal(await jiugong.isSolvable("134802765"), false);
  assert.equal(await jiugong.isSolvable("134802765", { goal: "snail" }), true);
});

test("textbook searches and their traces are the command's", async () => {
  const late = { goal: "first", algorithm: "dfs", goalTest: "late" };
  const { length, expanded, max_depth } = await jiugong.solve("618402735", late);
  assert.deepEqual([length, expanded, max_depth], [46142, 51015, 46142]);
  const options = { algorithm: "astar", heuristic: "euclidean", weight: 1.5, expandOrder: "rldu" };
  const words = "--algorithm astar --heuristic euclidean --weight 1.5 --expand-order rldu";
  for (const format of ["trace", "dot"])
    assert.equal(
      (await jiugong.trace("647850321", { ...options, format, traceLimit: 30 })).trim(),
      native(
        "solve",
        "647850321",
        ...words.split(" "),
        "--trace-limit=30",
        "--format",
        format,
      ).trim(),
    );
});

test("errors name their cause", async () => {
  const refused = (promise, message) =>
    assert.rejects(promise, { name: "JiugongError", code: "input", message });
  await refused(jiugong.solve("123455780"), /tile 5 appears twice/);
  await refused(jiugong.solve("123456780", { goal: "123/450" }), /3x3 but the goal is 2x3/);
  await refused(jiugong.solve("123456780", { algorithm: "bogo" }), /one of auto/);
  await refused(jiugong.check("123456780", "R99999999999"), /repeat count/);
  await refused(jiugong.scramble(), /give the size/);
  await refused(jiugong.solve("283104765", { target: "snail" }), /no option 'target'/);
  await refused(jiugong.solve("283104765", { heuristic: "hamming" }), /astar, idastar and greedy/);
  await refused(jiugong.solve("283104765", { algorithm: "dfs", optimal: true }), /cannot prove/);
  await refused(jiugong.solve("283104765", { algorithm: "astar", weight: 0.5 }), /from 1 to/);
  await refused(jiugong.trace("283104765", {}), /needs an algorithm/);
  await refused(jiugong.solve("283104765", { size: null }), /size must be/);
  await refused(jiugong.solve("283104765", { timeLimit: 0 }), /above 0/);
  await refused(jiugong.check("283104765"), /moves must be a string/);
  await refused(jiugong.readBoard([1, 2, 3, 4, 5, 6, 7, 8, 0, 5]), /10 numbers/);
});

test("a call keeps the board that it was given, and its answer can be passed back", async () => {
  const tiles = [1, 2, 3, 0, 4, 5];
  const asked = jiugong.solve({ rows: 2, cols: 3, tiles });
  tiles.reverse();
  const { rows, cols, start, goal, moves } = await asked;
  assert.equal(moves, "rr");
  assert.equal((await jiugong.check({ rows, cols, tiles: start }, moves, { goal })).solved, true);
});

test("a progress function that throws rejects its call", async () => {
  const onProgress = () => {
    throw new Error("enough");
  };
  await assert.rejects(jiugong.solve("0C9DFBAE37254861", { onProgress }), /enough/);
});

test("a signal aborts running and queued work, and the next call still works", async () => {
  const hard = await jiugong.scramble({ size: 7, seed: 1 });
  const stop = new AbortController();
  const running = jiugong.solve(hard, {
    optimal: true,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  const queued = jiugong.solve(hard, { optimal: true, signal: stop.signal });
  await Promise.all([running, queued].map((each) => assert.rejects(each, { name: "AbortError" })));
  const blocking = jiugong.check(hard, "", { optimal: true, signal: AbortSignal.timeout(200) });
  await assert.rejects(blocking, { name: "TimeoutError" });
  assert.equal((await jiugong.solve("123456708")).moves, "r");
});
