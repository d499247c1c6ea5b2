// Takes the reader's messages from po/zh.po for the page, which needs none of the command's others.
import { po } from "gettext-parser";
import { readFileSync, writeFileSync } from "node:fs";

const at = (path) => new URL(path, import.meta.url);

// Only the reader's have a context, which is their identifier.
const { "": others, ...contexts } = po.parse(readFileSync(at("../po/zh.po"))).translations;
const translationIn = (entry) => entry.msgstr[0];
const messages = Object.entries(contexts).map(([id, entries]) => [
  id,
  translationIn(Object.values(entries)[0]),
]);

/** English that the reader puts into a message's {text}. */
const source = readFileSync(at("../src/text/messages.c"), "utf8");
const words = [...source.matchAll(/N_\("(.*?)"\)/g)].map(([, word]) => [
  word,
  translationIn(others[word]),
]);

writeFileSync(
  at("page/text/reader-zh.json"),
  JSON.stringify({ messages: Object.fromEntries(messages), words: Object.fromEntries(words) }),
);
