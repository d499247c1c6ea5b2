// Runs the textbook algorithms on the pair, and charts their work.
import { type Algorithm, type Result, solve } from "../src/index.js";
import { byId, element, Latest, liveText, memoryLimit, type Pair } from "./common.js";
import { onLanguage, say } from "./text.js";

const ALGORITHMS: Algorithm[] = ["bfs", "bibfs", "astar", "idastar"];
const SECONDS_EACH = 3;

export class Compare {
  private pair?: Pair;
  private results: Result[] = [];
  private readonly racing = new Latest();
  private readonly showStatus = liveText("race-status");

  constructor() {
    byId("race").onclick = () =>
      void this.racing.run(
        (signal) => this.race(signal),
        (cause) => this.showStatus(() => cause),
      );
    onLanguage(() => this.draw());
  }

  show(pair?: Pair): void {
    if (pair === this.pair) return;
    this.leave();
    this.pair = pair;
    this.results = [];
    this.showStatus();
    this.draw();
  }

  leave(): void {
    if (this.racing.running) this.showStatus(() => say.cancelled);
    this.racing.stop();
  }

  private async race(signal: AbortSignal): Promise<void> {
    const { pair } = this;
    this.results = [];
    this.showStatus(() => (pair ? say.searching : say.needsBoards));
    if (!pair) return;
    for (const algorithm of ALGORITHMS) {
      this.draw();
      const result = await solve(pair.start, {
        goal: pair.goal,
        algorithm,
        timeLimit: SECONDS_EACH,
        memoryLimit,
        signal,
      });
      if (result.status === "unsolvable") return this.showStatus(() => say.unsolvable);
      this.results.push(result);
    }
    this.draw();
    this.showStatus(() =>
      this.results.some(({ length }) => length !== null) ? say.raced : say.noAnswer,
    );
  }

  private draw(): void {
    const most = Math.max(1, ...this.results.map(({ nodes }) => nodes));
    const rows = ALGORITHMS.map((algorithm, index) => {
      const result = this.results[index];
      const row = element("tr");
      const work = element("td", result?.nodes.toLocaleString() ?? "–");
      if (result)
        work
          .appendChild(element("div", "", "bar"))
          .style.setProperty("--share", String(result.nodes / most));
      const excuse = result?.stopped_by === "memory" ? say.outOfMemory : say.outOfTime;
      const length = result ? String(result.length ?? excuse) : "–";
      row.append(
        Object.assign(element("th", algorithm), { scope: "row" }),
        work,
        element("td", length),
      );
      return row;
    });
    byId("chart").replaceChildren(...rows);
  }
}
