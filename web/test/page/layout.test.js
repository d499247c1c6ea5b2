// Every tab fits its screen and passes axe-core. SCREENSHOTS names a folder in which to picture each.
import assert from "node:assert/strict";
import axe from "axe-core";
import { draw, dragsCorners, drops } from "./pictures.js";
import { BOARDS, misfits, pageTests } from "./user.js";

const pageTest = pageTests();

async function seriousFaults(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

/** axe is slow, so it sees each theme and each language once on a phone and once on a desktop. */
const AUDITED = ["320 en-US light", "320 zh-CN dark", "1280 en-US dark", "1280 zh-CN light"];
const PICTURED = ["320 en-US light", "390 zh-CN dark", "1280 en-US dark"];

const SCENES = {
  watch: async (user) => {
    await user.solves("20");
    await user.click("#watch-next");
  },
  play: (user) => user.sees("#play-status", "20"),
  compare: async (user) => {
    for (const click of ["summary", "#race"]) await user.click(click);
    await user.sees(".winner", "20");
  },
  learn: async (user) => {
    await user.sees("#learn-position", "0 /");
    for (let step = 0; step < 3; step++) await user.click("#learn-next");
  },
};

async function pictureFlow(user, look) {
  const drawn = await draw(user, {
    rows: 3,
    cols: 3,
    seed: 4,
    camera: true,
    hole: 8,
    homes: [1, 0, 2, 3, 8, 4, 6, 7, 5],
  });
  await user.click("#from-picture");
  await look("picture-1");
  await drops(user, drawn.scrambled);
  await dragsCorners(user, drawn.scrambled);
  await look("picture-2");
  await user.click("#picture-next");
  await look("picture-3");
  await drops(user, drawn.finished);
  await dragsCorners(user, drawn.finished);
  await user.click("#picture-next");
  await user.page.locator("#take-offer").waitFor();
  await look("picture-4");
  for (const click of ["#take-offer", "#picture-next"]) await user.click(click);
  await user.page.locator("#watch-board.pictured .hinted").waitFor();
  await look("picture-5");
}

for (const setting of [...AUDITED, "390 en-US light", "390 zh-CN dark"]) {
  const [pixels, locale, colorScheme] = setting.split(" ");
  const width = Number(pixels);
  pageTest(
    `${width} px, ${locale}, ${colorScheme}`,
    `#start=${BOARDS.twenty}`,
    async (user, page) => {
      assert.equal(await page.getAttribute("html", "data-theme"), colorScheme);
      const isAudited = AUDITED.includes(setting);
      if (isAudited) await page.evaluate(axe.source);
      const look = async (scene) => {
        assert.deepEqual(await page.evaluate(misfits), [], scene);
        if (isAudited) assert.deepEqual(await seriousFaults(page), [], scene);
        const path = `${process.env.SCREENSHOTS}/${width}-${locale}-${colorScheme}-${scene}.png`;
        const fullPage = await page.isHidden("dialog");
        if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage });
      };
      for (const [tab, act] of Object.entries(SCENES)) {
        await user.click(`#tab-${tab}`);
        await act(user);
        await look(tab);
      }
      if (PICTURED.includes(setting)) await pictureFlow(user, look);
    },
    { viewport: { width, height: 720 }, locale, colorScheme, hasTouch: width < 1000 },
  );
}
