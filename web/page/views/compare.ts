// Runs several searches on the puzzle, and charts their work.
import {
  type Algorithm,
  type Heuristic,
  type Result,
  solve,
  type SolveOptions,
} from "../../src/index.js";
import { OPTIONS } from "../../src/library.js";
import { after, tileToward } from "../model/boards.js";
import { type Failure, failureOf } from "../model/failure.js";
import type { Model } from "../model/model.js";
import { memoryLimit, type Puzzle } from "../model/puzzle.js";
import { say } from "../text/language.js";
import { byId, element, setEnabled, setText } from "./dom.js";
import { textbookObstacleIn } from "./verdict.js";

const ALGORITHMS: Algorithm[] = [
  "bfs",
  "bibfs",
  "ucs",
  "dfs",
  "iddfs",
  "greedy",
  "astar",
  "idastar",
  "auto",
];
const HEURISTICS: Heuristic[] = ["hamming", "euclidean", "manhattan", "linear-conflict", "tables"];
const USUAL = ["bfs", "bibfs", "astar", "idastar", "auto", "manhattan", "linear-conflict"];
const SECONDS_EACH = 3;
const TABLE_CELLS = 25;
/** With one set throughout, a search's work does not depend on those before it. */
const TABLE_SET = "small";
/** Up to here the tables take only a moment to build. */
const QUICK_TABLE_CELLS = 16;
/** A quick search is timed several times, since its first runs also compile the code. */
const REPEATS = { times: 3, underSeconds: 0.25 };
/** A browser's clock is no finer than this. */
const CLOCK_SECONDS = 0.001;

interface Row {
  algorithm: Algorithm;
  heuristic?: Heuristic;
  result?: Result;
}

interface Race {
  rows: Row[];
  state: "buildingTables" | "searching" | "finished" | "cancelled" | Failure;
  stop: AbortController;
}

const isOn = (race?: Race) => race?.state === "buildingTables" || race?.state === "searching";

type Answered = Row & { result: Result & { length: number } };

const isAnswered = (row: Row): row is Answered => row.result?.length != null;
const isFinished = (row: Row): row is Answered => isAnswered(row) && !row.result.stopped_by;

function nameOf({ algorithm, heuristic }: Row): string {
  return heuristic
    ? say.guided(say.algorithms[algorithm], say.heuristics[heuristic])
    : say.algorithms[algorithm];
}

function timeOf({ seconds }: Result): string {
  if (seconds < CLOCK_SECONDS) return say.milliseconds("<1");
  return seconds < 0.9995
    ? say.milliseconds((seconds * 1000).toFixed(0))
    : say.seconds(seconds.toFixed(1));
}

/**
 * The proof with the least work; or if there is none, the shortest answer. Several, if they tie. Time
 * does not count, as it differs from run to run.
 */
function winnersOf(rows: Row[]): Answered[] {
  const criteria: ((result: Answered["result"]) => number)[] = [
    ({ status }) => Number(status !== "optimal"),
    ({ length }) => length,
    ({ nodes }) => nodes,
  ];
  return criteria.reduce((left, cost) => {
    const least = Math.min(...left.map(({ result }) => cost(result)));
    return left.filter(({ result }) => cost(result) === least);
  }, rows.filter(isAnswered));
}

async function fastestRun({ start }: Puzzle, options: SolveOptions): Promise<Result> {
  let best = await solve(start, options);
  for (let run = 1; run < REPEATS.times && best.seconds < REPEATS.underSeconds; run++) {
    const result = await solve(start, options);
    if (result.seconds < best.seconds) best = result;
  }
  return best;
}

/** Solves a board next to the goal, so that no timed search has to pay for the tables. */
async function buildTables({ goal }: Puzzle, options: SolveOptions): Promise<void> {
  const near = after(goal, tileToward(goal, "u") ? "u" : "d");
  await solve(near, {
    ...options,
    algorithm: "astar",
    heuristic: "tables",
    tables: TABLE_SET,
    timeLimit: Infinity,
  });
}

export class Compare {
  private readonly chosen = new Set(USUAL);
  private readonly races = new WeakMap<Puzzle, Race>();

  constructor(private readonly model: Model) {
    byId("race").onclick = () => void this.run();
    byId("race-cancel").onclick = () => {
      this.race?.stop.abort();
      byId("race").focus();
    };
    byId("race-algorithms").append(...ALGORITHMS.map((name) => this.makeCheckbox(name)));
    byId("race-heuristics").append(...HEURISTICS.map((name) => this.makeCheckbox(name)));
  }

  private get race(): Race | undefined {
    return this.model.puzzle && this.races.get(this.model.puzzle);
  }

  private makeCheckbox(name: string): HTMLElement {
    const box = Object.assign(element("input"), {
      type: "checkbox",
      value: name,
      checked: this.chosen.has(name),
    });
    box.onchange = () => {
      this.chosen[box.checked ? "add" : "delete"](name);
      this.model.changed();
    };
    const label = element("label", "", "checkbox");
    label.append(box, Object.assign(element("span"), { id: `name-of-${name}` }));
    return label;
  }

  private rowsChosen(): Row[] {
    const cells = this.model.puzzle?.start.tiles.length ?? 0;
    const heuristics = HEURISTICS.filter(
      (name) => this.chosen.has(name) && (name !== "tables" || cells <= TABLE_CELLS),
    );
    return ALGORITHMS.filter((name) => this.chosen.has(name)).flatMap((algorithm) =>
      OPTIONS.heuristic.algorithms.includes(algorithm)
        ? heuristics.map((heuristic) => ({ algorithm, heuristic }))
        : [{ algorithm }],
    );
  }

  private async run(): Promise<void> {
    const { model } = this;
    await model.whenCurrent();
    const { puzzle } = model;
    if (!puzzle || textbookObstacleIn(model) || isOn(this.race)) return;
    const rows = this.rowsChosen();
    const race: Race = { rows, state: "buildingTables", stop: new AbortController() };
    const { signal } = race.stop;
    model.signal.addEventListener("abort", () => race.stop.abort(), { signal });
    this.races.set(puzzle, race);
    model.changed();
    const hasTables =
      puzzle.start.tiles.length <= QUICK_TABLE_CELLS ||
      rows.some(({ heuristic }) => heuristic === "tables");
    const options = { goal: puzzle.goal, timeLimit: SECONDS_EACH, memoryLimit, signal };
    try {
      if (hasTables) await buildTables(puzzle, options);
      race.state = "searching";
      for (const row of rows) {
        model.changed();
        const { algorithm, heuristic } = row;
        const usesTables = hasTables && (algorithm === "auto" || heuristic === "tables");
        const tables = usesTables ? TABLE_SET : undefined;
        row.result = await fastestRun(puzzle, { ...options, algorithm, heuristic, tables });
      }
      race.state = "finished";
    } catch (error) {
      race.state = signal.aborted ? "cancelled" : failureOf(error);
    }
    model.changed();
  }

  private status(winners: Answered[]): string {
    const state = this.race?.state;
    if (!state || !this.race?.rows.length)
      return this.rowsChosen().length ? "" : say.chooseSearches;
    if (state !== "finished") return say[state];
    if (!winners[0]) return say.noneFinished;
    const { result } = winners[0];
    const who = winners.length > 1 ? say.tie(winners.length) : say.wins(nameOf(winners[0]));
    const { status, length, nodes } = result;
    return who + (status === "optimal" ? say.provedWith(length, nodes) : say.found(length));
  }

  draw(): void {
    const { race } = this;
    const rows = race?.rows ?? this.rowsChosen();
    const isRunning = isOn(race);
    const winners = race?.state === "finished" ? winnersOf(rows) : [];
    const most = Math.max(1, ...rows.filter(isFinished).map(({ result }) => result.nodes));
    const running = race?.state === "searching" ? rows.find(({ result }) => !result) : undefined;
    for (const name of ALGORITHMS) setText(`name-of-${name}`, say.algorithms[name]);
    for (const name of HEURISTICS) setText(`name-of-${name}`, say.heuristics[name]);
    const obstacle = textbookObstacleIn(this.model);
    setText("race-status", obstacle || this.status(winners));
    setEnabled("race", !isRunning && !obstacle);
    byId("race-cancel").hidden = !isRunning;
    byId("chart").replaceChildren(
      ...rows.map((row) => {
        const line = element("tr", "", winners.some((each) => each === row) ? "winner" : "");
        line.append(Object.assign(element("th", nameOf(row)), { scope: "row" }));
        if (isFinished(row)) line.append(...this.figures(row.result, most));
        else
          line.append(
            Object.assign(element("td", this.stopReason(row, row === running), "remark"), {
              colSpan: 3,
            }),
          );
        return line;
      }),
    );
  }

  private figures(result: Answered["result"], most: number): HTMLElement[] {
    const work = element("td", result.nodes.toLocaleString());
    work
      .appendChild(element("div", "", "bar"))
      .style.setProperty("--share", String(result.nodes / most));
    const length = result.length.toLocaleString() + (result.status === "optimal" ? "" : "*");
    return [work, element("td", length), element("td", timeOf(result))];
  }

  /** A search that did not end has no work to compare, and so no bar. */
  private stopReason({ result }: Row, isRunning: boolean): string {
    if (!result) return isRunning ? say.searching : say.notRun;
    const reason = (result.stopped_by === "memory" ? say.outOfMemory : say.outOfTime)(
      timeOf(result),
    );
    return result.length === null ? reason : say.sentences(reason, say.bestSoFar(result.length));
  }
}
