// Learn, held to the library's own account of each search.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { solve } from "../../dist/index.js";
import { BOARDS, pageTests } from "./user.js";

const pageTest = pageTests();
const START = "1,5,2/4,8,3/7,0,6";
const tilesIn = (text) => text.match(/[\d.]+/g).map((tile) => Number(tile) || 0);

async function openLearn(user, choices = {}) {
  await user.click("#tab-learn");
  for (const [menu, value] of Object.entries(choices)) await user.choose(`learn-${menu}`, value);
  await user.page.locator("#lesson:not(.waiting)").waitFor();
}

/** What the page shows before each expansion, and after the last. */
function stepThrough(page) {
  return page.evaluate(async () => {
    const byId = (id) => document.getElementById(id);
    const cells = (row) => [...(row?.children ?? [])].map(({ textContent }) => textContent);
    const shown = [];
    for (let isLast = false; !isLast; byId("learn-next").click(), await null) {
      isLast = byId("learn-next").ariaDisabled === "true";
      shown.push({
        reason: byId("reason").textContent,
        head: cells(byId("open-rows").firstChild),
        isHeadMarked: byId("open-rows").firstChild?.className === "current",
        closed: cells(byId("closed-rows").firstChild),
      });
    }
    return shown;
  });
}

for (const [algorithm, heuristic, order, why] of [
  ["astar", "hamming", "rdlu", /f = g \+ h = \d \+ \d = \d is the least/],
  ["astar", "euclidean", "udlr", /f = g \+ h = \d \+ [\d.]+ = [\d.]+ is the least/],
  ["greedy", "manhattan", "lurd", /h = \d is the least/],
  ["bfs", undefined, "lrud", /waited longest/],
  ["ucs", undefined, "udlr", /g = \d is the least/],
  ["dfs", undefined, "urdl", /newest on the open list/],
  ["bibfs", undefined, "udlr", /the search from the goal/],
  ["iddfs", undefined, "dlru", /begins again with a depth of at most 2/],
  ["idastar", "hamming", "udlr", /within the bound/],
])
  pageTest(
    `${algorithm} ${heuristic ?? ""} is shown in the library's order`,
    `#start=${START}`,
    async (user, page) => {
      await openLearn(user, { algorithm, order, ...(heuristic && { heuristic }) });
      const shown = await stepThrough(page);
      const expansions = [];
      const onExpansion = (expansion) => void expansions.push(expansion);
      const result = await solve(START, { algorithm, heuristic, expandOrder: order, onExpansion });
      assert.equal(shown.length, expansions.length + 1);
      shown.slice(0, -1).forEach(({ head }, at) => {
        const { board, g, h } = expansions[at];
        assert.deepEqual(tilesIn(head[0]), board, `before expansion ${at + 1}`);
        assert.equal(Number(head[1]), g);
        if (!algorithm.startsWith("id")) assert.deepEqual(shown[at + 1].closed, head);
        if (heuristic) assert.ok(Math.abs(head[2] - h) < 0.01);
      });
      assert.ok(shown.some(({ reason }) => why.test(reason)));
      const ending = `${result.length} moves, and took ${result.expanded} expansions`;
      assert.ok(shown.at(-1).reason.includes(ending), shown.at(-1).reason);
    },
  );

for (const [start, heuristics] of [
  [START, ["none", "hamming", "euclidean", "manhattan", "linear-conflict"]],
  ["2,3,6/1,0,8/7,4,5", ["euclidean"]], // whose many ties are open to rounding
])
  pageTest(
    `the marked board heads the open list at every step, with ${heuristics}`,
    `#start=${start}`,
    async (user, page) => {
      for (const algorithm of ["astar", "greedy", "idastar"])
        for (const heuristic of heuristics) {
          await openLearn(user, { algorithm, heuristic });
          const shown = await stepThrough(page);
          // A search that is too large to draw ends on no marked board.
          const unmarked = shown.findIndex(
            ({ isHeadMarked, reason }) => !isHeadMarked && !reason.includes("too large"),
          );
          assert.ok(shown.length > 5);
          assert.equal(unmarked, -1, `${algorithm} ${heuristic}`);
        }
    },
  );

async function savedTree(user, page) {
  const [download] = await Promise.all([page.waitForEvent("download"), user.click("#save-tree")]);
  return page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const fills = [...svg.querySelectorAll("rect[rx]")].map((box) => box.getAttribute("fill"));
      return { fills, title: svg.querySelector("title").textContent };
    },
    await readFile(await download.path(), "utf8"),
  );
}

pageTest("two trees meet, and can be saved", `#start=${START}`, async (user, page) => {
  await openLearn(user, { algorithm: "bibfs" });
  await user.click("#learn-to-end");
  await user.sees("#reason", "The two trees meet");
  const { fills, title } = await savedTree(user, page);
  assert.equal(fills.filter((fill) => fill === "#b23a22").length, 2);
  assert.match(title, new RegExp(`^Two-way breadth-first: .* ${fills.length} boards drawn`));
});

pageTest(
  "a large search says that only part is shown, and can be zoomed",
  `#start=${BOARDS.twenty}`,
  async (user, page) => {
    await openLearn(user, { algorithm: "bfs" });
    await user.click("#learn-to-end");
    await user.sees("#tree-caption", /2,00\d boards drawn\. This is only part of the tree/);
    const pictures = new Set();
    for (const button of ["#zoom-in", "#zoom-out", "#zoom-out", "#zoom-whole"]) {
      await user.click(button);
      pictures.add((await page.locator("#tree").screenshot()).toString("base64"));
    }
    assert.equal(pictures.size, 4);
  },
);

pageTest(
  "a search plays by itself; a solved or unsolvable board has none",
  "#start=123406758",
  async (user) => {
    await openLearn(user, { speed: "60" });
    await user.click("#learn-run");
    await user.sees("#reason", "The path has 2 moves");
    await user.paste("start", "123456780");
    await user.sees("#reason", "The path has 0 moves");
    await user.paste("start", "213456780");
    await user.sees("#reason", "Unsolvable");
  },
);

pageTest(
  "on a projector, the controls stay in view and a clicker steps",
  `#start=${BOARDS.twenty}`,
  async (user, page) => {
    await openLearn(user);
    await user.click("#full-screen");
    await user.sees("#full-screen", "Leave");
    for (const key of ["PageDown", "ArrowRight", "PageDown", "PageDown", "PageUp"])
      await user.press(key);
    await user.sees("#learn-position", /^3 \//);
    const { y, height } = await page.locator("#full-screen").boundingBox();
    assert.ok(y + height <= 768);
  },
  { viewport: { width: 1024, height: 768 } },
);

pageTest(
  "an iteration that is over shows no open board, and parity is explained",
  "#start=123056478",
  async (user, page) => {
    await openLearn(user, { algorithm: "idastar", heuristic: "none" });
    await user.click("#learn-next");
    await user.sees(
      "#reason",
      /^No board can be expanded.* at most 3\. Every solution here has an odd length/,
    );
    assert.deepEqual((await savedTree(user, page)).fills, ["#fff", "#fff", "#fff", "#b23a22"]);
  },
);

pageTest(
  "a clicker steps after the slider or a menu was used",
  `#start=${BOARDS.twenty}`,
  async (user, page) => {
    await openLearn(user);
    for (const [at, control] of [
      "#learn-scrub",
      "#learn-speed",
      "#learn-algorithm",
      "#example",
    ].entries()) {
      await page.focus(control);
      await user.press("PageDown");
      await user.sees("#learn-position", new RegExp(`^${at + 1} /`));
    }
    assert.equal(await page.inputValue("#learn-algorithm"), "astar");
  },
);

for (const [width, height, isFull, parts] of [
  [740, 360, true, ["#tree", "#reason", "#learn-next"]],
  [1280, 800, true, ["#tree", "#learn-next", "#open", "#closed"]],
  [1280, 800, false, ["#tree", "#learn-next", "#open", "#closed"]],
])
  pageTest(
    `at ${width}×${height}${isFull ? " in full screen" : ""}, these are in view: ${parts}`,
    `#start=${BOARDS.twenty}`,
    async (user, page) => {
      await openLearn(user);
      if (isFull) {
        await user.click("#full-screen");
        await user.sees("#full-screen", "Leave");
      }
      await user.press("PageDown");
      for (const part of parts) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height, part);
      }
      assert.ok((await page.locator("#tree").boundingBox()).height > 0.45 * height);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/learn-${width}-${isFull}.png` });
    },
    { viewport: { width, height } },
  );

pageTest(
  "Learn needs no network once the page has loaded",
  `#start=${START}`,
  async (user, page) => {
    await page.context().setOffline(true);
    await openLearn(user);
    await user.sees("#reason", "The marked board");
  },
);
