/** Trying a module on a dummy, and printing its card. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { patch } from "../../../lib/patch.js";
import { addFoot, problemLine } from "../../../panels/controls.js";
import { sketchOf } from "../map/terrain.js";
import { openMakerDialog } from "../picking.js";
import { rule } from "./panels.js";
import { isWhole } from "./rows.js";

/** @import { DummyRun } from "../../types.js" */
/** @import { Place } from "../shapes.js" */
/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench @param {Place} card */
export function tryOnDummy({ draft, notation }, card) {
  const [scene, { line, attempt }] = [el("div", { class: "dummy-run" }), problemLine()];
  const dialog = openMakerDialog("Try it on a dummy", scene, line);
  const done = el("button", { class: "go", onclick: () => dialog.close() }, icon("check"), "Done");
  addFoot(dialog, done);
  done.focus();
  const linked = notation.effects.flatMap(({ among }) => (among ? [[among, ["art", "text"]]] : []));
  attempt(async () => {
    /** @type {DummyRun} */
    const { dummy, events } = await draft.ask("dummy", {
      card: draft.get(card),
      ...sketchOf(draft, Object.fromEntries(linked)),
    });
    const told = events.map(({ text, art: picture = "", style }, n) =>
      el("li", { class: style === "heading" && "is-heading", style: { "--turn": n } }, art(picture), text),
    );
    const isHit = events.some(({ sound }) => sound === "hit");
    patch(
      scene,
      el("div", { class: ["dummy-range", isHit && "is-hit"] }, art(draft.artOf(card)), art(dummy)),
      el("ol", { role: "status" }, told),
    );
  });
}

/** By the browser, so that a game master's own device can print it at the table. @param {Bench} bench @param {Place} card */
export async function printCard(bench, card) {
  const { draft } = bench;
  const { text, tags = [], types = [] } = draft.get(card);
  const picture = art(draft.artOf(card));
  const sheet = el(
    "article",
    { class: "printed-card" },
    el("h2", null, draft.nameOf(card)),
    picture,
    bench.rows.filter(isWhole).map((row) => el("p", null, rule(bench, row))),
    el("i", null, text),
    el("small", null, [...tags, ...types].join(" · ")),
  );
  sheet.style.cssText = document.querySelector(".workspace")?.getAttribute("style") ?? "";
  document.querySelector(".printed-card")?.remove();
  document.body.append(sheet);
  await new Promise((resolve) => {
    picture.onload = picture.onerror = resolve;
  });
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
