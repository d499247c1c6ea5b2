import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, site } from "./site.js";

let app;
before(async () => (app = await launch()));
after(() => app.close());

// Runs `body` on a fresh page, which must raise no error and ask no other server for anything.
function pageTest(name, hash, body, options = {}) {
  test(name, async () => {
    const context = await app.browser.newContext({ locale: "en-US", ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(app.origin) || faults.push(request.url()),
    );
    await page.goto(`${app.origin}/${hash}`);
    const sees = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
    await page.waitForFunction(() =>
      document.querySelector("#watch-board > *, .error:not(:empty)"),
    );
    await body(page, sees);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

// The tiles in the order that they are really drawn in.
function drawn(page, id) {
  return page.locator(`${id} > *`).evaluateAll(async (tiles) => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const boxes = tiles.map((tile) => [tile.getBoundingClientRect(), tile.textContent]);
    return boxes
      .sort(([a], [b]) => Math.round(a.y - b.y) || a.x - b.x)
      .map(([, text]) => text)
      .join("");
  });
}

pageTest(
  "the original samples give 3 and 22, and the animation ends on the goal",
  "",
  async (page, sees) => {
    for (const [start, goal, length] of [
      ["12345678.", "123.46758", 3],
      ["13524678.", "46758123.", 22],
    ]) {
      await page.fill("#start-text", start);
      await page.fill("#goal-text", goal);
      await page.click("#solve");
      await sees("#verdict", new RegExp(`^${length} moves, proven shortest`));
      await page.selectOption("#speed", "60");
      await sees("#position", `${length} / ${length}`);
      assert.equal(await drawn(page, "#watch-board"), goal.replace(".", ""));
    }
  },
);

pageTest(
  "a 4x4 pitfall gives 42, and its address can be shared",
  "#start=123456780",
  async (page, sees) => {
    await page.fill("#start-text", "2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12");
    await page.click("#solve");
    await sees("#verdict", "42 moves, proven");
    assert.match(page.url(), /#start=2,8,7,11\/5,0,4,15\/.*&goal=1,2,3,4\//);
    await page.reload();
    await page.click("#solve");
    await sees("#verdict", "42 moves, proven");
  },
);

pageTest(
  "with reduced motion it waits, and can be stepped, scrubbed and copied",
  "#start=012453786",
  async (page, sees) => {
    await page.click("#solve");
    await sees("#position", "0 / 4");
    await sees("#run", "Play");
    await page.click("#forward");
    await sees("#moves mark", "1");
    await sees("#stepped", "Move 1 of 4: tile 1");
    await page.locator("#scrub").fill("3");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    assert.equal(await drawn(page, "#watch-board"), "12345786");
    await page.selectOption("#notation", "blank");
    await page.click("#copy");
    await sees("#copy", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "rrdd");
  },
  { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "a hard search leaves the page responsive, and can be cancelled",
  "#start=0C9DFBAE37254861",
  async (page, sees) => {
    await page.click("#solve");
    await sees("#searching", "At least");
    await page.click("#language");
    await sees("#searching", "至少");
    await page.click("#solve");
    await sees("#verdict", "已取消");
    await page.fill("#start-text", "123456708");
    await page.click("#solve");
    await sees("#verdict", "1 步，已证明最短");
  },
);

pageTest("bad input shows its cause and keeps what was typed", "", async (page, sees) => {
  await page.fill("#start-text", "123455780");
  await sees("#start-error", "tile 5 appears twice and 6 is missing");
  await page.click("#solve");
  await sees("#verdict", "not ready");
  assert.equal(await page.inputValue("#start-text"), "123455780");
  await page.fill("#start-text", [...Array(121).keys()].join(" "));
  await sees("#start-error", "up to 10×10");
  await page.fill("#goal-text", "123804765");
  await page.fill("#start-text", "123/450");
  await sees("#goal-error", "different shapes");
});

pageTest("a link with a bad start can be mended", "#start=12345678", async (page, sees) => {
  await page.fill("#start-text", "123456708");
  await page.click("#solve");
  await sees("#verdict", "1 move, proven");
});

pageTest("the sample's goal gives way to a start of another shape", "", async (page, sees) => {
  await page.fill("#start-text", "123456789ABCDE0F");
  await page.click("#solve");
  await sees("#verdict", "1 move, proven");
});

pageTest(
  "a shuffle that fails loses neither the game nor the goal",
  "#start=012453786",
  async (page, sees) => {
    await page.click("#tab-play");
    await page.locator("#play-board > *", { hasText: "1" }).click();
    await page.fill("#distance", "40");
    await page.click("#shuffle");
    await sees("#shuffle-error", "the farthest takes 31");
    await sees("#play-status", "1 move made. 3 left.");
    await page.fill("#goal-text", "12380476");
    await page.click("#shuffle");
    await sees("#shuffle-error", "mend the goal");
    assert.equal(await page.inputValue("#goal-text"), "12380476");
  },
);

pageTest(
  "the comparison says why an algorithm has no answer",
  "#start=287B504FD9E31A6C",
  async (page, sees) => {
    await page.click("#tab-compare");
    await page.click("#race");
    await sees("#race-status", "shortest");
    const [bfs, , astar, idastar] = await page.locator("#chart td:last-child").allTextContents();
    assert.match(bfs, /^too (large|slow)$/);
    assert.deepEqual([astar, idastar], ["42", "42"]);
  },
);

const MARKUP = "</textarea><img src=1 onerror=123456789012345678901234567890><b>1</b>";
pageTest(
  "markup in the address or pasted stays text",
  `#start=${encodeURIComponent(MARKUP)}`,
  async (page, sees) => {
    assert.equal(await page.inputValue("#start-text"), MARKUP);
    await page.fill("#goal-text", "1 2 3 <b>4 5 6 7 8 0");
    await sees("#goal-error", "<b>");
    assert.equal(await page.locator("img, b").count(), 0);
  },
);

pageTest("an unsolvable pair is explained and mended", "#start=213456780", async (page, sees) => {
  await page.click("#solve");
  await sees("#verdict", "odd number of swaps");
  await page.getByRole("button", { name: "Swap 2 and 1" }).click();
  await sees("#verdict", /^0 moves/);
});

pageTest("swapping and playing by keyboard alone", "#start=123456780", async (page, sees) => {
  await page.locator("#start-grid button").first().focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await page.locator("#tab-watch").focus();
  await page.keyboard.press("ArrowRight");
  // The board takes no focus until the game is ready.
  await sees("#play-status", "1 left. Slide 8.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await sees("#play-status", "1 move made. 2 left. Slide 7.");
  await page.locator("#play-board > *", { hasText: "8" }).click();
  await sees("#play-status", "Solved in 3 moves");
});

pageTest("shuffling to a distance, and a large board's honest verdict", "", async (page, sees) => {
  await page.fill("#distance", "40");
  await page.click("#shuffle");
  await sees("#shuffle-error", "the farthest takes 31");
  await page.fill("#distance", "17");
  await page.click("#shuffle");
  await page.click("#solve");
  await sees("#verdict", "17 moves, proven");
  await page.selectOption("#rows", "10");
  await page.locator("#watch-board > *").nth(28).waitFor();
  await page.selectOption("#cols", "10");
  await page.click("#solve");
  await sees("#verdict", "not proven shortest");
});

pageTest("the comparison charts four algorithms", "#start=724506831", async (page, sees) => {
  await page.click("#tab-compare");
  await page.click("#race");
  await sees("#race-status", "shortest");
  assert.deepEqual(await page.locator("#chart td:last-child").allTextContents(), [
    "20",
    "20",
    "20",
    "20",
  ]);
  await sees("#chart tr:first-child", "67,300");
});

pageTest(
  "on a Chinese phone in the dark, by touch",
  "#start=123456708",
  async (page, sees) => {
    assert.deepEqual(
      await page.locator("html").evaluate((html) => [html.lang, html.dataset.theme]),
      ["zh", "dark"],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.tap("#tab-play");
    await page.locator("#play-board > *", { hasText: "8" }).tap();
    await sees("#play-status", "用 1 步完成");
  },
  { locale: "zh-CN", colorScheme: "dark", hasTouch: true, viewport: { width: 320, height: 640 } },
);

test("the page and module are under 200 kB compressed", (t) => {
  const files = readdirSync(site, { recursive: true }).filter((name) => name.includes("."));
  const bytes = files.reduce(
    (sum, name) => sum + gzipSync(readFileSync(new URL(name, site))).length,
    0,
  );
  t.diagnostic(`${bytes} bytes`);
  assert.ok(files.includes("src/jiugong.wasm") && bytes < 200_000);
});
