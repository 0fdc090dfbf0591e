import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_TUMBLE, timings } from "../../src/tabletale/web/static/table/timing.js";

const roll = { text: "Wren strikes.", roll: { title: "", dice: [], terms: [], result: { text: "Hit" } } };

test("a lone roll tumbles in full, and its caption holds nothing up", () => {
  assert.deepEqual(timings([roll]), [{ tumble: FULL_TUMBLE, hold: 0 }]);
});

test("rolls that come in one update each tumble for half as long, under their captions", () => {
  const quick = { tumble: FULL_TUMBLE / 2, hold: 0, captioned: true };
  assert.deepEqual(timings([roll, roll]), [quick, quick]);
});

test("a long run of captions is hurried, and a short one is not", () => {
  const hurt = { text: "Ouch.", pops: [{ on: "wren", text: "1 harm" }] };
  assert.equal(timings([hurt, hurt])[0].hold, 2 * timings([hurt, hurt, hurt])[0].hold);
});
