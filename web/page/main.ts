// Wires the page together. Any change of the model draws the whole page again.
import { solve } from "../src/index.js";
import { Model, type Tab, TABS } from "./model/model.js";
import { recall, remember } from "./model/storage.js";
import { PictureDialog } from "./picture/dialog.js";
import { say, setLanguage } from "./text/language.js";
import { Compare } from "./views/compare.js";
import { byId, hasModifier, isTaken, setText } from "./views/dom.js";
import { Learn } from "./views/learn.js";
import { Play } from "./views/play.js";
import { Setup } from "./views/setup.js";
import { Watch } from "./views/watch.js";

interface Panel {
  /** Starts whatever work the panel needs and lacks. */
  update?(): void;
  draw(): void;
  /** Gets the keys that no control needs, wherever the focus is. */
  press?(event: KeyboardEvent): void;
}

let isDue = false;

/** Changes that come together are drawn once. */
function changed(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    const panel = panels[model.tab];
    if (model.isCurrent) panel.update?.();
    isDue = false;
    drawFrame();
    setup.draw();
    panel.draw();
    pictureDialog.draw();
  });
}

const model = new Model(changed);
const setup = new Setup(model);
const watch = new Watch(model);
const pictureDialog = new PictureDialog(model, () => {
  model.open("watch");
  byId("solve").focus();
  void watch.solve();
});
const panels: Record<Tab, Panel> = {
  watch,
  play: new Play(model),
  compare: new Compare(model),
  learn: new Learn(model),
};

function drawFrame(): void {
  document.body.dataset.tab = model.tab;
  document.body.ariaBusy = String(!model.isCurrent);
  for (const tab of TABS) {
    byId(tab).hidden = tab !== model.tab;
    byId(`tab-${tab}`).setAttribute("aria-selected", String(tab === model.tab));
    byId(`tab-${tab}`).tabIndex = tab === model.tab ? 0 : -1;
  }
  setText("theme", document.documentElement.dataset.theme === "dark" ? say.light : say.dark);
}

TABS.forEach((tab, index) => {
  byId(`tab-${tab}`).onclick = ({ detail: clicks }) => {
    model.open(tab);
    // After a click on Play, the arrow keys should slide tiles, and not move between tabs.
    if (tab === "play" && clicks)
      queueMicrotask(() => byId("play-board").focus({ preventScroll: true }));
  };
  byId(`tab-${tab}`).onkeydown = (event) => {
    const targets: Record<string, Tab | undefined> = {
      ArrowRight: TABS[(index + 1) % TABS.length],
      ArrowLeft: TABS.at(index - 1),
      Home: TABS[0],
      End: TABS.at(-1),
    };
    const next = targets[event.key];
    if (!next || hasModifier(event)) return;
    event.preventDefault();
    model.open(next);
    byId(`tab-${next}`).focus();
  };
});

addEventListener("keydown", (event) => {
  if (!isTaken(event)) panels[model.tab].press?.(event);
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if ((key !== "z" && key !== "y") || (event.target as Element).closest("#distance, dialog"))
    return;
  event.preventDefault();
  const isUndo = key === "z" && !event.shiftKey;
  const isInGame = model.tab === "play" && !byId("boards").contains(event.target as Node);
  if (!isInGame) model.history[isUndo ? "undo" : "redo"]();
  else if (isUndo) model.puzzle?.undo();
});

/** A choice that is kept between visits. */
function toggle(name: string, byDefault: boolean, apply: (on: boolean) => void): void {
  let on = recall<boolean>("localStorage", name) ?? byDefault;
  apply(on);
  byId(name).onclick = () => {
    apply((on = !on));
    remember("localStorage", name, on);
    changed();
  };
}

toggle("language", navigator.language.startsWith("zh"), (chinese) => {
  setLanguage(chinese ? "zh" : "en");
  byId("language").lang = chinese ? "en" : "zh";
});
toggle("theme", matchMedia("(prefers-color-scheme: dark)").matches, (dark) => {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
});
// A first solve compiles the search, so that the user's own first answer comes within a frame.
solve("123045786").catch(() => undefined);
model.reread();
