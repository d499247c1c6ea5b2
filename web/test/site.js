// Serves the built page, or another folder, on the loopback address, and opens it in the system's Chromium.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const site = new URL("../../build/web/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export async function launch(root = site) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(new URL(`.${path}`, root)).catch(() => null);
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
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
