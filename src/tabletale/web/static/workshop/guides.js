/** What is written for reading out and looking up: a chapter's guide, a bestiary, the tables to roll on. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { redraw, tiles } from "../panels/controls.js";
import { row } from "../widgets/parts/things.js";
import { changeIt } from "./parts.js";

/** @import { Bench } from "./bench.js" */
/** @import { Block } from "./types.js" */

/** @param {Bench} bench */
export function guidesTab(bench) {
  const { guides } = bench.proofs;
  const shown = el("div", { class: "stack grow" });
  const show = (/** @type {string} */ wanted) => {
    const { id, title, note, blocks } = guides.find((guide) => guide.id === wanted) ?? guides[0];
    bench.memory.guide = id;
    const name = el(
      "div",
      { class: "grow" },
      el("h3", { class: "blank-label" }, title),
      el("small", null, note),
    );
    redraw(
      shown,
      el("div", { class: "tab-tools" }, name, changeIt(bench, bench.spotOf(id))),
      el("article", { class: "guide-sheet", tabindex: 0, "aria-label": title }, blocks.map(block)),
    );
  };
  show(bench.memory.guide);
  const options = guides.map((guide) => ({
    value: guide.id,
    label: guide.title,
    picture: art(guide.art ?? ""),
  }));
  const choice = tiles({ label: "Guide", options, value: bench.memory.guide, onchange: show, look: "rows" });
  return el("div", { class: "atlas is-guides" }, guides.length > 1 && choice, shown);
}

/** @param {Block} part */
function block(part) {
  switch (part.type) {
    case "heading":
      return el("h4", null, part.text);
    case "text":
      return el("p", null, part.lead && el("b", null, `${part.lead} `), part.text);
    case "secret":
      return el("p", { class: "made is-warning" }, part.text);
    case "passage":
      return el(
        "blockquote",
        { class: "story" },
        art(part.art ?? ""),
        el("p", null, part.speaker && el("b", { class: "label" }, part.speaker), part.text),
      );
    case "row":
      return row(part, null);
    case "table":
      return el(
        "table",
        null,
        cells("th", part.head),
        part.rows.map((texts) => cells("td", texts)),
      );
  }
}

/**
 * @param {"th" | "td"} kind
 * @param {string[]} texts
 */
function cells(kind, texts) {
  return el(
    "tr",
    null,
    texts.map((text) => el(kind, null, text)),
  );
}
