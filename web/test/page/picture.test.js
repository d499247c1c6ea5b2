// From a picture to a solved puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongCells } from "../picture/draw.js";
import {
  choosesFile,
  dragsCorners,
  draw,
  drops,
  EASY,
  givesBoth,
  givesScrambled,
  pastes,
} from "./pictures.js";
import { load, scriptOf } from "./source.js";
import { pageTests } from "./user.js";

const pageTest = pageTests();
const numbersOn = async (page, board) =>
  (await page.locator(`#${board} > *`).allTextContents()).map(Number);
const picks = async (user, board, ...cells) => {
  for (const cell of cells) await user.click(`#${board} > :nth-child(${cell + 1})`);
};

/** Its transaction comes after any that the page has begun, so those are complete too. */
const storedPictures = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open("jiugong"));
    return resultOf(database.transaction("pictures").objectStore("pictures").count());
  });

/** The mean difference between the board as shown and the given picture, from 0 to 255. */
async function distanceFrom(page, board, { url, corners }) {
  const shown = `data:image/png;base64,${(await page.locator(board).screenshot()).toString("base64")}`;
  return page.evaluate(
    async ([sources, [from, , to]]) => {
      const parts = [
        [0, 0, 1, 1],
        [from.x, from.y, to.x - from.x, to.y - from.y],
      ];
      const [a, b] = await Promise.all(
        sources.map(async (src, at) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const pen = new OffscreenCanvas(24, 24).getContext("2d");
          const part = parts[at].map(
            (share, axis) => share * (axis % 2 ? image.height : image.width),
          );
          pen.imageSmoothingQuality = "high";
          pen.drawImage(image, ...part, 0, 0, 24, 24);
          return pen.getImageData(0, 0, 24, 16).data; // without the blank's row
        }),
      );
      return a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;
    },
    [[shown, url], corners],
  );
}

pageTest(
  "two chosen files become a puzzle whose real tiles end as the picture",
  "",
  async (user, page) => {
    const drawn = await draw(user, { ...EASY, sloppiness: 0 });
    await user.click("#from-picture");
    for (const picture of [drawn.scrambled, drawn.finished]) {
      await choosesFile(user, picture);
      await dragsCorners(user, picture);
      await user.click("#picture-next");
    }
    await user.sees("#arrangement-status", "Every tile is matched");
    await user.click("#picture-next");
    await user.sees("#verdict", /^4 moves, proven/);
    assert.deepEqual(await user.entry(), [". 1 2\n4 5 3\n7 8 6", "1 2 3\n4 5 6\n7 8 ."]);
    const before = await distanceFrom(page, "#watch-board", drawn.finished);
    await page.locator("#watch-scrub").fill("4");
    await user.go("reload");
    await user.sees("#instruction", "Solved");
    assert.ok((await distanceFrom(page, "#watch-board", drawn.finished)) < before / 2);

    const ink = () =>
      page.locator("#play-board > :last-child").evaluate((tile) => getComputedStyle(tile).color);
    await user.click("#tab-play");
    assert.equal(await ink(), "rgba(0, 0, 0, 0)");
    await user.click("#play .show-numbers input");
    assert.equal(await ink(), "rgb(255, 255, 255)");
    await user.click("#drop-picture");
    assert.equal(await page.locator(".pictured:visible").count(), 0);
    await user.click("#undo-boards");
    await page.locator("#play-board.pictured").waitFor();
  },
);

pageTest(
  "an unsolvable match is offered a swap, and a slip is offered its own undoing",
  "",
  async (user, page) => {
    const homes = [1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
    await givesBoth(user, { rows: 3, cols: 4, seed: 2, hole: 11, homes, camera: true });
    await user.sees("#arrangement-status", "cannot be reached");
    assert.deepEqual(await numbersOn(page, "as-is"), [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0]);
    assert.equal(await page.locator("#arranged .unsure").count(), 2);
    await user.click("#take-offer");
    await user.sees("#arrangement-status", "Every tile is matched");
    await user.click("#picture-next");
    await user.sees("#verdict", "proven shortest");

    await givesBoth(user, EASY);
    await picks(user, "arranged", 3, 6);
    await user.sees("#take-offer", "Swap 4 and 7");
  },
);

pageTest(
  "with no finished picture, the user arranges the goal; a reload loses nothing",
  "",
  async (user, page) => {
    await givesScrambled(user, await draw(user, EASY), EASY);
    await user.click("#no-picture");
    await page.locator("#arrangement").waitFor();
    assert.deepEqual(await numbersOn(page, "as-is"), [0, 2, 3, 4, 5, 6, 7, 8, 1]);
    await picks(user, "arranged", 0, 1, 1, 2);
    assert.equal(await user.text("#arrangement-status"), "");
    await user.click("#picture-next");
    await user.sees("#arrangement-status", "cannot be reached");
    await picks(user, "arranged", 2, 5);
    for (const click of ["#picture-back", "#picture-back"]) await user.click(click);
    await page.locator("#corners button").first().press("ArrowRight");
    for (const click of ["#picture-next", "#no-picture"]) await user.click(click);
    await page.locator("#arrangement").waitFor();
    await user.press("Escape");
    await drops(user, { url: "data:,bm8gcGljdHVyZQ==" });
    await user.sees("#picture-error", "cannot read");
    for (const click of ["#picture-next", "#no-picture"]) await user.click(click);
    await page.locator("#arrangement").waitFor();
    assert.equal(await storedPictures(page), 1);
    await user.go("reload");
    await page.locator("#arrangement").waitFor();
    await user.click("#picture-next");
    await user.sees("#verdict", /^4 moves, proven/);

    await user.click("#adjust-picture");
    await page.locator("#arrangement").waitFor();
    await picks(user, "as-is", 4);
    await user.click("#is-blank");
    assert.deepEqual(await numbersOn(page, "as-is"), [5, 1, 2, 4, 0, 3, 7, 8, 6]);
    await user.click("#picture-close");
    await user.sees("#verdict", /^4 moves, proven/);
    for (let left = 3; left > 0; left--) {
      await user.click("#adjust-picture");
      await page.locator("#arrangement").waitFor();
      await user.click("#picture-close");
    }
    assert.equal(await storedPictures(page), 2);
    await user.click("#from-picture");
    await user.sees("#picture-help", "Begin with a screenshot");
  },
);

pageTest(
  "a pasted picture opens the dialog, unless it comes with text for a box",
  "",
  async (user, page) => {
    const drawn = await draw(user, EASY);
    await user.click("#clear");
    await pastes(user, drawn.scrambled, "1\t2\n0\t3");
    await user.solves(/^1 move/);
    await pastes(user, drawn.scrambled);
    await user.sees("#picture-help", "Drag the four circles");
    const corner = page.locator("#corners button").first();
    const { x } = await corner.boundingBox();
    await corner.press("Shift+ArrowRight");
    assert.ok((await corner.boundingBox()).x > x + 5);
    await user.click("#picture-next");
    await user.click("#same-picture");
    await user.sees("#picture-help", "Drag the four circles");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a file that is no picture, or a wrong size, is named", "", async (user, page) => {
  await drops(user, { url: "data:,bm8gcGljdHVyZQ==" });
  await user.sees("#picture-error", "cannot read that file");
  await user.press("Escape");
  await givesBoth(user, { rows: 5, cols: 5, seed: 3 });
  for (const click of ["#picture-back", "#picture-back"]) await user.click(click);
  for (const menu of ["picture-rows", "picture-cols"]) await user.choose(menu, "4");
  for (const click of ["#picture-next", "#picture-next"]) await user.click(click);
  await user.sees("#arrangement-status", "check the size and the corners");
  assert.ok((await page.locator("#arranged .unsure").count()) > 8);
});

pageTest(
  "a link whose picture is on another device shows numbers",
  "#start=012453786&picture=abc",
  async (user, page) => {
    await user.solves(/^4 moves/);
    assert.equal(await page.locator(".pictured, .with-picture:visible").count(), 0);
  },
);

pageTest("any shape is matched, wherever its blank belongs", "", async (user, page) => {
  await page.evaluate(`${scriptOf("picture/match.ts")}; window.loaded = loaded`);
  for (const [seed, [rows, cols, hole]] of [
    [2, 2, 3],
    [2, 5, 0],
    [4, 4, 5],
    [6, 3, 17],
    [8, 8, 63],
  ].entries()) {
    const drawn = await draw(user, {
      rows,
      cols,
      hole,
      seed,
      camera: seed % 2 === 1,
      sloppiness: 0.01,
    });
    const found = await page.evaluate(
      ([pictures, shape]) => {
        const bytesOf = (url) =>
          Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
        const photos = pictures.map(({ url, corners }) => ({
          file: new Blob([bytesOf(url)]),
          corners,
        }));
        return window.loaded.match(...photos, shape);
      },
      [[drawn.scrambled, drawn.finished], { rows, cols }],
    );
    assert.deepEqual(wrongCells(drawn, found), [], `${rows}×${cols}`);
  }
});

test("the swap that is offered is the one that fits best, and never moves the blank", async () => {
  const { leastCertainSwap } = await load("picture/arrangement.ts");
  const costs = [
    [0, 0, 9, 9],
    [0, 0, 9, 2],
    [9, 5, 0, 5],
    [9, 1, 5, 0],
  ];
  const arrangement = { homes: [0, 1, 2, 3], blank: 0, chosen: [] };
  assert.deepEqual(leastCertainSwap({ ...arrangement, evidence: { costs } }), [1, 3]);
  assert.deepEqual(leastCertainSwap({ ...arrangement, evidence: { distances: costs } }), [1, 3]);
});
