// The sentence that says what a search does next, and why.
import { say } from "../text/language.js";
import { formatNumber } from "./drawing.js";
import type { SearchTree } from "./search-tree.js";

function ending(tree: SearchTree): string {
  const { solution, meeting, steps } = tree;
  if (!solution) return say.why.restNotShown;
  const how = meeting
    ? say.why.met
    : solution.path.at(-1)?.fate === "goal"
      ? say.why.goalGenerated
      : say.why.goalTaken;
  return say.sentences(how, say.why.found(solution.length, steps.length));
}

export function reasonAt(tree: SearchTree, done: number): string {
  const { why } = say;
  const step = tree.steps[done];
  if (!step) return ending(tree);
  const { node } = step;
  const [g, h, f, bound] = [node.g, node.h, node.f, step.bound].map(formatNumber) as [
    string,
    string,
    string,
    string,
  ];
  const { algorithm } = tree.method;
  if (tree.isIterative && !node.parent) {
    const limit = algorithm === "iddfs" ? why.depthLimit(bound) : why.costLimit(bound);
    return say.sentences(
      done ? why.nextIteration(limit) : why.firstIteration(limit),
      algorithm === "idastar" ? why.parity(tree.hasEvenLength) : "",
    );
  }
  if (tree.isIterative) {
    const way = node.parent === tree.steps[done - 1]?.node ? why.deeper : why.backtrack;
    return say.sentences(
      way,
      algorithm === "iddfs" ? why.withinDepth(g, bound) : why.withinCost(g, h, f, bound),
    );
  }
  const open = tree.openAt(done);
  if (open.length === 1) return why.only;
  if (algorithm === "bibfs") {
    const isNewLayer =
      tree.steps[done - 1]?.node.isBackward !== node.isBackward ||
      tree.steps[done - 1]?.node.g !== node.g;
    return (isNewLayer ? why.newLayer : why.sameLayer)(
      node.isBackward ? why.fromGoal : why.fromStart,
      g,
    );
  }
  if (algorithm === "dfs") return why.newest;
  if (algorithm === "ucs") return why.leastG(g);
  if (node.h === null) return why.oldest(g);
  const ties = open.filter((other) => other.f === node.f).length - 1;
  return say.sentences(
    algorithm === "greedy" ? why.leastH(h) : why.leastF(g, h, f),
    ties ? why.ties(ties) : "",
  );
}
