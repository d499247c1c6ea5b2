// The card in which the start and the goal are entered.
import type { GoalName } from "../../src/index.js";
import { GOALS } from "../../src/library.js";
import { type Part, PARTS } from "../model/boards.js";
import { EXAMPLES, LONGEST_SIDE } from "../model/entry.js";
import type { Model } from "../model/model.js";
import { explain } from "../text/causes.js";
import { say } from "../text/language.js";
import { byId, labelled, onChoice, setEnabled, setOptions, setText } from "./dom.js";
import { Editor } from "./editor.js";

type Example = keyof typeof EXAMPLES;

const SIDES = Array.from({ length: LONGEST_SIDE - 1 }, (_, at): [string, string] => [
  `${at + 2}`,
  `${at + 2}`,
]);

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
    onChoice<Example>("example", (name) =>
      model.history.edit({ size: undefined, ...EXAMPLES[name] }),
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
    // A menu must not spring back while the choice made in it is being carried out.
    if (!model.isCurrent && byId<HTMLSelectElement>("rows").length) return;
    setOptions("rows", SIDES, String(shape.rows));
    setOptions("cols", SIDES, String(shape.cols));
    const goals = labelled(GOALS, say.goals);
    setOptions("goal-name", goalName ? goals : [...goals, ["own", say.ownGoal]], goalName ?? "own");
  }
}
