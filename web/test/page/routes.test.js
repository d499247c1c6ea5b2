// The best known routes, against breadth-first search on 2×3.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./source.js";
import { picker } from "./user.js";

const { Routes } = await load("model/routes.ts");
const { boardsAlong, keyOf, swapped, tileToward } = await load("model/boards.ts");

const goal = { rows: 2, cols: 3, tiles: [1, 2, 3, 4, 5, 0] };
const movable = (board) => [..."udlr"].map((way) => tileToward(board, way)).filter(Boolean);

const shortest = new Map([[keyOf(goal), { board: goal, tiles: [] }]]);
for (const { board, tiles } of shortest.values())
  for (const tile of movable(board)) {
    const next = swapped(board, tile, 0);
    if (!shortest.has(keyOf(next)))
      shortest.set(keyOf(next), { board: next, tiles: [tile, ...tiles] });
  }

test("a route reaches the goal, never grows, has a true bound, and can be followed", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const pick = picker(seed);
    const routes = new Routes(goal);
    const lengths = new Map([[goal, 0]]);
    for (let round = 0; round < 30; round++) {
      // A random walk from a known board, backward, is a route that is seldom shortest.
      let board = pick([...lengths.keys()]);
      const tiles = [];
      for (let left = pick([1, 5, 20]); left > 0; left--) {
        tiles.unshift(pick(movable(board)));
        board = swapped(board, tiles[0], 0);
      }
      const best = shortest.get(keyOf(board)).tiles;
      const kind = pick(["played", "searched", "proven"]);
      const bound = kind === "proven" ? best.length : 0;
      routes.add(board, { tiles: bound ? best : tiles, bound, isSearched: kind !== "played" });
      if (bound) assert.equal(routes.from(board).tiles.length, bound);
      lengths.set(board, Infinity);
      for (const [known, before] of lengths) {
        const route = routes.from(known);
        const along = boardsAlong(known, route.tiles);
        assert.deepEqual(along.at(-1), goal);
        assert.ok(route.tiles.length <= before);
        assert.ok(route.bound <= shortest.get(keyOf(known)).tiles.length);
        lengths.set(known, route.tiles.length);
        if (!along[1]) continue;
        const rest = routes.from(along[1]);
        assert.deepEqual(rest.tiles, route.tiles.slice(1));
        assert.ok(rest.bound >= route.bound - 1 && rest.isSearched >= route.isSearched);
      }
    }
  }
});
