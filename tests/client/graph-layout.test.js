import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../src/tabletale/web/static/workshop/maker/graph/layout.js";

const graph = (ways) => new Map(Object.entries(ways).map(([key, to]) => [key, [...to]]));

test("a fork stands side by side, and joins below its longer way", () => {
  const { spots } = layOut(graph({ a: "be", b: "c", c: "d", e: "d", d: "" }), "a");
  const layers = Object.fromEntries([...spots].map(([key, { along }]) => [key, along]));
  assert.deepEqual(layers, { a: 0, b: 1, e: 1, c: 2, d: 3 });
  assert.ok(spots.get("b").across < spots.get("e").across);
});

test("what has no way in comes last", () => {
  const { spots } = layOut(graph({ x: "b", a: "b", b: "" }), "a");
  assert.ok(spots.get("x").along > spots.get("b").along);
});

test("in a tangle of 5,000, no node lies on another or on a way's lane", () => {
  const to = (n) =>
    [...new Set([n + 1, (n * 7) % 5000, n - 3])].filter((m) => m >= 0 && m < 5000).map(String);
  const { spots, lines } = layOut(new Map(Array.from({ length: 5000 }, (_, n) => [`${n}`, to(n)])), "0");
  assert.equal(spots.size, 5000);
  const layers = [];
  for (const spot of [...spots.values(), ...lines.flatMap(({ via }) => via)]) {
    layers[spot.along] ??= [];
    layers[spot.along].push(spot);
  }
  for (const layer of layers) {
    layer.sort((one, other) => one.across - other.across);
    for (const [n, spot] of layer.slice(1).entries())
      assert.ok(spot.across - layer[n].across > (spot.breadth + layer[n].breadth) / 2 - 1e-6);
  }
});
