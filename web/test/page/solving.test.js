// Watch, Play and Compare.
import assert from "node:assert/strict";
import { scramble } from "../../dist/index.js";
import { BOARDS, misfits, pageTests } from "./user.js";

const pageTest = pageTests();
const randomBoard = async (size) => (await scramble({ size, seed: 15 })).tiles.join();
const numberIn = (text, pattern) => Number(pattern.exec(text.replaceAll(",", ""))[1]);

pageTest(
  "a solution starts paused, and can be stepped, scrubbed, played and copied",
  "#start=012453786",
  async (user, page) => {
    await user.solves(/^4 moves/);
    await user.sees("#watch-run", "Autoplay");
    await user.sees("#instruction", "Slide tile 1 left");
    await user.click("#watch-next");
    await user.sees("#watch-board .hinted", "2");
    await user.sees("#moves .current", "2");
    await page.locator("#watch-scrub").fill("3");
    assert.equal(await user.drawn("watch"), "1 2 3 4 5 7 8 6");
    await user.click("#watch-back");
    await user.sees("#instruction", "Slide tile 3 up");
    await user.click("#watch-to-start");
    await user.sees("#watch-position", "0 / 4");
    await user.click("#watch-run");
    await user.sees("#instruction", "Solved");
    assert.equal(await user.drawn("watch"), "1 2 3 4 5 6 7 8");
    for (const [notation, key, moves] of [
      ["numbers", "tile to slide", "1 2 3 6"],
      ["blank", "Where the blank goes", "rrdd"],
      ["tile", "Where the tile goes", "LLUU"],
    ]) {
      await user.choose("notation", notation);
      await user.sees("#key", key);
      await user.click("#copy");
      while ((await page.evaluate(() => navigator.clipboard.readText())) !== moves)
        await page.waitForTimeout(20);
    }
  },
  { reducedMotion: "no-preference", permissions: ["clipboard-read", "clipboard-write"] },
);

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 740, height: 360 },
  { width: 1280, height: 600 },
])
  pageTest(
    `the board and Next are in view together at ${viewport.width}×${viewport.height}`,
    `#start=${BOARDS.twenty}`,
    async (user, page) => {
      await user.solves(/^20 moves/);
      for (const part of ["#watch-board", "#watch-to-start", "#watch-back", "#watch-next"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= viewport.height, `${part} is at ${y} to ${y + height}`);
      }
      assert.equal(await page.locator("#moves li").count(), 4);
    },
    { viewport },
  );

pageTest("a search goes on after a click on its tab, or a double click", "", async (user, page) => {
  await user.paste("start", BOARDS.farthest);
  await page.dblclick("#solve");
  await user.sees("#searching", "At least");
  const nodes = async () => numberIn(await user.text("#searching"), /(\d+) boards/);
  for (const click of ["#tab-watch", "#solve", "#theme"]) {
    const before = await nodes();
    await user.click(click);
    while ((await nodes()) === before) await page.waitForTimeout(20);
    assert.ok((await nodes()) > before);
  }
  await user.click("#watch-cancel");
  await user.sees("#verdict", "Cancelled");
  await user.paste("start", BOARDS.two);
  await user.solves(/^2 moves/);
});

pageTest(
  "on a slow device, following the hints lowers the count by one per move",
  "",
  async (user, page) => {
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await user.paste("start", BOARDS.fiftyThree);
    const said = await page.evaluateHandle(() => {
      const [status, said] = [document.querySelector("#play-status"), []];
      new MutationObserver(() => said.push(status.textContent)).observe(status, {
        childList: true,
      });
      return said;
    });
    await user.click("#tab-play");
    for (let left = 53; left > 0; left--) {
      await user.sees("#play-status", `. ${left} left.`);
      await page.locator("#play-board .hinted").dispatchEvent("click");
    }
    await user.sees("#play-status", "Solved in 53 moves");
    const [first, ...rest] = await said.jsonValue();
    assert.equal(first, "0 moves made. Still searching for the best way…");
    assert.equal(rest.length, 54, "each board has one hint, which never changes");
  },
);

pageTest("Undo and Restart keep the best known path", "", async (user, page) => {
  await user.paste("start", await randomBoard(5));
  await user.click("#tab-play");
  const left = async () => {
    await user.sees("#play-status", "At most");
    return numberIn(await user.text("#play-status"), /At most (\d+)/);
  };
  const first = await left();
  for (const back of ["#undo", "#restart"]) {
    await user.click("#play-board .hinted");
    assert.equal(await left(), first - 1);
    await user.click(back);
    assert.equal(await left(), first);
  }
  for (const click of ["#play-board .hinted", "#play-board .hinted", "#restart", "#play-longer"])
    await user.click(click);
  await user.sees("#play-progress", "At least");
  await page.locator('#play-longer[aria-disabled="false"]').waitFor();
  assert.ok((await left()) <= first);
  await user.click("#undo");
  await user.sees("#play-status", "2 moves made");
  const resumed = await left();
  assert.ok(resumed <= first - 2);
  for (let hints = 1; hints <= 4; hints++) {
    await user.click("#play-board .hinted");
    assert.equal(await left(), resumed - hints);
  }
});

pageTest(
  "solving a 10×10 again, or for longer, never gives a longer answer",
  "",
  async (user, page) => {
    await user.paste("start", await randomBoard(10));
    const length = async () => numberIn(await user.text("#verdict"), /^(\d+) moves/);
    await user.solves("not proven shortest");
    const first = await length();
    await user.click("#solve");
    await user.go("reload");
    assert.equal(await length(), first);
    await user.click("#watch-longer");
    await user.sees("#searching", "At least");
    await page.locator("#watch-longer").waitFor();
    assert.ok((await length()) <= first);
    await user.sees("#watch-position", `0 / ${await length()}`);
    const gain = first - (await length());
    await user.sees(
      "#searching",
      gain ? new RegExp(`is ${gain} moves? shorter, so the steps begin again`) : "Nothing shorter",
    );
    const [news, button] = await Promise.all(
      ["#searching", "#watch-longer"].map((each) => page.locator(each).boundingBox()),
    );
    assert.ok(Math.abs(news.y - button.y) < 44);
  },
);

pageTest(
  "a slide of two tiles or a restart is undone whole, and a win ends the game",
  "#start=123456078",
  async (user, page) => {
    await user.click("#tab-play");
    await user.pushes(1);
    await user.sees("#play-status", "2 moves made. 4 left.");
    await user.click("#undo");
    await user.sees("#play-status", "0 moves made. 2 left.");
    await user.pushes(1);
    await user.click("#restart");
    await user.click("#undo");
    await user.sees("#play-status", "2 moves made. 4 left.");
    await user.click("#restart");
    await user.click("#tab-play");
    await page.dispatchEvent("#play-board", "keydown", { key: "ArrowLeft", altKey: true });
    await user.sees("#play-status", "0 moves made");
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await user.press(key);
    await user.pushes(6);
    assert.equal(await user.text("#play-status"), "Solved in 2 moves!");
    assert.equal(await user.drawn("play"), "1 2 3 4 5 6 7 8");
  },
);

pageTest("swapping and playing by keyboard alone", "#start=123456780", async (user, page) => {
  await page.locator("#start-grid button").first().focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Enter"])
    await user.press(key);
  await page.focus("#tab-watch");
  await user.press("ArrowRight");
  await user.sees("#play-status", "1 left. Slide 8.");
  for (const key of ["Tab", "ArrowRight"]) await user.press(key);
  await user.sees("#play-status", "1 move made. 2 left. Slide 7.");
});

pageTest(
  "Play's keys work after a click on its buttons, or a reload",
  "#start=123456078",
  async (user) => {
    await user.click("#tab-play");
    for (const act of [
      () => user.click("#undo"),
      () => user.click("#restart"),
      () => user.go("reload"),
    ]) {
      await act();
      const made = numberIn(await user.text("#play-status"), /^(\d+)/);
      await user.press(made ? "ArrowUp" : "ArrowDown");
      await user.sees("#play-status", new RegExp(`^${made + 1} moves? made`));
    }
  },
);

pageTest(
  "a restarted game outlives another board and a reload",
  "#start=123456078",
  async (user) => {
    await user.click("#tab-play");
    await user.pushes(1);
    await user.click("#restart");
    await user.paste("start", BOARDS.two);
    await user.go("reload");
    for (const click of ["#undo-boards", "#undo"]) await user.click(click);
    await user.sees("#play-status", "2 moves made");
  },
);

pageTest("the hint and the notation are remembered", "#start=012453786", async (user, page) => {
  await user.solves(/^4 moves/);
  await user.choose("notation", "tile");
  for (const click of ["#tab-play", "#show-hint"]) await user.click(click);
  await user.go("reload");
  assert.equal(await user.text("#play-status"), "0 moves made. 4 left.");
  await user.click("#tab-watch");
  assert.equal(await page.inputValue("#notation"), "tile");
});

pageTest(
  "a slide of several tiles can count as one move",
  "#start=012453786",
  async (user, page) => {
    await user.choose("metric", "multi");
    assert.match(page.url(), /&metric=multi$/);
    await user.solves(/^2 moves, proven/);
    await user.sees("#instruction", "Slide tile 2 left ←←");
    assert.deepEqual(await page.locator("#watch-board .hinted").allTextContents(), ["2"]);
    await user.sees("#moves", "2 6");
    await user.click("#watch-next");
    assert.equal(await user.drawn("watch"), "1 2 4 5 3 7 8 6");
    await user.click("#tab-play");
    await user.sees("#play-status", "0 moves made. 2 left. Slide 2.");
    await user.pushes(1);
    await user.sees("#play-status", "1 move made. 2 left. Slide 2.");
    await user.pushes(2);
    await user.go("reload");
    await user.sees("#play-status", "1 move made. 1 left. Slide 6.");
    await user.pushes(6);
    await user.sees("#play-status", "Solved in 2 moves");
    await user.sees("#review-summary", "No move was lost");
    await user.choose("metric", "single");
    await user.sees("#play-status", "Solved in 4 moves");
  },
);

pageTest("a 5×5 is followed in slides to its end", "#metric=multi", async (user, page) => {
  await user.paste("start", await randomBoard(5));
  await user.click("#tab-play");
  await user.sees("#play-status", "At most");
  const slides = numberIn(await user.text("#play-status"), /At most (\d+)/);
  for (let left = slides; left > 0; left--) {
    await user.sees("#play-status", new RegExp(` ${left} left`));
    await page.locator("#play-board .hinted").dispatchEvent("click");
  }
  await user.sees("#play-status", `Solved in ${slides} moves`);
});

pageTest(
  "after a win, Play shows where moves were lost",
  "#start=012453786",
  async (user, page) => {
    await user.click("#tab-play");
    for (const tile of [1, 2, 3, 5, 5, 6]) await user.pushes(tile);
    await user.sees(
      "#review-summary",
      "The shortest way takes 4 moves. Shortcuts in 1 place save 2",
    );
    await user.sees("#places button", "Moves 4 to 5 lost 2. They led back to the same board.");
    await user.click("#places button");
    await user.sees("#play-status", "The board before move 4");
    assert.equal(await user.drawn("play"), "1 2 3 4 5 7 8 6");
    await user.click("#restart");
    assert.ok(await page.isHidden("#review"));
    // Eight moves round a square do what four the other way would.
    await user.paste("start", "1 2 3/4 6 8/7 5 0");
    for (const tile of [5, 6, 8, 5, 6, 8, 5, 6]) await user.pushes(tile);
    await user.sees("#places button", /lost 4\. Better: slide( \d)+\.$/);
    await user.click("#places button");
    assert.equal(await page.locator("#play-board .hinted").count(), 1);
  },
);

async function compare(user, page, ticks = []) {
  await user.click("#tab-compare");
  await user.click("summary");
  for (const name of ticks) await user.click(`input[value="${name}"]`);
  await user.click("#race");
  await user.sees("#race-status", /wins|tie/);
  return page.locator("#chart tr").evaluateAll((rows) =>
    rows.map((row) => ({
      cells: [...row.children].map(({ textContent }) => textContent),
      bar: row.querySelector(".bar")?.offsetWidth,
    })),
  );
}

pageTest(
  "Compare names the winner, and gives no bar to a search that was cut off",
  "",
  async (user, page) => {
    await user.paste("start", BOARDS.fiftyThree);
    const [bfs, own] = await compare(user, page, ["bibfs", "astar", "idastar"]);
    await user.sees(
      "#race-status",
      /^jiugong's own wins: 53 moves, proven shortest with [\d,]+ boards generated\.$/,
    );
    assert.match(bfs.cells[1], /^(Cut off|Out of memory) after/);
    assert.equal(bfs.bar, undefined);
    assert.match(own.cells.join("|"), /\|53\|.* m?s$/);
    assert.ok(own.bar > 0);
    assert.deepEqual(await page.evaluate(misfits), []);
  },
  { viewport: { width: 320, height: 568 } },
);

pageTest(
  "Compare runs every search near the goal of a 4×4",
  "#start=123456789ABCDE0F",
  async (user, page) => {
    const rows = await compare(user, page, ["ucs", "iddfs", "greedy", "hamming", "euclidean"]);
    assert.equal(rows.length, 17);
    for (const { cells } of rows) assert.match(cells[2], /^1\*?$/, cells[0]);
  },
);

pageTest(
  "Compare's bars are in proportion to the work",
  `#start=${BOARDS.twenty}`,
  async (user, page) => {
    const rows = await compare(user, page);
    assert.deepEqual(new Set(rows.map(({ cells }) => cells[2])), new Set(["20"]));
    const work = ({ cells }) => numberIn(cells[1], /(\d+)/);
    for (const row of rows)
      assert.ok(Math.abs(row.bar - (rows[0].bar * work(row)) / work(rows[0])) <= 2, row.cells[0]);
  },
);

pageTest("Compare has the same winner in every run", `#start=${BOARDS.twenty}`, async (user) => {
  await user.click("#tab-compare");
  const verdicts = new Set();
  for (let run = 0; run < 4; run++) {
    await user.click("#race");
    await user.sees("#race-status", "wins");
    verdicts.add(await user.text("#race-status"));
  }
  assert.equal(verdicts.size, 1);
});

pageTest(
  "Compare builds the tables before it times any search",
  `#start=${BOARDS.fiftyThree}`,
  async (user, page) => {
    const asked = await page.evaluateHandle(() => {
      const [asked, post] = [[], Worker.prototype.postMessage];
      Worker.prototype.postMessage = function (request) {
        asked.push([document.getElementById("race-status").textContent, request.settings?.tables]);
        post.call(this, request);
      };
      return asked;
    });
    const rows = await compare(user, page, [
      "bfs",
      "bibfs",
      "manhattan",
      "linear-conflict",
      "tables",
    ]);
    assert.equal(rows.length, 3);
    const [first, ...timed] = await asked.jsonValue();
    assert.deepEqual(first, ["Building the pattern databases…", "small"]);
    assert.deepEqual(new Set(timed.map(String)), new Set(["Searching…,small"]));
  },
);

pageTest("where nothing is proven, the shortest answer wins Compare", "", async (user, page) => {
  await user.paste("start", await randomBoard(7));
  await compare(user, page, ["bfs", "bibfs", "astar", "idastar", "manhattan", "greedy"]);
  await user.sees("#race-status", /^jiugong's own wins: .* No search proved/);
  await user.paste("start", "123456780");
  await user.click("#race");
  await user.sees("#race-status", "0 moves");
});

pageTest(
  "a part of an unsolvable board is solved and played",
  "#start=102543678&only=first-row",
  async (user, page) => {
    await user.solves(/^2 moves, proven/);
    await user.sees("#instruction", "Slide tile 2 left");
    await page.locator("#watch-scrub").fill("2");
    await user.sees("#instruction", "First row solved!");
    await user.click("#tab-learn");
    await user.sees("#reason", "need the whole goal");
    await user.click("#tab-play");
    await user.pushes(2);
    await user.sees("#play-status", "1 left");
    await user.pushes(3);
    await user.sees("#play-status", "First row solved in 2 moves");
    await user.choose("only", "first-fringe");
    assert.match(page.url(), /&only=first-fringe$/);
    await user.sees("#play-status", /\d+ left/);
    await user.choose("only", "");
    await user.sees("#play-status", "Unsolvable");
  },
);
