// Puts errors and notes into words, by their identifiers.
import type { Cause } from "../model/reading.js";
import { say } from "./language.js";

/** Without a template of its own, a language takes the library's English. */
export function explain({ id, arguments: values, message, line = 0 }: Cause): string {
  const template = (say.causes as Record<string, string | undefined>)[id];
  if (!template) return message ?? id;
  const words = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (name === "tile" || name === "missing") return value === -1 ? say.blank : String(value);
    return id === "unknown-shape" ? String(value).replace(" or ", say.or) : String(value);
  });
  return line > 1 ? say.onLine(line, words) : words;
}
