// The main flows in Firefox, and from the single file in both browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { singleFile } from "../site.js";
import { EASY, givesBoth } from "./pictures.js";
import { BOARDS, pageTests } from "./user.js";

async function mainFlows(user, page) {
  await user.paste("start", "1 2 3/4 0 6/7 5 8");
  await user.solves(/^2 moves, proven/);
  await user.click("#watch-next");
  await user.go("reload");
  await user.sees("#instruction", "Slide tile 8 left");
  await user.choose("rows", "4");
  await page.evaluate(() => history.back());
  await user.sees("#verdict", /^2 moves/);
  await user.click("#shuffle");
  await page.focus("#start-text");
  await user.press("Control+z");
  assert.equal((await user.entry())[0], "1 2 3/4 0 6/7 5 8");
  await user.click("#tab-play");
  for (const tile of [5, 8]) await user.pushes(tile);
  await user.sees("#play-status", "Solved in 2 moves");
  await user.paste("start", BOARDS.twenty);
  for (const click of ["#tab-compare", "#race"]) await user.click(click);
  await user.sees("#race-status", "20 moves, proven shortest");
  await user.click("#tab-learn");
  await user.sees("#learn-position", "0 /");
  await user.click("#learn-to-end");
  await user.sees("#reason", "The path has 20 moves");
  await user.click("#tab-watch");
  await user.paste("start", "2 8 7 11/5 0 4 15/13 9 14 3/1 10 12 6");
  await user.solves("Unsolvable");
  await user.click("#remedies button:last-child");
  await user.sees("#verdict", "proven shortest");
  await user.choose("metric", "multi");
  await givesBoth(user, EASY);
  await user.click("#picture-next");
  await user.sees("#verdict", /^2 moves, proven/);
  await user.go("reload");
  await user.click("#tab-play");
  await page.locator("#play-board.pictured").waitFor();
  for (const tile of [2, 3, 3, 6]) await user.pushes(tile);
  await user.sees("#places", "lost 2");
}

describe("Firefox", () => pageTests({ browserName: "firefox" })("the site", "", mainFlows));

for (const browserName of ["chromium", "firefox"])
  describe(`the single file in ${browserName}`, () =>
    pageTests({ browserName, url: singleFile })("offline", "", mainFlows, { offline: true }));

test("the single file is under 450 kB compressed", () => {
  assert.ok(gzipSync(readFileSync(singleFile)).length < 450_000);
});
