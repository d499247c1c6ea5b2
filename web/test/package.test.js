// The package under Node.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, run, tool, web } from "./installed.js";

const native = (...words) =>
  spawnSync(join(web, "../build/jiugong"), [...words, "--no-cache"], {
    encoding: "utf8",
  }).stdout.trim();
writeFileSync(join(folder, "user.js"), 'export * from "jiugong";');
const jiugong = await import(pathToFileURL(join(folder, "user.js")));

test("a script solves a board and then exits by itself", () => {
  const script =
    'import { solve } from "jiugong"; console.log(`${(await solve("13524678.", { goal: "46758123." })).length}`)';
  assert.equal(run("node", ["--input-type=module", "-e", script]), "22");
});

test("WebAssembly gives the command's moves and counts", async () => {
  for (const [size, options] of [
    [4, { tables: "small" }],
    [9, { nodeLimit: 1e6 }],
    [7, { nodeLimit: 5e5, label: "rows" }],
  ]) {
    const board = native("scramble", `--size=${size}`, "--seed=4");
    const words = Object.entries(options).map(
      ([name, value]) => `--${name.replace("L", "-l")}=${value}`,
    );
    const theirs = JSON.parse(native("solve", board, ...words, "--threads=1", "--format=json"));
    const ours = await jiugong.solve(board, options);
    for (const field of ["moves", "nodes", "tables", "stopped_by"])
      assert.equal(ours[field], theirs[field], `${field} on ${size}x${size}`);
  }
});

const cards = { goal: "? ? B/? ? A", custom: true };

test("custom boards keep their names", async () => {
  const { check, hint, isSolvable, readBoard, solve } = jiugong;
  const rows = [
    ["*", 0, "A"],
    ["*", "*", "B"],
  ];
  const { length, moves, start, goal } = await solve(rows, cards); // Lanqiao 2016
  assert.deepEqual([length, start, goal], [17, rows.flat(), [..."??B??A"]]);
  const grade = await check("*0A/**B", moves, { ...cards, goal: [..."??B??A"] });
  assert.deepEqual([grade.solved, grade.reached[2]], [true, "B"]);
  assert.equal((await solve("168/452/=30", { custom: true })).length, 16); // Google DevQuiz 2011
  const twoBlanks = { goal: "0ab/0cd", custom: true };
  assert.deepEqual((await hint("a0b/0cd", twoBlanks)).next, ["1,2l"]);
  assert.equal(await isSolvable("a0b/0cd", twoBlanks), true);
  // Long enough to be written in pieces, some of which end inside a character.
  const tiles = Array.from({ length: 1600 }, (_, at) => at && "华容道".repeat(1 + (at % 3)));
  assert.deepEqual((await readBoard(tiles, { custom: true })).tiles, tiles);
});

test("a goal can be loosened", async () => {
  const { isSolvable, solve } = jiugong;
  const { length } = await solve("213456780", { only: "first-row" });
  assert.ok(length > 0);
  for (const options of [
    { only: [1, 2, 3] },
    { goal: "123??????" },
    { goal: [1, 2, 3, ..."??????"] },
  ]) {
    assert.equal((await solve("213456780", options)).length, length);
    assert.equal(await isSolvable("213456780", options), true);
  }
  assert.equal(await isSolvable("2130", { only: "1,2" }), false);
  assert.equal((await solve("704562381", { label: "rows", metric: "multi" })).length, 13); // slidy
});

test("what needs ordinary boards refuses others", async () => {
  const { compare, estimate, readBoard, scramble, solve } = jiugong;
  for (const call of [
    () => solve("*0A/**B", { goal: cards.goal }),
    () => solve([1, "?", "?", 0]),
    () => solve([1, null, 2, 0], { goal: "????", custom: true }),
    () => solve("*0A/**B", { ...cards, notation: "numbers" }),
    () => solve("BCA0", { custom: true, algorithm: "astar", heuristic: () => 0 }),
    () => estimate("*0A/**B", cards),
    () => compare("1230", { goal: "12??" }),
    () => readBoard("12??"),
    () => scramble({ goal: "12??" }),
    () => scramble({ size: 3, only: "first-row" }),
  ])
    await assert.rejects(call, { code: "input" }, String(call));
});

test("arrays of every kind give the board that text does", async () => {
  const { readBoard, scramble } = jiugong;
  for (const [rows, cols] of [
    [2, 2],
    [3, 3],
    [2, 8],
    [5, 3],
    [256, 256],
  ]) {
    const board = await scramble({ size: [rows, cols], seed: rows });
    const { tiles } = board;
    const grid = Array.from({ length: rows }, (_, row) =>
      tiles.slice(row * cols, (row + 1) * cols),
    );
    for (const form of [
      grid.join("/"),
      grid,
      grid.map((row) => Uint16Array.from(row)),
      { rows, cols, tiles: Int32Array.from(tiles) },
    ])
      assert.deepEqual(await readBoard(form), board);
    for (const flat of [
      tiles,
      Float64Array.from(tiles),
      tiles.map(String),
      tiles.map((tile) => tile || null),
    ])
      assert.deepEqual(await readBoard(flat, { size: [rows, cols] }), board);
  }
  const options = { skipLines: 1, pairs: true }; // which are for text
  assert.equal((await jiugong.solve([1, 2, 0, 3], options)).moves, "r");
});

test("nothing in an array is supplied or left out", async () => {
  for (const [board, id, options] of [
    [[7, 1, 2, 3, 4, 5, 6, 7, 8, 0], "one-too-many"],
    [
      [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8],
      ],
      "uneven-rows",
    ],
    [[], "not-a-row"],
    [[[1, 2], [], [3, 0]], "not-a-row"],
    [[[1, 2], 3, 0], "not-a-row"],
    [[1, 2, [3, 0]], "not-a-cell"],
    [[true, 2, 3, 0], "not-a-cell"],
    [["1\0", 2, 3, 0], "not-a-cell"],
    [[1.5, 2, 3, 0], "not-a-tile"],
    [[1.5, "A", 3, 0], "not-a-tile", { custom: true }],
    [[2 ** 32 + 1, 2, 3, 0], "huge-number"],
    [{ rows: 2, cols: 3, tiles: [1, 2, 3, 0] }, "wrong-size"],
  ])
    await assert.rejects(
      jiugong.readBoard(board, options),
      { code: "input", id },
      JSON.stringify(board),
    );
});

test("any word or number can be the blank", async () => {
  const { goalBoard, readBoard, scramble, solve } = jiugong;
  for (const [cells, blank, number, moves] of [
    [[1, 2, "G", 3], "G", 0, "3"],
    [[0, 1, "HOLE", 2], "HOLE", -1, "2"],
    [[1, 2, -1, 3], -1, 0, "3"],
    [[0, 1, -1, 2], -1, -1, "2"],
    [[0, 1, 3, 2], "3", 3, "2"],
  ]) {
    const goal = [cells[0], cells[1], cells[3], cells[2]];
    for (const board of [cells, cells.join(" ")])
      for (const options of [{}, { goal }, { custom: true }]) {
        const result = await solve(board, { ...options, blank, notation: "numbers" });
        assert.deepEqual([result.blank, result.moves], [number, moves], `${board}`);
      }
    const board = await readBoard(cells, { blank });
    assert.equal((await solve(board, { notation: "numbers" })).moves, moves);
  }
  const custom = await solve("A A/G B", { custom: true, blank: "G", goal: "A A/B G" });
  assert.deepEqual([custom.moves, custom.start], ["r", ["A", "A", 0, "B"]]);
  assert.deepEqual((await goalBoard({ size: 2, blank: -1 })).tiles, [0, 1, 2, -1]);
  for (const options of [{ seed: 1 }, { seed: 1, distance: 3 }, { fromSolution: "r" }])
    for (const blank of [-1, 3, 9])
      assert.equal((await scramble({ ...options, size: 2, blank })).blank, blank);
  await assert.rejects(solve("1230", { blank: "two words" }), /one word or number/);
});

test("a goal is numbered as each start is", async () => {
  const text =
    '{"start":[0,1,3,2],"blank":3}\n{"start":[0,1,-1,2],"blank":-1}\n{"start":[1,2,0,3]}';
  const problems = await jiugong.readBoards(text, { goal: "first" });
  assert.deepEqual(
    problems.map(({ goal }) => goal.tiles.join()),
    ["3,0,1,2", "-1,0,1,2", "0,1,2,3"],
  );
  assert.equal((await jiugong.solve(text.split("\n")[1], { goal: [0, 1, 2, -1] })).moves, "r");
});

test("a second board with no role is an error, unless the options give it one", async () => {
  const { readBoards } = jiugong;
  const text = "start: 123456708\n123456078";
  await assert.rejects(readBoards(text), { id: "second-board" });
  assert.equal((await readBoards(text, { goal: "last" })).length, 2);
  assert.equal((await readBoards(text, { pairs: true })).length, 1);
});

test("an answer that is read back poses the same puzzle", async () => {
  const { check, solve } = jiugong;
  const posed = ({ start, goal, blank, custom, only, label }) => [
    start,
    goal,
    blank,
    custom,
    only,
    label,
  ];
  for (const [board, options, fields] of [
    ["213456780", { only: "first-row" }, [0, false, "first-row", null]],
    ["213456780", { only: [1, 2] }, [0, false, "1,2", null]],
    ["704562381", { label: "rows" }, [0, false, null, "rows"]],
    ["*0A/**B", cards, [0, true, null, null]],
    ["0 1 2/3 8 4/6 7 5", { blank: 8 }, [8, false, null, null]],
    ["0 1 2/3 G 4/6 7 5", { blank: "G" }, [-1, false, null, null]],
    ["1203", { goal: { rows: 2, cols: 2, tiles: [0, 1, 2, 3], blank: 3 } }, [0, false, null, null]],
    ["123405786", {}, [0, false, null, null]],
  ]) {
    const result = await solve(board, options);
    const grade = await check(JSON.stringify(result), result.moves);
    const again = await solve(JSON.stringify(grade));
    assert.deepEqual([grade.solved, again.length], [true, result.length], board);
    for (const answer of [result, grade, again]) {
      assert.match(Object.keys(answer).join(), /,blank,custom,only,label,(tables$|waste,)/);
      assert.deepEqual(posed(answer), [result.start, result.goal, ...fields]);
    }
  }
});

test("what the text states of the goal is honoured or refused", async () => {
  const { compare, estimate, isSolvable, readBoard, readBoards, scramble, solve, trace } = jiugong;
  const start = [2, 1, 3, 4, 5, 6, 7, 8, 0];
  for (const [name, value, other] of [
    ["only", "first-row", "1,2"],
    ["label", "rows", "columns"],
  ]) {
    const text = JSON.stringify({ start, [name]: value });
    const problems = await readBoards(`${text}\n${JSON.stringify({ start })}`);
    assert.deepEqual(
      problems.map((problem) => problem[name]),
      [value, undefined],
    );
    assert.deepEqual([await isSolvable(text), await isSolvable(start)], [true, false]);
    assert.equal((await solve(text, { [name]: value })).status, "optimal");
    await assert.rejects(solve(text, { [name]: other }), { id: "options-differ" });
    for (const call of [
      () => readBoard(text),
      () => compare(text),
      () => solve(start, { goal: text }),
      () => scramble({ goal: text }),
    ])
      await assert.rejects(call, { id: "loose-goal" }, String(call));
    await assert.rejects(estimate(text), { code: "input" });
    await assert.rejects(trace(text, { algorithm: "astar" }), { code: "input" });
  }
});

test("moves may be words", async () => {
  const { check, scramble } = jiugong;
  for (const moves of ["right DOWN", "['Right', 'Down']", "右下", "→↓"]) {
    assert.equal((await check("123405786", moves)).solved, true, moves);
    assert.equal((await scramble({ size: 3, fromSolution: moves })).tiles.join(""), "123405786");
  }
  assert.equal((await check("123405786", "left up", { notation: "tile" })).solved, true);
  assert.equal(
    (await check("a0b/0cd", "1,2 left", { goal: "0ab/0cd", custom: true })).solved,
    true,
  );
});

test("its types serve a strict project", () => {
  writeFileSync(
    join(folder, "typed.ts"),
    'import { solve } from "jiugong"; export const n: number | null = (await solve([[1, 2], [0, 3]])).length;' +
      "await solve(Uint8Array.of(1, 2, 0, 3), { goal: [Int16Array.of(1, 2), [3, -1]], blank: '-1' });" +
      'export const a: number[] = (await solve("1230", { only: [1] })).start;' +
      'export const b: (number | string)[] = (await solve([1, "A", "=", 0], { custom: true })).start;',
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(tool("tsc"), [...flags, "typed.ts"]), "");
  const older = ["--strict", "--noEmit", "--module", "es2022", "--target", "es2022"];
  assert.equal(run(tool("tsc"), [...older, "--moduleResolution", "node10", "typed.ts"]), "");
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

test("pasted text is read as the command reads it, with notes and identifiers", async () => {
  const named = "goal = [[1,2,3],[8,0,4],[7,6,5]]\nstart = [[2,8,3],[1,0,4],[7,6,5]]";
  assert.equal((await jiugong.solve(named)).length, 4);
  assert.equal((await jiugong.solve(named, { goal: "snail" })).length, 4);
  await assert.rejects(jiugong.solve(named, { goal: "last" }), { id: "goals-differ" });
  await assert.rejects(jiugong.solve("Goal: 123456780"), { id: "no-start" });
  assert.equal((await jiugong.solve("283104765", { goal: "Goal: 123804765" })).length, 4);
  assert.equal((await jiugong.solve("283104765\n123804765", { pairs: true })).length, 4);
  await assert.rejects(jiugong.solve("283104765\n123804765"), { id: "several-boards" });
  assert.equal((await jiugong.solve("1\n2\n123405786", { skipLines: 2 })).length, 2);

  const board = await jiugong.readBoard("0 1 2/3 8 4/6 7 5", { blank: 8 });
  assert.deepEqual(board, { rows: 3, cols: 3, tiles: [0, 1, 2, 3, 8, 4, 6, 7, 5], blank: 8 });
  assert.equal((await jiugong.solve(board, { notation: "numbers" })).moves, "4 5");
  const goal = await jiugong.goalBoard({ size: 3 });
  assert.equal((await jiugong.solve(board, { goal })).length, 2);
  const flat = [...Array(16).keys()];
  assert.equal((await jiugong.solve(flat, { size: [2, 8], goal: flat })).length, 0);

  const notes = [];
  await jiugong.solve("1 2 3\n4 5 6\n7 8", { onNote: ({ id }) => notes.push(id) });
  assert.deepEqual(notes, ["blank-last"]);
  const error = await jiugong.solve("\n\n1 2 3/4 5 5/7 8 0").catch((thrown) => thrown);
  const { error_id } = JSON.parse(native("solve", "1 2 3/4 5 5/7 8 0", "--format", "json"));
  assert.deepEqual(
    [error.id, error.line, error.arguments],
    [error_id, 3, { tile: 5, times: 2, missing: 6 }],
  );

  const more = `${named}\nstart = 123405786`;
  await assert.rejects(jiugong.readBoards(more), { id: "goal-not-shared" });
  const problems = await jiugong.readBoards([`${more}\ngoal = 123456780`, [1, 2, 0, 3]]);
  assert.deepEqual(
    problems.map(({ start, goal }) => `${start.tiles.join("")} ${goal.tiles.join("")}`),
    ["283104765 123804765", "123405786 123456780", "1203 1230"],
  );
});

test("a heuristic of the caller's gives the built-in one's search, and its exception is passed on", async () => {
  const hamming = (board, goal) =>
    board.tiles.filter((tile, cell) => tile && tile !== goal.tiles[cell]).length;
  const options = { algorithm: "astar", goal: "first" };
  const own = await jiugong.solve("618402735", { ...options, heuristic: hamming });
  const builtIn = await jiugong.solve("618402735", { ...options, heuristic: "hamming" });
  assert.deepEqual([own.length, own.expanded, own.status], [20, builtIn.expanded, "solved"]);
  assert.equal(await jiugong.estimate("618402735", { goal: "first", heuristic: "hamming" }), 7);
  for (const after of [0, 50]) {
    let calls = 0;
    const heuristic = () => (calls++ < after ? 0 : assert.fail("mine"));
    await assert.rejects(jiugong.solve("618402735", { ...options, heuristic }), /mine/);
    assert.equal(calls, after + 1);
  }
  const nothing = () => undefined;
  await assert.rejects(jiugong.solve("618402735", { ...options, heuristic: nothing }), /a number/);
  await assert.rejects(jiugong.solve("618402735", { heuristic: hamming }), /astar, idastar/);
  const signal = AbortSignal.timeout(100);
  const endless = { algorithm: "idastar", heuristic: () => 0, signal };
  await assert.rejects(jiugong.solve("0C9DFBAE37254861", endless), { name: "TimeoutError" });
  assert.equal((await jiugong.solve("618402735", { ...options, heuristic: hamming })).length, 20);
});

test("expansions come in the order of the trace, until the callback returns false", async () => {
  const seen = [];
  const onExpansion = (expansion) => seen.push(expansion) < 12;
  const { length } = await jiugong.solve("647850321", { algorithm: "astar", onExpansion });
  const rows = native(
    "solve",
    "647850321",
    "--algorithm=astar",
    "--format=trace",
    "--trace-limit=12",
  );
  assert.equal(length, 31);
  assert.deepEqual(
    seen.map(({ step, board, g, h, f, open, closed }) => [step, ...board, g, h, f, open, closed]),
    rows
      .split("\n")
      .slice(1, -1)
      .map((row) => row.match(/\d+/g).map(Number)),
  );
  assert.deepEqual(
    seen[0].successors.map(({ move, fate }) => move + fate),
    ["uopened", "dopened", "lopened"],
  );
});

test("compare and sets of scrambles are the command's", async () => {
  const boards = await jiugong.scrambles({ size: 3, count: 4, seed: 3, distance: [8, 14] });
  const lines = native(..."scramble --size 3 --count 4 --seed 3 --distance 8-14".split(" "));
  assert.deepEqual(
    boards,
    (await jiugong.readBoards(lines)).map(({ start }) => start),
  );
  const rounded = (row) =>
    Object.entries({ ...row, seconds: 0 }).map(([name, value]) => [
      name,
      value?.toFixed?.(4) ?? value,
    ]);
  const expected = native("compare", ...lines.split("\n"), "213456780", "--format", "json");
  assert.deepEqual(
    (await jiugong.compare([...boards, "213456780"])).map(rounded),
    expected.split("\n").map((line) => rounded(JSON.parse(line))),
  );
  const notes = [];
  const few = await jiugong.scrambles({
    size: 3,
    count: 3,
    distance: 1,
    onNote: (note) => notes.push(note.message),
  });
  assert.equal(new Set(few.map(({ tiles }) => tiles.join())).size, 2);
  assert.deepEqual(notes, ["only 2 such boards exist, so the rest are repeats"]);
});

test("errors name their cause", async () => {
  const refused = (promise, message) =>
    assert.rejects(promise, { name: "JiugongError", code: "input", message });
  await refused(jiugong.solve("123455780"), /tile 5 appears twice/);
  await refused(jiugong.solve("123456780", { goal: "123/450" }), /3x3 but the goal is 2x3/);
  await refused(jiugong.solve("123456780", { algorithm: "bogo" }), /takes auto/);
  await refused(jiugong.check("123456780", "R99999999999"), /repeat count/);
  await refused(jiugong.scramble(), /give the size/);
  await refused(jiugong.solve("283104765", { target: "snail" }), /no option 'target'/);
  await refused(jiugong.solve("283104765", { heuristic: "hamming" }), /astar, idastar or greedy/);
  await refused(jiugong.solve("283104765", { algorithm: "dfs", optimal: true }), /optimal needs/);
  await refused(jiugong.solve("283104765", { algorithm: "astar", weight: 0.5 }), /from 1 to/);
  await refused(jiugong.trace("283104765", {}), /trace needs algorithm/);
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

test("a goal must count its tiles as the start does", async () => {
  await assert.rejects(
    jiugong.solve([0, 1, 2, -1], { goal: [1, 2, 3, -1], blank: -1 }),
    /differently/,
  );
});

test("moves are made, listed and graded, also as lists", async () => {
  const { apply, check, legalMoves, scramble, solve } = jiugong;
  assert.deepEqual((await apply("123406758", ["Down", "r"])).tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
  assert.deepEqual(
    (await apply("last", [3], { size: 2, notation: "numbers" })).tiles,
    [1, 2, 0, 3],
  );
  await assert.rejects(apply("123406758", "dd"), /move 2 is illegal/);
  assert.deepEqual(await legalMoves("123456780", { notation: "numbers" }), ["6", "8"]);
  const { waste, left } = await check("123406758", ["l", "r", "d", "r"]);
  assert.deepEqual([waste, left], [[{ from: 1, to: 2, saves: 2, instead: "" }], [3, 2, 1, 0]]);
  assert.equal((await check("123406758", "dr", { replayOnly: true })).shortest, null);
  await assert.rejects(solve("123406758", { known: "d" }), /do not solve/);
  const walls = { goal: "a b c/d = e/f g 0", custom: true };
  for (const kind of [{ distance: 7 }, { walk: 7 }])
    assert.equal((await solve(await scramble({ ...walls, ...kind }), walls)).length, 7);
});

test("following hurried hints, the count falls at every move", async () => {
  for (const [size, metric] of [
    [5, "single"],
    [7, "multi"],
    [10, "single"],
  ]) {
    let board = await jiugong.scramble({ size, seed: 1 });
    for (let known, last = Infinity; last;) {
      const { length, moves, next } = await jiugong.hint(board, { known, metric, nodeLimit: 5000 });
      assert.ok(length < last);
      if ((last = length)) {
        const [move] = metric === "multi" ? moves.match(/(.)\1*/) : moves;
        assert.ok(next.includes(move));
        board = await jiugong.apply(board, move);
        known = moves.slice(move.length);
      }
    }
  }
});
