/** What is written for reading out and looking up: a chapter's guide, a bestiary, the tables to roll on. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { tiles } from "../panels/controls.js";
import { row } from "../widgets/parts/pickable.js";
import { editButton } from "./parts.js";

/** @import { Workspace } from "./workspace.js" */
/** @import { Block } from "./types.js" */

/** @param {Workspace} workspace */
export function guidesTab(workspace) {
  const { guides } = workspace.preview;
  const { id, title, note, blocks } = guides.find((guide) => guide.id === workspace.state.guide) ?? guides[0];
  const options = guides.map((guide) => ({
    value: guide.id,
    label: guide.title,
    picture: art(guide.art ?? ""),
  }));
  const onchange = (/** @type {string} */ guide) => workspace.update(workspace.state, { guide });
  const name = el(
    "div",
    { class: "grow" },
    el("h3", { class: "blank-label" }, title),
    el("small", null, note),
  );
  return el(
    "div",
    { class: "atlas is-guides" },
    guides.length > 1 && tiles({ label: "Guide", options, value: id, onchange, look: "rows" }),
    el(
      "div",
      { class: "stack grow", "data-key": id },
      el("div", { class: "tab-tools" }, name, editButton(workspace, workspace.spotOf(id))),
      el("article", { class: "guide-sheet", tabindex: 0, "aria-label": title }, blocks.map(block)),
    ),
  );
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
