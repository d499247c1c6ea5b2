// Times the page in Chromium. Each 4x4 board gets a new browser context, and so a cold load.
import { scramble } from "../dist/index.js";
import { launch } from "./site.js";

const app = await launch();

// Milliseconds from the click on Solve, and from the start of loading, to the proven verdict.
async function time(start, pause = 0) {
  const context = await app.browser.newContext({ locale: "en-US" });
  const page = await context.newPage();
  await page.goto(`${app.origin}/#start=${start}`);
  const times = await page.evaluate(async (pause) => {
    const until = (selector, wanted) =>
      new Promise((resolve) => {
        const look = () =>
          wanted.test(document.querySelector(selector).textContent) && resolve(performance.now());
        new MutationObserver(look).observe(document.querySelector(selector), { childList: true });
        look();
      });
    await until("#watch-board", /1/);
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
    const clicked = performance.now();
    document.querySelector("#solve").click();
    const proven = await until("#verdict", /, proven/);
    return [proven - clicked, proven];
  }, pause);
  await context.close();
  return times;
}

// The first click, half a second after the page appears.
const small = [];
for (let run = 0; run < 9; run++) small.push((await time("647850321", 500))[0]);
console.log(
  `the hardest 3x3 board, click to verdict, median: ${small.sort((a, b) => a - b)[4].toFixed(1)} ms`,
);
let total = 0;
for (let seed = 1; seed <= 30; seed++)
  total += (await time((await scramble({ size: 4, seed })).tiles.join()))[1];
console.log(`a random 4x4 board, cold load to verdict, mean of 30: ${(total / 30).toFixed(0)} ms`);
await app.close();
