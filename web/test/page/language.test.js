// Nothing that the page says lacks its Chinese.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MESSAGE_IDS } from "../../dist/library.js";
import { load, pathOf } from "./source.js";
import { BOARDS, pageTests } from "./user.js";

const HAN = /\p{Script=Han}/u;
const { english } = await load("text/english.ts");
const { chinese } = await load("text/chinese.ts");

/** [path, text] for every phrase. That of a function is its source. */
const phrasesOf = (table, path = "") =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === "object"
      ? phrasesOf(value, `${path}${key}.`)
      : [[path + key, value.toString()]],
  );

test("every English phrase has its Chinese", () => {
  const punctuation = ["otherLanguage", "comma", "sentences", "about", "guided"];
  const translated = new Map(phrasesOf(chinese));
  for (const [path] of phrasesOf(english)) {
    assert.ok(translated.has(path), path);
    // The bundler writes what is not ASCII in a function as escapes.
    if (!punctuation.includes(path))
      assert.match(translated.get(path), /\p{Script=Han}|\\u[4-9]/u, path);
  }
});

test("every error and note of the reader has its Chinese", () => {
  assert.ok(MESSAGE_IDS.length > 50);
  for (const id of MESSAGE_IDS) assert.match(chinese.causes[id] ?? "", HAN, id);
});

test("every cause that the page names itself has its words in both languages", () => {
  const source = ["shuffling", "reading"]
    .map((name) => readFileSync(pathOf(`model/${name}.ts`), "utf8"))
    .join();
  const ids = [...source.matchAll(/(?:\bid:|[?:]) "(\w+-[\w-]+)"/g)].map(([, id]) => id);
  assert.ok(ids.length >= 6);
  for (const id of ids) assert.ok(english.causes[id] && chinese.causes[id], id);
});

test("every label in the markup has its phrase", () => {
  const html = readFileSync(pathOf("index.html"), "utf8");
  const keys = [...html.matchAll(/data-(?:text|label)="(\w+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 50);
  for (const key of keys) assert.equal(typeof chinese[key], "string", key);
});

pageTests()(
  "in Chinese, errors and every tab have no English",
  "",
  async (user, page) => {
    const hasNoEnglish = async () => {
      const shown = await page.evaluate(() => [
        document.body.innerText,
        ...[...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ]);
      const names = /jiugong|English|IDA|SVG|Open|Closed/g;
      assert.equal(
        shown
          .join(" ")
          .replace(names, "")
          .match(/[a-z]{2,}/gi),
        null,
      );
    };
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
    await user.paste("start", "1 2 3/4 5 5/7 8 0");
    await user.sees("#start-error", "初始局面：“5”出现了 2 次，却缺少“6”");
    await user.paste("start", "1 2 3 4 5 6 7 0 9 10 11 8");
    await user.sees("#start-error", "请选择行数和列数");
    await hasNoEnglish();
    await user.paste("start", BOARDS.twenty);
    await page.fill("#distance", "40");
    await user.click("#shuffle");
    await user.sees("#shuffle-error", "最远的是 31 步");
    await user.solves("20 步，已证明最短");
    await hasNoEnglish();
    await user.click("#tab-play");
    await hasNoEnglish();
    for (const click of ["#tab-compare", "summary", "#race"]) await user.click(click);
    await user.sees("#race-status", "20 步最短");
    await hasNoEnglish();
    await user.click("#tab-learn");
    await user.sees("#reason", "接下来");
    await hasNoEnglish();
    await user.click("#language");
    await user.sees("#reason", "The marked board");
    assert.doesNotMatch(await page.innerText("main"), HAN);
  },
  { locale: "zh-CN" },
);
