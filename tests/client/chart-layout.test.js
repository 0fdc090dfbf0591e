import assert from "node:assert/strict";
import { test } from "node:test";

// Name tags are measured on a canvas, and these pieces have none.
globalThis.document = { createElement: () => ({ getContext() {} }), fonts: new EventTarget() };
const { Layout } = await import("../../src/tabletale/web/static/widgets/chart/layout.js");

test("a tap on a figure picks it, and not the thorns that it stands in", () => {
  const pieces = [
    { id: "thorns", at: [5, 5], art: "🌵", label: "Thorns", base: "none" },
    { id: "imp", at: [5.2, 5], art: "👿", label: "Imp", base: "octagon" },
  ];
  const chart = {
    type: "chart",
    id: "",
    label: "",
    width: 10,
    height: 10,
    backdrop: "",
    piece_size: 1,
    pieces,
  };
  const layout = new Layout(chart, { fontSize: 0, badge: 0 });
  assert.equal(layout.placementAt([5, 5], 0).piece.id, "imp");
  assert.equal(layout.placementAt([5, 5], 1).piece.id, "imp");
  assert.equal(layout.placementAt([4.6, 5], 1).piece.id, "thorns");
});
