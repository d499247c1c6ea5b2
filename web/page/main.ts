// Wires the page together: the tabs, the language and the theme.
import { solve } from "../src/index.js";
import { byId, liveText, type Pair } from "./common.js";
import { Compare } from "./compare.js";
import { Play } from "./play.js";
import { Setup } from "./setup.js";
import { say, setLanguage } from "./text.js";
import { Watch } from "./watch.js";

const TABS = ["watch", "play", "compare"] as const;
type Tab = (typeof TABS)[number];

let pair: Pair | undefined;
let openTab: Tab = "watch";

const setup = new Setup((changed) => {
  pair = changed;
  panels.watch.show(pair);
  if (openTab !== "watch") panels[openTab].show(pair);
});
const panels = {
  watch: new Watch((board) => setup.setStart(board)),
  play: new Play(),
  compare: new Compare(),
};

function open(tab: Tab): void {
  panels[openTab].leave();
  panels.watch.forget();
  openTab = tab;
  for (const each of TABS) {
    byId(each).hidden = each !== tab;
    byId(`tab-${each}`).setAttribute("aria-selected", String(each === tab));
    byId(`tab-${each}`).tabIndex = each === tab ? 0 : -1;
  }
  if (tab !== "watch") panels[tab].show(pair);
}

TABS.forEach((tab, index) => {
  byId(`tab-${tab}`).onclick = () => open(tab);
  byId(`tab-${tab}`).onkeydown = (event) => {
    const { key } = event;
    const moves: Record<string, number> = {
      ArrowRight: index + 1,
      ArrowLeft: index - 1,
      Home: 0,
      End: -1,
    };
    const next = key in moves && TABS.at((moves[key] ?? 0) % TABS.length);
    if (!next) return;
    event.preventDefault();
    open(next);
    byId(`tab-${next}`).focus();
  };
});

/** A choice that is kept between visits, where the browser allows that. */
function toggle(name: string, byDefault: boolean, apply: (on: boolean) => void): void {
  let on = byDefault;
  const withStorage = (use: () => void) => {
    try {
      use();
    } catch {
      // Without storage it lasts for this visit.
    }
  };
  withStorage(() => (on = (localStorage.getItem(`jiugong-${name}`) ?? String(on)) === "true"));
  apply(on);
  byId(name).onclick = () => {
    apply((on = !on));
    withStorage(() => localStorage.setItem(`jiugong-${name}`, String(on)));
  };
}

toggle("language", navigator.language.startsWith("zh"), (chinese) => {
  setLanguage(chinese ? "zh" : "en");
  byId("language").lang = chinese ? "en" : "zh";
});
const showTheme = liveText("theme");
toggle("theme", matchMedia("(prefers-color-scheme: dark)").matches, (dark) => {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  showTheme(() => (dark ? say.light : say.dark));
});
addEventListener("input", () => panels.watch.forget(), { capture: true });
open("watch");
// A first solve compiles the search, so that the user's own first answer comes within a frame.
void setup.readAddress().then(() => solve("123045786").catch(() => undefined));
