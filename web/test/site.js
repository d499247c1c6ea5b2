// Serves the built page, or another folder, on the loopback address, and starts a browser of the system's.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium, firefox } from "playwright-core";

export const site = new URL("../../build/web/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export const singleFile = new URL("../jiugong.html", site);

const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`])
    .toString()
    .trim();

const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    }),
  // Playwright is held at 1.64, since later versions send a command that Firefox ESR lacks.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
    }),
};

export async function launch(root = site, browserName = "chromium") {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(new URL(`.${path}`, root)).catch(() => null);
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await BROWSERS[browserName]();
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    browser,
    origin,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
