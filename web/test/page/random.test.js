// A user who acts at random, and does not wait for the page, loses nothing that they entered.
import assert from "node:assert/strict";
import { BOARDS, pageTests, picker } from "./user.js";

const pageTest = pageTests();
const ACTIONS = 120;
const TEXTS = [
  ...Object.values(BOARDS),
  ...["1 2 3\n4 5 5\n7 8 0", "1 2 3\n4", "123/450", "213456780", "[[1,2],[0,3]]", "滑块", ""],
  "1 2 3 4 5 6 7 0 9 10 11 8",
];

/** Works one of the controls in view. Undo and Redo are left out, as they abandon entries by design. */
function workAControl(page, dice) {
  return page.evaluate(([first, second]) => {
    const spared = "#undo-boards, #redo-boards, #full-screen, #save-tree, #copy, #from-picture";
    const controls = [
      ...document.querySelectorAll("button, select, summary, input, #play-board > *"),
    ].filter((each) => each.checkVisibility() && !each.matches(spared) && !each.closest("[inert]"));
    const control = controls[first % controls.length];
    if (!control.options) return control.click();
    const { value } = control.options[second % Math.min(control.length, 5)];
    if (value && value !== "own") control.value = value;
    else return;
    control.dispatchEvent(new Event("change"));
  }, dice);
}

for (const seed of [1, 2, 3])
  pageTest(`random actions, seed ${seed}`, "", async (user, page) => {
    const pick = picker(seed);
    const numbers = [...Array(1000).keys()];
    const entered = [];
    const control = () => workAControl(page, [pick(numbers), pick(numbers)]);
    const actions = [
      ...Array(5).fill(control),
      () => page.dispatchEvent(pick(["#solve", "#race", "#watch-next", "#learn-next"]), "click"),
      () => page.dispatchEvent(`#tab-${pick(["watch", "play", "compare", "learn"])}`, "click"),
      () => page.dispatchEvent(pick(["#shuffle", "#watch-run", "#learn-run"]), "click"),
      async () => {
        const [box, text] = [pick([0, 0, 0, 1]), pick(TEXTS)];
        const field = page.locator("textarea").nth(box);
        const isTyped = text.length < 20 && pick([true, false]);
        // In one go, since a shuffle could land between selecting the old text and replacing it.
        await field.evaluate(
          (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
          isTyped ? "" : text,
        );
        if (isTyped) await field.pressSequentially(text);
        await user.settle();
        assert.equal((await user.entry())[box], text);
        entered.push([box, text]);
      },
      async () => {
        if (pick([true, true, false])) return;
        await user.settle();
        const before = await user.entry();
        await user.go("reload");
        assert.deepEqual(await user.entry(), before);
      },
    ];
    for (let count = 0; count < ACTIONS; count++) await pick(actions)();
    await user.settle();
    assert.ok(await page.isHidden("#failure"));
    // Undo must pass every entry, the latest first.
    assert.ok(entered.length > 5);
    for (const [box, text] of entered.reverse())
      while ((await user.entry())[box] !== text) {
        assert.equal(
          await page.getAttribute("#undo-boards", "aria-disabled"),
          "false",
          `lost: ${text}`,
        );
        await page.dispatchEvent("#undo-boards", "click");
        await user.settle();
      }
  });
