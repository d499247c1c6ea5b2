// The puzzles used lately, so that a game and an answer come back with their boards.
import type { Board } from "../../src/index.js";
import { keyOf, type Part } from "./boards.js";
import { Puzzle, type SavedPuzzle } from "./puzzle.js";

const KEPT_PUZZLES = 20;

export type SavedPuzzles = [key: string, SavedPuzzle][];

const saved = (puzzle: Puzzle | SavedPuzzle) => (puzzle instanceof Puzzle ? puzzle.save() : puzzle);

const isUsed = ({ isSolveRequested, pushes, pushesBeforeRestart, answers }: SavedPuzzle) =>
  isSolveRequested || pushes.length + pushesBeforeRestart.length + answers.length > 0;

export class PuzzleCache {
  /** The latest last. A saved one is revived when its boards come up. */
  private puzzles: Map<string, Puzzle | SavedPuzzle>;

  constructor(
    private readonly changed: () => void,
    kept?: SavedPuzzles,
  ) {
    this.puzzles = new Map(kept);
  }

  save(): SavedPuzzles {
    return [...this.puzzles].map(([key, each]) => [key, saved(each)]);
  }

  get(start: Board, goal: Board, only?: Part): Puzzle {
    const key = `${keyOf(start)} ${keyOf(goal)} ${only ?? ""}`.trim();
    const known = this.puzzles.get(key);
    const puzzle =
      known instanceof Puzzle ? known : new Puzzle(start, goal, only, this.changed, known);
    this.puzzles.delete(key);
    const used = [...this.puzzles].filter(([, each]) => isUsed(saved(each)));
    this.puzzles = new Map(used.slice(1 - KEPT_PUZZLES)).set(key, puzzle);
    return puzzle;
  }
}
