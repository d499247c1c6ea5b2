// Entering boards: they mean what the user meant, and nothing that was entered is lost.
import assert from "node:assert/strict";
import { BOARDS, pageTests } from "./user.js";

const pageTest = pageTests();

pageTest("the goal is the usual one until another is chosen", "", async (user, page) => {
  await user.paste("start", "1 2 3/4 0 6/7 5 8");
  await user.solves(/^2 moves, proven/);
  assert.equal(await page.inputValue("#goal-name"), "last");
  await user.paste("goal", "");
  await user.paste("start", "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
  await user.solves(/^3 moves, proven/);
  assert.equal((await user.entry())[1], "");
});

pageTest("the contest's pair is an example, or can be pasted whole", "", async (user) => {
  await user.choose("example", "contest");
  await user.solves(/^22 moves, proven/);
  await user.paste("start", "12345678.\r\n123.46758\r\n");
  await user.solves(/^3 moves, proven/);
  assert.deepEqual(await user.entry(), ["1 2 3\n4 5 6\n7 8 .", "1 2 3\n. 4 6\n7 5 8"]);
  await user.sees("#goal-note", "the second of the two boards");
  await user.paste("start", "goal = [[1,2],[3,0]]\nstart = [[1,2],[0,3]]");
  assert.deepEqual(await user.entry(), ["1 2\n. 3", "1 2\n3 ."]);
  assert.equal(await user.text("#goal-note"), "");
});

pageTest("a board that follows a named start is offered as its goal", "", async (user) => {
  await user.paste("start", "start: 12345678.\n123.46758");
  await user.solves(/^3 moves, proven/);
  await user.sees("#goal-note", "the second of the two boards");
  await user.paste("start", '{"start":[1,2,0,3],"other":[0,2,1,3]}');
  assert.deepEqual(await user.entry(), ["1 2\n. 3", ". 2\n1 3"]);
  await user.paste("start", "start: 12345678.\n123.46758\n1234567.8");
  await user.sees("#start-error", "second board");
});

pageTest("what a pasted record states is honoured or refused", "", async (user) => {
  for (const goal of [undefined, [1, 2, 3, 9]]) {
    await user.paste("start", JSON.stringify({ start: [1, 2, 9, 3], goal, blank: 9 }));
    await user.solves(/^1 move, proven/);
  }
  for (const [fields, error] of [
    [{ only: "first-row" }, "only or label"],
    [{ blank: 3, start: [0, 1, 2, 3] }, "a tile 0"],
    [{ label: "rows" }, "only or label"],
    [{ custom: true, start: [1, 1, 0, 3] }, "custom boards"],
  ])
    for (const goal of [undefined, fields.start ?? [1, 2, 3, 0]]) {
      await user.paste("start", "1203");
      await user.paste("start", JSON.stringify({ start: [1, 2, 0, 3], goal, ...fields }));
      await user.sees("#start-error", error);
    }
});

for (const [way, goBack, goForward] of [
  ["Undo", (user) => user.click("#undo-boards"), (user) => user.click("#redo-boards")],
  ["Ctrl+Z", (user) => user.press("Control+z"), (user) => user.press("Control+Shift+z")],
  ["Back", (user) => user.go("goBack"), (user) => user.go("goForward")],
])
  pageTest(
    `${way} brings back the boards after a change of size or goal, or a shuffle`,
    "",
    async (user, page) => {
      const entered = ["7 2 4/5 0 6/8 3 1", "1 2 3/4 5 6/0 7 8"];
      await user.paste("start", entered[0]);
      await user.paste("goal", entered[1]);
      for (const change of [
        () => user.choose("rows", "4"),
        () => user.choose("goal-name", "snail"),
        () => user.choose("example", "fifteen"),
        () => user.click("#shuffle"),
      ]) {
        await change();
        const changed = await user.entry();
        assert.notDeepEqual(changed, entered);
        await page.focus("#start-text");
        await goBack(user);
        assert.deepEqual(await user.entry(), entered);
        await goForward(user);
        assert.deepEqual(await user.entry(), changed);
        await goBack(user);
      }
    },
  );

pageTest("a typo outlives a reload, and a tap on the faded grid", "", async (user, page) => {
  await user.paste("start", "7 2 4\n5 0 6\n8 3 3");
  await user.sees("#start-error", "tile 3 appears twice and 1 is missing");
  for (const cell of [1, 2]) await user.click(`#start-grid > :nth-child(${cell})`);
  await user.go("reload");
  await user.sees("#start-error", "tile 3 appears twice");
  await user.solves("not ready");
  assert.equal(await page.inputValue("#start-text"), "7 2 4\n5 0 6\n8 3 3");
});

pageTest("a solution and a game outlive a reload", "", async (user) => {
  await user.paste("start", BOARDS.twenty);
  await user.solves(/^20 moves/);
  for (let step = 0; step < 3; step++) await user.click("#watch-next");
  await user.go("reload");
  await user.sees("#verdict", /^20 moves, proven/);
  await user.sees("#watch-position", "3 / 20");
  await user.click("#tab-play");
  await user.pushes(2);
  await user.go("reload");
  await user.sees("#play-status", "1 move made");
  assert.equal(await user.drawn("play"), "7 4 5 2 6 8 3 1");
  await user.click("#undo-boards");
  assert.notEqual((await user.entry())[0], BOARDS.twenty);
  await user.click("#redo-boards");
  await user.sees("#play-status", "1 move made");
});

pageTest("a chosen size tells what is still to be typed", "", async (user, page) => {
  await user.choose("rows", "4");
  await user.choose("cols", "4");
  await user.paste("start", "");
  const board = "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12";
  for (const [at, key] of [...board].entries()) {
    await user.press(key === "\n" ? "Enter" : key);
    if (at === 6) await user.sees("#start-note", "3 more rows");
    if (at === 10) await user.sees("#start-note", "10 more tiles");
    if (at < board.length - 2) assert.match(await user.text("#start-note"), /more/);
  }
  await user.solves(/^3 moves, proven/);
  assert.equal(await page.getAttribute("#start-text", "aria-invalid"), "false");
});

pageTest("without a chosen size, a first row suggests a square", "", async (user) => {
  await user.paste("start", "5 1 2 4\n9 6 3 8\n");
  await user.sees("#start-note", "2 more rows for 4×4");
});

pageTest("a chosen size shapes a flat list", "", async (user, page) => {
  const list = "1 2 3 4 5 6 7 0 9 10 11 8";
  await user.paste("start", list);
  await user.sees("#start-error", "choose the size");
  await user.choose("cols", "4");
  await user.solves(/^1 move, proven/);
  await user.paste("start", "1 2 3 0 5 6 7 4 9 10 11 8");
  await user.solves(/^2 moves, proven/);
  assert.match(page.url(), /#start=1,2,3,0\/5,6,7,4\/9,10,11,8&goal=last$/);
});

pageTest("an entry means the same whatever came before it", "", async (user, page) => {
  const list = "1 2 3 4 5 6 7 8 9 10 0 11";
  for (const earlier of ["1 2 3 4/5 6 7 8/9 10 11 0", "1 2 3/4 5 6/7 8 9/10 11 0"]) {
    await user.paste("start", earlier);
    await user.paste("start", list);
    await user.sees("#start-error", "choose the size");
  }
  await user.paste("start", "5 1 7 3\n9 2 11");
  await user.choose("rows", "5");
  await user.click("#undo-boards");
  await user.sees("#start-note", "9 more tiles for 4×4");
  assert.deepEqual([await page.inputValue("#rows"), await page.inputValue("#cols")], ["4", "4"]);
});

pageTest(
  "a shuffle or resize in progress does not replace a later entry",
  "#start=123456789ABCDE0F",
  async (user, page) => {
    await page.fill("#distance", "72");
    await page.click("#shuffle");
    await page.locator("#stop-shuffle").waitFor();
    await page.selectOption("#rows", "5");
    await user.paste("start", BOARDS.two);
    await user.solves(/^2 moves/);
  },
);

pageTest("links of the first release still open", "#start=13524678.&goal=46758123.", (user) =>
  user.solves(/^22 moves, proven/),
);

pageTest("bad input shows its cause", "#start=12345679", async (user) => {
  await user.sees("#start-error", /^Start: /);
  await user.paste("start", [...Array(121).keys()].join(" "));
  await user.sees("#start-error", "up to 10×10");
  await user.paste("goal", "467581230");
  await user.paste("start", "123/450");
  await user.sees("#goal-error", /2.3.*3.3/);
});

const MARKUP = "</textarea><img src=1 onerror=123456789012345678901234567890><b>1</b>";
pageTest("markup stays text", `#start=${encodeURIComponent(MARKUP)}`, async (user, page) => {
  assert.equal(await page.inputValue("#start-text"), MARKUP);
  await user.paste("goal", "1 2 3 <b>4 5 6 7 8 0");
  await user.sees("#goal-error", "<b>");
  assert.equal(await page.locator("main img, b").count(), 0);
});

pageTest(
  "an unsolvable pair is offered another goal before a swap",
  "#start=123804756",
  async (user, page) => {
    await user.paste("start", "1 3 4/8 0 2/7 6 5");
    await user.solves("odd number of swaps");
    const remedies = await page.locator("#remedies button").allTextContents();
    assert.deepEqual(remedies, ["Use the goal “Spiral”", "Swap 3 and 2 in the start"]);
    await user.click("#remedies button");
    await user.sees("#verdict", /^4 moves, proven/);
    await user.click("#undo-boards");
    await user.click("#remedies button:last-child");
    await user.sees("#verdict", "proven shortest");
  },
);

pageTest(
  "a shuffle to a distance; one that fails loses nothing",
  `#start=${BOARDS.two}`,
  async (user, page) => {
    const entered = await user.entry();
    await page.fill("#distance", "40");
    await user.click("#shuffle");
    await user.sees("#shuffle-error", "the farthest takes 31");
    assert.deepEqual(await user.entry(), entered);
    await page.fill("#distance", "17");
    await user.click("#shuffle");
    await user.solves(/^17 moves, proven/);
    await user.paste("goal", "123804");
    await user.click("#shuffle");
    await user.sees("#shuffle-error", "finish the goal");
  },
);

pageTest(
  "a solver that cannot load says so, and can be tried again",
  `#start=${BOARDS.two}`,
  async (user, page) => {
    assert.ok(await page.isVisible("#failure"));
    await user.sees("#failure", "The solver could not load");
    assert.doesNotMatch(await page.innerText("body"), /TypeError|fetch/);
    await page.context().unroute("**/*.wasm");
    await user.click("#retry");
    await user.solves(/^2 moves/);
    assert.ok(await page.isHidden("#failure"));
  },
  { prepare: (context) => context.route("**/*.wasm", (route) => route.abort()) },
);

pageTest(
  "a fault in a pasted pair keeps the size, and is shown under the box",
  "",
  async (user, page) => {
    await user.paste(
      "start",
      "initial_state = [[2, 8, 3], [1, 6, 4], [7, 0, 5]]\ngoal_state = [[1, 2, 3], [8, 0, 4], [7, 6, 6]]",
    );
    await user.sees("#start-error", "6 appears twice");
    assert.deepEqual([await page.inputValue("#rows"), await page.inputValue("#cols")], ["3", "3"]);
    for (const side of ["3", "10"]) {
      if (side === "10") {
        await user.paste("start", [...Array(100).keys()].join(" "));
        await user.paste("start", [...Array(99).keys(), 7].join(" "));
        await user.sees("#start-error", "7 appears twice");
      }
      const [box, error] = await Promise.all(
        ["#start-text", "#start-error"].map((each) => page.locator(each).boundingBox()),
      );
      assert.ok(error.y - (box.y + box.height) < 20, side);
    }
  },
  { viewport: { width: 320, height: 568 } },
);

pageTest("a whole list with a wrong tile gets the reader's cause", "", async (user, page) => {
  await user.click("#clear");
  assert.equal((await user.entry())[0], "");
  await page.keyboard.type("2,8,3,1,6,4,7,0,55");
  await user.sees("#start-error", /55 is too large/);
  assert.equal(await page.inputValue("#rows"), "3");
});

pageTest("a goal is kept while both menus are set to its size", "", async (user) => {
  const goal = "4 3 2 1\n5 6 7 8\n9 10 11 12\n13 14 15 0";
  await user.paste("goal", goal);
  await user.choose("rows", "4");
  await user.choose("cols", "4");
  assert.equal((await user.entry())[1], goal);
  await user.solves("proven shortest");
});

pageTest("a pasted goal that is a usual one follows the next start", "", async (user, page) => {
  await user.paste("start", "1234567.8\n12345678.");
  await user.paste("start", "123456789ABCDE0F");
  await user.solves(/^1 move, proven/);
  assert.equal(await page.inputValue("#goal-name"), "last");
});

pageTest("a chosen size shapes a pair of flat lists", "", async (user) => {
  await user.paste(
    "start",
    "start = [1,2,3,4,5,6,7,8,9,0,10,11]\ngoal = [1,2,3,4,5,6,7,8,0,9,10,11]",
  );
  await user.choose("cols", "4");
  await user.solves(/^1 move, proven/);
  assert.match((await user.entry())[1], /\n \. {2}9 10 11$/);
});

for (const blank of [" 0", ""])
  pageTest(
    `a pair that is typed into one box, ${blank ? "with" : "without"} its last blank`,
    "",
    async (user) => {
      await user.click("#clear");
      for (const key of `1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 8${blank}`)
        await user.press(key === "\n" ? "Enter" : key);
      await user.solves(/^2 moves, proven/);
      assert.deepEqual(await user.entry(), ["1 2 3\n4 . 6\n7 5 8", "1 2 3\n4 5 6\n7 8 ."]);
    },
  );

pageTest("Back and Undo go the same way", "", async (user, page) => {
  const boards = ["123456708", "123456078", "123056478"];
  const shows = async (at) => assert.equal((await user.entry())[0], boards[at]);
  for (const board of boards) await user.paste("start", board);
  await user.go("goBack");
  await user.click("#undo-boards");
  await shows(0);
  for (const at of [1, 2]) {
    await user.click("#redo-boards");
    await shows(at);
  }
  await page.evaluate(() => history.go(-2));
  await page.waitForURL(/7,0,8/);
  await user.click("#redo-boards");
  await shows(1);
});
