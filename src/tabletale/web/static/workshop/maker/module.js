/** A module's card, and any other field that is written in a game's `cost: effect` notation. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { menuButton } from "./card.js";
import { editor, textEditor } from "./fields.js";
import { benchFor } from "./module/bench.js";
import { panels, rule, seeSaw } from "./module/panels.js";
import { printCard, tryOnDummy } from "./module/trying.js";
import { problemNotes } from "./notes.js";
import { openEditingDialog } from "./picking.js";
import { pickPicture } from "./pictures.js";

/** @import { Draft } from "./draft.js" */
/** @import { Bench } from "./module/bench.js" */
/** @import { Form } from "./module/rows.js" */
/** @typedef {(draft: Draft, place: (string | number)[]) => HTMLElement} Editor */

const ON_THE_CARD = ["name", "art", "does", "text"];

/** @type {Record<string, Editor>} */
export const CARD_EDITORS = { Design: moduleCard };

/** @type {Record<Form, Editor>} */
export const NOTATION_EDITORS = {
  cost: ruleButton("cost"),
  effect: ruleButton("effect"),
  action: ruleButton("action"),
  rows: ruleButton("rows"),
};

/** @type {Editor} */
function moduleCard(draft, place) {
  const bench = benchFor(draft, [...place, "does"], "rows");
  const others = (draft.entryAt(place)?.fields ?? []).filter(({ key }) => !ON_THE_CARD.includes(key));
  const picture = {
    class: "picture",
    "aria-label": "Change its picture",
    onclick: () => pickPicture(draft, [...place, "art"]),
  };
  return el(
    "div",
    { class: "module-maker", "data-key": String(place) },
    el(
      "div",
      { class: "module-layout" },
      el(
        "section",
        { class: "module-stand tray" },
        el(
          "article",
          { class: "module-card" },
          el(
            "header",
            { class: "edit-band" },
            textEditor(draft, [...place, "name"], { look: "is-title" }),
            menuButton(draft, place),
          ),
          el("button", picture, art(draft.artOf(place)), el("span", { class: "btn" }, icon("camera"))),
          rules(bench),
          textEditor(draft, [...place, "text"], { label: "A line about it, just for fun" }),
          problemNotes(draft, place),
        ),
        rowButtons(bench),
        el(
          "div",
          { class: "module-rest paper" },
          others.map(({ key, word }) =>
            el(
              "div",
              { class: "row", "data-key": key },
              el("b", null, word.label),
              editor(draft, [...place, key]),
            ),
          ),
        ),
      ),
      panels(bench),
      seeSaw(bench),
      el(
        "div",
        { class: "module-tools row" },
        el(
          "button",
          { class: "btn", onclick: () => printCard(bench, place) },
          icon("printer"),
          "Print the card",
        ),
        el(
          "button",
          { class: "btn", onclick: () => tryOnDummy(bench, place) },
          art("🧸"),
          "Try it on a dummy",
        ),
        lending(bench, place),
      ),
    ),
  );
}

/** @param {Bench} bench */
function rules(bench) {
  const line = (/** @type {Bench["row"]} */ row, /** @type {number} */ index) =>
    el(
      "div",
      { class: "row" },
      el(
        "button",
        {
          class: "module-rule grow",
          "aria-pressed": index === bench.index,
          onclick: () => bench.open(index),
        },
        el("p", null, rule(bench, row)),
      ),
      bench.rows.length > 1 &&
        index === bench.index &&
        el(
          "button",
          { class: "btn", "aria-label": "Take this row off", onclick: () => bench.removeRow() },
          icon("bin"),
        ),
    );
  return el("div", { class: ["module-rules", bench.rows.length > 1 && "is-several"] }, bench.rows.map(line));
}

/** @param {Bench} bench */
function rowButtons(bench) {
  const add = (/** @type {string} */ label, /** @type {"action" | "lasting"} */ form) =>
    el("button", { class: "btn grow", onclick: () => bench.addRow(form) }, icon("plus"), label);
  return el("div", { class: "row" }, add("Another action", "action"), add("Always on", "lasting"));
}

/** @type {(bench: Bench, card: (string | number)[]) => HTMLElement | null} */
function lending({ draft, notation: { lent_in: list } }, [, key]) {
  if (!draft.get(list.slice(0, -1))) return null;
  const index = (draft.get(list) ?? []).indexOf(key);
  const onclick = () => (index < 0 ? draft.insert([...list, 0], key) : draft.remove([...list, index]));
  const words = index < 0 ? "Give it to the crew" : "The crew can start with it";
  return el(
    "button",
    { class: "btn", "aria-pressed": index >= 0, onclick },
    art(index < 0 ? "🔩" : "✅"),
    words,
  );
}

/**
 * The rule in words, which opens its chips.
 * @param {Form} form
 * @returns {Editor}
 */
function ruleButton(form) {
  return (draft, place) => {
    const bench = benchFor(draft, place, form);
    const lines = bench.rows.map((row) => el("p", null, rule(bench, row)));
    return el(
      "button",
      { class: "module-says", onclick: () => openChips(bench) },
      el("span", { class: "grow" }, lines),
      icon("pencil"),
    );
  };
}

/** @param {Bench} bench */
function openChips(bench) {
  const isCard = bench.form === "rows";
  openEditingDialog(bench.draft, bench.draft.nameOf(bench.place), () =>
    el(
      "div",
      { class: "module-maker stack" },
      rules(bench),
      isCard && rowButtons(bench),
      panels(bench),
      isCard && seeSaw(bench),
    ),
  );
}
