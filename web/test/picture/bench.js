// How often the page matches a picture puzzle rightly, in Chromium.
// Usage: node bench.js [FOLDER], to draw from that folder's pictures in place of the reported ones.
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scriptOf } from "../page/source.js";
import { launch } from "../site.js";
import { drawPuzzle, wrongCells } from "./draw.js";

const BOARDS = 200;
const TUX_PAINT = fileURLToPath(
  new URL("../../../build/tuxpaint/usr/share/tuxpaint", import.meta.url),
);
/** The matcher was tuned on the package's other drawings, and on photographs from elsewhere. */
const DRAWINGS = `bald_eagle.svg carcassone.png desert_tortoise.svg fish_icon.svg frog.png gecko.svg
  mosaic.svg nagasaki.png pansy.png stained_glass.svg street.png tux_farmer.png woodpecker.svg`;
const TYPES = { ".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml" };

const filesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
const files = process.argv[2]
  ? filesIn(process.argv[2])
  : [
      ...filesIn(join(TUX_PAINT, "templates")),
      ...DRAWINGS.split(/\s+/).map((name) => join(TUX_PAINT, "starters", name)),
    ];

/** Runs in the page. The time includes decoding both pictures. */
async function timeMatch({ pictures, shape }) {
  const photos = [];
  for (const { url, corners } of pictures)
    photos.push({ file: await (await fetch(url)).blob(), corners });
  const began = performance.now();
  const { homes, blank, unsure } = await window.loaded.match(...photos, shape);
  return { homes, blank, unsure, milliseconds: performance.now() - began };
}

function summary(trials) {
  const wrong = trials.filter(({ wrong }) => wrong.length);
  const marked = wrong.filter(({ wrong, unsure }) => wrong.every((cell) => unsure.includes(cell)));
  const doubted = trials.filter(({ wrong, needless }) => !wrong.length && needless);
  const times = trials.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
  return [
    `${trials.length - wrong.length} of ${trials.length} wholly right, of which ${doubted.length} have a needless mark`,
    `${marked.length} of the other ${wrong.length} have every wrong tile marked`,
    `median ${times[times.length >> 1]} ms, at most ${times.at(-1)} ms`,
    ...wrong.map(({ name, wrong }) => `  ${name}: ${wrong.length} wrong`),
  ].join("\n  ");
}

const app = await launch();
const page = await app.browser.newPage();
await page.addScriptTag({ content: scriptOf("picture/match.ts") });
for (const camera of [false, true]) {
  const trials = [];
  for (let board = 0; board < BOARDS; board++) {
    const file = files[board % files.length];
    const side = 3 + (((board % files.length) + Math.floor(board / files.length)) % 4);
    const shape = { rows: side, cols: side };
    const source = `data:${TYPES[extname(file)]};base64,${readFileSync(file, "base64")}`;
    const drawn = await page.evaluate(drawPuzzle, { source, ...shape, seed: 7919 * board, camera });
    const found = await page.evaluate(timeMatch, {
      pictures: [drawn.scrambled, drawn.finished],
      shape,
    });
    trials.push({
      ...found,
      name: `${basename(file)}, ${side}×${side}`,
      wrong: wrongCells(drawn, found),
      needless: found.unsure.some((cell) => drawn.twins[drawn.homes[cell]].length === 1),
    });
  }
  console.log(`${camera ? "With a camera's tilt and light" : "Screenshots"}\n  ${summary(trials)}`);
}
await app.close();
