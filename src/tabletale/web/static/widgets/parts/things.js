/** Rows and cards: things that become buttons whenever an offer names them. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { tag, tick } from "./small.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Card, Row } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */

/** A card with more letters than this is twice as wide. */
const WORDY = 170;

/**
 * A button if a tap on `id` means anything, and otherwise just its content. An offer's label names it.
 * @param {string} id
 * @param {Scene | null} scene
 * @param {string} look Its class.
 * @param {...Child} content
 */
export function thing(id, scene, look, ...content) {
  if (!scene?.tappable(id)) return el("div", { class: look, "data-key": id }, content);
  const picked = scene.picked.includes(id);
  const label = scene.offered([id]);
  const button = el(
    "button",
    {
      class: [look, picked && "is-picked", !label && "is-blocked"],
      "data-key": id,
      "data-id": id,
      "aria-label": label,
      "aria-pressed": picked,
      onclick: () => scene.pick([id]),
    },
    content,
    picked && tick(),
  );
  if (label) button.setAttribute("aria-description", wordsOf(button));
  return button;
}

/**
 * @param {Row} line
 * @param {Scene | null} scene
 */
export function row(line, scene) {
  return thing(
    line.id,
    scene,
    "line",
    line.art && art(line.art),
    el("span", { class: "grow" }, el("b", null, line.title), line.note && el("small", null, line.note)),
    tag(line.tag),
  );
}

/**
 * @param {Card} shown
 * @param {Scene} scene
 */
export function card(shown, scene) {
  return thing(
    shown.id,
    scene,
    (shown.text ?? "").length > WORDY ? "card is-wordy" : "card",
    el("span", { class: "band" }, shown.title),
    el("span", { class: "window" }, art(shown.art), tag(shown.corner)),
    el(
      "span",
      { class: "text" },
      shown.text && el("b", null, shown.text),
      shown.note && el("small", null, shown.note),
    ),
  );
}

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  return node.nodeValue ?? [...node.childNodes].map(wordsOf).filter(Boolean).join(", ");
}
