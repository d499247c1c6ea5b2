// Puts errors and notes into words, by their identifiers.
import type { Cause } from "../model/reading.js";
import { say } from "./language.js";

/** Their {text} is the reader's own, and not the user's. */
const WITH_OWN_TEXT = ["unknown-shape", "wrong-count", "not-text"];

/** Without a template of its own, a language takes the library's English. */
export function explain({ id, arguments: values, message, line = 0 }: Cause): string {
  const template = (say.causes as Record<string, string | undefined>)[id];
  if (!template) return message ?? id;
  const phrase = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (name === "tile" || name === "missing") return value === -1 ? say.blank : String(value);
    return WITH_OWN_TEXT.includes(id)
      ? Object.entries(say.readerWords).reduce(
          (text, words) => text.replace(...words),
          String(value),
        )
      : String(value);
  });
  return line > 1 ? say.onLine(line, phrase) : phrase;
}
