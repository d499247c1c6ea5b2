import type { Direction } from "../model/boards.js";
import { LONGEST_SIDE } from "../model/entry.js";

/** The options of a menu of rows or columns. */
export const SIDES = Array.from({ length: LONGEST_SIDE - 1 }, (_, at): [string, string] => [
  `${at + 2}`,
  `${at + 2}`,
]);

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Text always goes in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
) {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Setting the same text again would make a screen reader repeat it. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Unlike `disabled`, it leaves the focus where it is. */
export function setEnabled(id: string, enabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

export function labelled<Name extends string>(
  names: readonly Name[],
  labels: Record<Name, string>,
): [Name, string][] {
  return names.map((name) => [name, labels[name]]);
}

export function setOptions(
  id: string,
  options: [value: string, label: string][],
  chosen: string,
): void {
  const select = byId<HTMLSelectElement>(id);
  const shown = [...select.options].map(({ value, text }) => [value, text]);
  if (String(shown) !== String(options))
    select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  if (select.value !== chosen) select.value = chosen;
}

export function onChoice<Value extends string>(id: string, chosen: (value: Value) => void): void {
  byId(id).onchange = () => chosen(byId<HTMLSelectElement>(id).value as Value);
}

/** Such keys belong to the browser, as Alt+Left does. */
export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Whether the control that has the focus needs this key itself. */
export function isTaken(event: KeyboardEvent): boolean {
  const takers = event.key.startsWith("Page") ? "" : ", select, input:not([type=checkbox])";
  const target = event.target as Element;
  return (
    event.defaultPrevented || target.closest(`dialog, textarea, .moves, .list${takers}`) !== null
  );
}

export function arrowOf(event: KeyboardEvent): Direction | undefined {
  const arrows: Record<string, Direction> = {
    ArrowUp: "u",
    ArrowDown: "d",
    ArrowLeft: "l",
    ArrowRight: "r",
  };
  return hasModifier(event) ? undefined : arrows[event.key];
}

/** Returns a test of whether the values differ from those of its last call, for costly drawing. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const differs = values.length !== last.length || values.some((value, at) => value !== last[at]);
    last = values;
    return differs;
  };
}
