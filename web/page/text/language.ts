// The language in use.
import { chinese } from "./chinese.js";
import { english } from "./english.js";

export let say = english;

/** Fills in the page's fixed text. The views draw the rest. */
export function setLanguage(language: "en" | "zh"): void {
  say = language === "zh" ? chinese : english;
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  document.title = say.title;
  const phrase = (key: string | undefined) => say[key as "title"];
  for (const each of document.querySelectorAll<HTMLElement>("[data-text]"))
    each.textContent = phrase(each.dataset.text);
  for (const each of document.querySelectorAll<HTMLElement>("[data-label]"))
    each.setAttribute("aria-label", (each.title = phrase(each.dataset.label)));
}
