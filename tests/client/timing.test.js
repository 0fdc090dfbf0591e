import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_TUMBLE, timings } from "../../src/tabletale/web/static/table/timing.js";

const roll = { text: "Wren strikes.", roll: { title: "", dice: [], terms: [], result: { text: "Hit" } } };

test("a lone roll tumbles in full, and its caption holds nothing up", () => {
  assert.deepEqual(timings([roll]), [{ tumble: FULL_TUMBLE, hold: 0 }]);
});

test("rolls that come in one update each tumble for less than half as long", () => {
  for (const { tumble } of timings([roll, roll])) assert.ok(tumble > 0 && tumble < FULL_TUMBLE / 2);
});
