// Times the page in Chromium. Usage: node bench.js [FOLDER], to take turns with another build's site.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { scramble } from "../dist/index.js";
import { launch, singleFile } from "./site.js";

const app = await launch();
const pages = { "the site": `${app.origin}/`, "the single file": singleFile.href };
const baseline = process.argv[2] && (await launch(pathToFileURL(`${process.argv[2]}/`)));
if (baseline) pages["the baseline"] = `${baseline.origin}/`;

const quantile = (times, share) => times.sort((a, b) => a - b)[Math.floor(share * times.length)];
const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

/** In a new browser context, and so after a cold load. */
async function inFreshPage(url, body) {
  const viewport = { width: 1280, height: 800 };
  const context = await app.browser.newContext({ locale: "en-US", viewport });
  const page = await context.newPage();
  await page.goto(url);
  const result = await body(page);
  await context.close();
  return result;
}

/** Runs in the page. Milliseconds to the proven verdict, from the click and from the start of loading. */
async function timeProof(pause) {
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
  return { sinceClick: proven - clicked, sinceLoad: proven };
}

async function timeProofs(title, starts, pause, figure) {
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  for (const start of starts)
    for (const [name, url] of Object.entries(pages)) {
      const time = await inFreshPage(`${url}#start=${start}`, (page) =>
        page.evaluate(timeProof, pause),
      );
      times[name].push(time[figure]);
    }
  console.log(title);
  for (const [name, each] of Object.entries(times))
    console.log(
      `  ${name}: median ${quantile(each, 0.5).toFixed(1)} ms, mean ${mean(each).toFixed(1)} ms`,
    );
}

/** Runs in the page. The milliseconds between frames, while every frame steps through or moves the tree. */
async function timeFrames(action) {
  const times = [];
  for (let frame = 0, last; frame <= 200; frame++) {
    const now = await new Promise(requestAnimationFrame);
    if (last) times.push(now - last);
    last = now;
    const way = frame % 40 < 20 ? 0 : 1;
    if (action === "step") document.querySelector(["#learn-back", "#learn-next"][way]).click();
    else {
      const key = ["ArrowLeft", "ArrowRight"][way];
      document.querySelector("#tree").dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  }
  return times;
}

async function timeLearn(page) {
  await page.click("#tab-learn");
  await page.selectOption("#learn-algorithm", "bfs");
  await page.click("#learn-to-end");
  console.log(`Learn, frame times. ${await page.textContent("#tree-caption")}`);
  for (const view of ["close up", "whole"]) {
    if (view === "whole") await page.click("#zoom-whole");
    for (const action of ["step", "pan"]) {
      const times = await page.evaluate(timeFrames, action);
      const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(1));
      console.log(`  ${view}, ${action}: median ${median} ms, 95th percentile ${slow} ms`);
    }
  }
}

/** From the trace of the page's own thread, since the browser reports to a page only tasks over 50 ms. */
async function timeSearchLonger(page) {
  await page.click("#solve");
  await page.locator("#watch-longer").waitFor();
  await app.browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (let search = 0; search < 2; search++) {
    await page.click("#watch-longer");
    await page.locator("#watch-longer").waitFor();
  }
  const { traceEvents } = JSON.parse(await app.browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents
    .filter(
      ({ name, tid, dur }) => name === "RunTask" && dur && threads.some((each) => each.tid === tid),
    )
    .map(({ dur }) => dur / 1000);
  const longest = Math.max(...tasks).toFixed(1);
  console.log(
    `Search longer on 10x10: the longest of the page's ${tasks.length} tasks took ${longest} ms`,
  );
}

const hardest = Array(9).fill("647850321");
await timeProofs("The hardest 3x3 board, from the first click", hardest, 500, "sinceClick");
const seeds = Array.from({ length: 30 }, (_, at) => at + 1);
const random = await Promise.all(seeds.map((seed) => scramble({ size: 4, seed })));
const starts = random.map(({ tiles }) => tiles.join());
await timeProofs("30 random 4x4 boards, from the start of loading", starts, 0, "sinceLoad");
await inFreshPage(`${app.origin}/#start=647850321`, timeLearn);
const large = (await scramble({ size: 10, seed: 1 })).tiles.join();
await inFreshPage(`${app.origin}/#start=${large}`, timeSearchLonger);
const file = readFileSync(singleFile);
console.log(`The single file: ${file.length} bytes, ${gzipSync(file).length} gzipped`);
await app.close();
if (baseline) await baseline.close();
