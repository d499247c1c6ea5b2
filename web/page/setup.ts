// The start and the goal, their controls, and the address that holds them.
import { type Board, goalBoard, type GoalName, scramble } from "../src/index.js";
import { byId, Latest, liveText, memoryLimit, type Pair, rowsOf, sameBoard } from "./common.js";
import { Editor, LONGEST_SIDE } from "./editor.js";
import { onLanguage, say } from "./text.js";

const GOAL_NAMES: GoalName[] = ["last", "first", "snail"];
const SHUFFLE_SECONDS = 10;
const SAMPLE = { start: "1,3,5/2,4,6/7,8,0", goal: "4,6,7/5,8,1/2,3,0" };

const written = (board: Board) => rowsOf(board).join("/");
const alike = (a: Omit<Board, "tiles">, b: Board) => a.rows === b.rows && a.cols === b.cols;

export class Setup {
  private readonly start = new Editor(
    "start",
    () => this.unsettle(),
    () => this.settle(true),
  );
  private readonly goal = new Editor(
    "goal",
    () => this.unsettle(),
    () => this.settle(false),
  );
  private readonly rows = byId<HTMLSelectElement>("rows");
  private readonly cols = byId<HTMLSelectElement>("cols");
  private readonly goalName = byId<HTMLSelectElement>("goal-name");
  private readonly distance = byId<HTMLInputElement>("distance");
  private readonly showError = liveText("shuffle-error");
  private readonly showButton = liveText("shuffle");
  private readonly work = new Latest();
  private shuffling = false;
  private pair?: Pair;

  /** `changed` gets the pair, or nothing while there is no sound one. */
  constructor(private readonly changed: (pair?: Pair) => void) {
    for (const select of [this.rows, this.cols]) {
      for (let side = 2; side <= LONGEST_SIDE; side++) select.add(new Option(String(side)));
      select.value = "3";
      select.onchange = () => {
        this.distance.value = ""; // it may be out of the new shape's reach
        this.shuffle(true);
      };
    }
    this.goalName.onchange = () =>
      this.change(async (signal) => this.useNamedGoal(this.start.board, signal));
    byId("shuffle-form").onsubmit = (event) => {
      event.preventDefault();
      if (this.shuffling) this.settle(false);
      else this.shuffle(!this.goal.board && this.goalName.value !== "custom");
    };
    onLanguage(() => (this.distance.placeholder = say.anyDistance));
    addEventListener("hashchange", () => void this.readAddress());
    this.markShuffling(false);
  }

  async readAddress(): Promise<void> {
    const address = new URLSearchParams(location.hash.slice(1));
    const goal = address.get("goal") ?? (address.has("start") ? "last" : SAMPLE.goal);
    const named = GOAL_NAMES.includes(goal as GoalName);
    this.unsettle();
    this.goalName.value = named ? goal : "custom";
    await this.start.type(address.get("start") ?? SAMPLE.start);
    if (!named) await this.goal.type(goal);
    else if (this.start.board) await this.useNamedGoal(this.start.board);
    for (const editor of [this.start, this.goal])
      if (editor.valid && editor.board) editor.set(editor.board);
    this.settle(false);
  }

  setStart(board: Board): void {
    this.start.set(board);
    this.settle(false);
  }

  private markShuffling(shuffling: boolean): void {
    this.shuffling = shuffling;
    this.showButton(() => (shuffling ? say.cancel : say.shuffle));
  }

  private unsettle(): void {
    this.work.stop();
    this.markShuffling(false);
    this.showError();
    this.changed();
  }

  private async useNamedGoal(shape?: Omit<Board, "tiles">, signal?: AbortSignal): Promise<void> {
    if (shape && this.goalName.value !== "custom")
      this.goal.set(
        await goalBoard({ goal: this.goalName.value, size: [shape.rows, shape.cols], signal }),
      );
  }

  private async nameOf(goal: Board, signal: AbortSignal): Promise<string> {
    for (const name of GOAL_NAMES)
      if (sameBoard(goal, await goalBoard({ goal: name, size: [goal.rows, goal.cols], signal })))
        return name;
    return "custom";
  }

  /** Makes a change, and then announces the pair if it is sound. */
  private change(edit: (signal: AbortSignal) => Promise<void>): void {
    this.unsettle();
    void this.work.run(
      async (signal) => {
        await edit(signal);
        await this.announce(signal);
      },
      (cause) => this.showError(() => cause),
    );
  }

  /** With `goalFollows`, a goal that the user didn't write takes the start's shape. */
  private settle(goalFollows: boolean): void {
    this.change(async (signal) => {
      const [start, goal] = [this.start.board, this.goal.board];
      if (!goalFollows || !start || !this.start.valid || (goal && !this.goal.valid)) return;
      if (goal && !alike(start, goal) && written(goal) === SAMPLE.goal)
        this.goalName.value = "last";
      await this.useNamedGoal(start, signal);
    });
  }

  private async announce(signal: AbortSignal): Promise<void> {
    const [start, goal] = [this.start.board, this.goal.board];
    if (!start || !goal || !this.start.valid || !this.goal.valid) return;
    this.goalName.value = await this.nameOf(goal, signal);
    this.rows.value = String(start.rows);
    this.cols.value = String(start.cols);
    this.goal.complain(alike(start, goal) ? undefined : () => say.otherShape);
    if (!alike(start, goal)) return;
    history.replaceState(null, "", `#start=${written(start)}&goal=${written(goal)}`);
    // The same boards stay the same pair, so that a game on them goes on.
    if (!this.pair || !sameBoard(start, this.pair.start) || !sameBoard(goal, this.pair.goal))
      this.pair = { start, goal };
    this.changed(this.pair);
  }

  private shuffle(newGoal: boolean): void {
    const shape = { rows: Number(this.rows.value), cols: Number(this.cols.value) };
    const distance = this.distance.value === "" ? undefined : this.distance.valueAsNumber;
    this.change(async (signal) => {
      if (newGoal && this.goalName.value === "custom") this.goalName.value = "last";
      if (newGoal) await this.useNamedGoal(shape, signal);
      const goal = this.goal.board;
      if (!goal || !this.goal.valid || !alike(shape, goal))
        return this.showError(() => say.cannotShuffle(say.mendGoal));
      this.markShuffling(distance !== undefined);
      try {
        const limits = { timeLimit: SHUFFLE_SECONDS, memoryLimit, signal };
        this.start.set(await scramble({ goal, distance, ...limits }));
      } catch (error) {
        signal.throwIfAborted();
        this.showError(() => say.cannotShuffle((error as Error).message));
      }
      this.markShuffling(false);
    });
  }
}
