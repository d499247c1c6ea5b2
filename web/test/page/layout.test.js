// Every tab fits its screen and passes axe-core. SCREENSHOTS names a folder in which to picture each.
import assert from "node:assert/strict";
import axe from "axe-core";
import { BOARDS, pageTests } from "./user.js";

const pageTest = pageTests();

/** What sticks out of the window or its card, and the options that their menus would cut short. */
function misfits() {
  const inView = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const wide = inView("html, .card").filter((each) => each.scrollWidth > each.clientWidth);
  const pen = document.createElement("canvas").getContext("2d");
  const ARROW_AND_PADDING = 28;
  const cut = inView("select").flatMap((menu) => {
    pen.font = getComputedStyle(menu).font;
    const room = menu.clientWidth - ARROW_AND_PADDING;
    // An example's name is seen only in the open menu.
    const options = menu.id === "example" ? menu.selectedOptions : menu.options;
    return [...options].filter(({ text }) => pen.measureText(text).width > room);
  });
  return [...wide.map(({ tagName }) => tagName), ...cut.map(({ text }) => text)];
}

async function seriousFaults(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

/** axe is slow, so it sees each theme and each language once on a phone and once on a desktop. */
const AUDITED = ["320 en-US light", "320 zh-CN dark", "1280 en-US dark", "1280 zh-CN light"];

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

for (const width of [320, 390, 1280])
  for (const locale of ["en-US", "zh-CN"])
    for (const colorScheme of ["light", "dark"])
      pageTest(
        `${width} px, ${locale}, ${colorScheme}`,
        `#start=${BOARDS.twenty}`,
        async (user, page) => {
          assert.equal(await page.getAttribute("html", "data-theme"), colorScheme);
          const isAudited = AUDITED.includes(`${width} ${locale} ${colorScheme}`);
          if (isAudited) await page.evaluate(axe.source);
          for (const [tab, act] of Object.entries(SCENES)) {
            await user.click(`#tab-${tab}`);
            await act(user);
            assert.deepEqual(await page.evaluate(misfits), [], tab);
            if (isAudited) assert.deepEqual(await seriousFaults(page), [], tab);
            const path = `${process.env.SCREENSHOTS}/${width}-${locale}-${colorScheme}-${tab}.png`;
            if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
          }
        },
        { viewport: { width, height: 720 }, locale, colorScheme, hasTouch: width < 1000 },
      );
