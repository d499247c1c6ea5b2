// The best known routes, against breadth-first search on 2×3.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./source.js";
import { picker } from "./user.js";

const { reduced, routeFrom } = await load("model/routes.ts");
const { after, keyOf, OPPOSITE, pushOf } = await load("model/boards.ts");

const goal = { rows: 2, cols: 3, tiles: [1, 2, 3, 4, 5, 0] };
const start = after(goal, "luldrruld");
const reversed = (path) =>
  [...path]
    .reverse()
    .map((step) => OPPOSITE[step])
    .join("");
const movesAt = (board, metric) =>
  board.tiles
    .map((tile) => pushOf(board, tile))
    .filter(({ length }) => length === 1 || (length && metric === "multi"));

function shortestWays(metric) {
  const ways = new Map([[keyOf(goal), { board: goal, moves: [] }]]);
  for (const { board, moves } of ways.values())
    for (const move of movesAt(board, metric)) {
      const next = after(board, move);
      if (!ways.has(keyOf(next)))
        ways.set(keyOf(next), { board: next, moves: [reversed(move), ...moves] });
    }
  return (path) => ways.get(keyOf(after(start, path))).moves;
}

const SHORTEST = { single: shortestWays("single"), multi: shortestWays("multi") };

test("a route reaches the goal, never grows, has a true bound, and falls by one when followed", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const pick = picker(seed);
    const walk = (path, steps) =>
      steps ? walk(reduced(path + pick(movesAt(after(start, path), "single"))), steps - 1) : path;
    const answers = [];
    const lengths = new Map([["", {}]]);
    for (let round = 0; round < 20; round++) {
      // An answer is either proven, or makes a detour first.
      const from = walk(pick([...lengths.keys()]), pick([0, 1, 5, 20]));
      const [via, metric] = [walk(from, pick([0, 30])), pick(["single", "multi"])];
      const bound = via === from ? SHORTEST[metric](from).length : 0;
      answers.push({ from, path: reduced(via + SHORTEST[metric](via).join("")), metric, bound });
      assert.ok(routeFrom(from, answers, metric).isSearched);
      if (bound) assert.equal(routeFrom(from, answers, metric).moves.length, bound);
      if (!lengths.has(from)) lengths.set(from, {});
      for (const [here, before] of lengths) {
        const { moves, bound, isSearched } = routeFrom(here, answers, metric);
        assert.deepEqual(after(start, here + moves.join("")), goal);
        assert.ok(moves.length <= (before[metric] ?? Infinity));
        assert.ok(bound <= SHORTEST[metric](here).length);
        before[metric] = moves.length;
        if (!moves[0]) continue;
        const rest = routeFrom(reduced(here + moves[0]), answers, metric);
        assert.equal(rest.moves.length, moves.length - 1);
        assert.ok(rest.bound >= bound - 1 && rest.isSearched >= isSearched);
      }
    }
  }
});
