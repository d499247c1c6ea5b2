// The package as a user gets it: packed, and installed in an empty folder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const web = fileURLToPath(new URL("..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "jiugong-"));
export const run = (program, words, cwd = folder) =>
  execFileSync(program, words, { cwd, encoding: "utf8" }).trim();
export const tool = (name) => join(web, "node_modules/.bin", name);

const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder], web);
writeFileSync(join(folder, "package.json"), '{"type":"module"}');
run("npm", ["install", "--offline", "--silent", `./${tarball}`]);
after(() => rmSync(folder, { recursive: true }));
