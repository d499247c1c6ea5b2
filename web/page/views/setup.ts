// The card in which the start and the goal are entered.
import type { GoalName, Metric } from "../../src/index.js";
import { GOALS, METRICS } from "../../src/library.js";
import { type Part, PARTS } from "../model/boards.js";
import { EXAMPLES } from "../model/entry.js";
import type { Model } from "../model/model.js";
import { recall, remember } from "../model/storage.js";
import { explain } from "../text/causes.js";
import { say } from "../text/language.js";
import { byId, labelled, onChoice, setEnabled, setOptions, setText, SIDES } from "./dom.js";
import { Editor } from "./editor.js";

type Example = keyof typeof EXAMPLES;

export class Setup {
  private readonly editors: Editor[];

  constructor(private readonly model: Model) {
    this.editors = [new Editor(model, "start"), new Editor(model, "goal")];
    const distance = byId<HTMLInputElement>("distance");
    const side = (id: string) => Number(byId<HTMLSelectElement>(id).value);
    for (const id of ["rows", "cols"])
      onChoice(id, () => {
        distance.value = ""; // it may be out of the new shape's reach
        model.resize({ rows: side("rows"), cols: side("cols") });
      });
    onChoice<GoalName>("goal-name", (name) => model.history.edit({ goal: { name } }));
    onChoice<Part | "">("only", (part) => model.history.edit({ only: part || undefined }));
    onChoice<Metric>("metric", (metric) =>
      model.history.edit({ metric: metric === "multi" ? metric : undefined }),
    );
    byId("drop-picture").onclick = () => {
      model.history.edit({ picture: undefined });
      byId("from-picture").focus();
    };
    // Watch, Play and the picture dialog each have the box, for the one setting.
    const boxes = document.querySelectorAll<HTMLInputElement>(".show-numbers input");
    const showNumbers = (on: boolean) => {
      document.body.classList.toggle("numbered", on);
      for (const box of boxes) box.checked = on;
      remember("localStorage", "numbers", on);
    };
    for (const box of boxes) box.onchange = () => showNumbers(box.checked);
    showNumbers(recall("localStorage", "numbers") ?? false);
    byId("clear").onclick = () => {
      model.history.edit({ start: "", picture: undefined });
      byId("start-text").focus();
    };
    onChoice<Example>("example", (name) =>
      model.history.edit({ size: undefined, picture: undefined, ...EXAMPLES[name] }),
    );
    byId("shuffle-form").onsubmit = (event) => {
      event.preventDefault();
      if (!model.isShuffling) model.shuffle(distance.value ? distance.valueAsNumber : undefined);
    };
    byId("stop-shuffle").onclick = byId("retry").onclick = () => model.reread();
    byId("undo-boards").onclick = () => model.history.undo();
    byId("redo-boards").onclick = () => model.history.redo();
    // A box's own undo knows nothing of the text that the page has put there.
    for (const id of ["start-text", "goal-text"])
      byId(id).addEventListener("beforeinput", (event) => {
        if (!event.inputType.startsWith("history")) return;
        event.preventDefault();
        model.history[event.inputType === "historyUndo" ? "undo" : "redo"]();
      });
  }

  draw(): void {
    const { model } = this;
    const { shape, goalName } = model.reading;
    for (const editor of this.editors) editor.draw();
    for (const each of document.querySelectorAll<HTMLElement>(".with-picture"))
      each.hidden = !model.sheetFor(shape);
    byId("failure").hidden = !model.hasFailed;
    byId("stop-shuffle").hidden = !model.isShuffling;
    byId<HTMLInputElement>("distance").placeholder = say.anyDistance;
    byId<HTMLTextAreaElement>("goal-text").placeholder = say.goals.last;
    setText("shuffle-error", model.shuffleFault ? explain(model.shuffleFault) : "");
    setEnabled("shuffle", !model.isShuffling);
    setEnabled("undo-boards", model.history.past.length > 0);
    setEnabled("redo-boards", model.history.future.length > 0);
    const examples = Object.entries(say.examples);
    setOptions("example", [["", say.pickExample], ...examples], "");
    setOptions(
      "only",
      [["", say.wholeBoard], ...labelled(PARTS, say.parts)],
      model.entry.only ?? "",
    );
    setOptions("metric", labelled(METRICS, say.metrics), model.entry.metric ?? "single");
    // A menu must not spring back while the choice made in it is being carried out.
    if (!model.isCurrent && byId<HTMLSelectElement>("rows").length) return;
    setOptions("rows", SIDES, String(shape.rows));
    setOptions("cols", SIDES, String(shape.cols));
    const goals = labelled(GOALS, say.goals);
    setOptions("goal-name", goalName ? goals : [...goals, ["own", say.ownGoal]], goalName ?? "own");
  }
}
