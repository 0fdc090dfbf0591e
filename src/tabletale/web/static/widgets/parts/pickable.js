/** Elements that become buttons whenever an offer names their id. A row is the simplest. */

import { art } from "../../lib/art.js";
import { el } from "../../lib/dom.js";
import { stats, tag, tick } from "./small.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Row } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */

/**
 * A button if a tap on `id` means anything, and otherwise just its content. An offer's label names it.
 * @param {string} id
 * @param {Scene | null} scene
 * @param {string} look Its class.
 * @param {...Child} content
 */
export function pickable(id, scene, look, ...content) {
  if (!scene?.tappable(id)) return el("div", { class: look, "data-key": id }, content);
  const picked = scene.picked.includes(id);
  const label = scene.offered([id]);
  const button = el(
    "button",
    {
      class: [look, picked && "is-picked", !label && "is-blocked", scene.marks.has(id) && "is-aimed"],
      "data-key": id,
      "data-id": id,
      "aria-label": label,
      "aria-pressed": picked,
      onclick: () => scene.pick([id]),
    },
    content,
    picked && tick(),
  );
  if (label) button.setAttribute("aria-description", textOf(button));
  return button;
}

/**
 * @param {Row} line
 * @param {Scene | null} scene
 */
export function row(line, scene) {
  return pickable(
    line.id,
    scene,
    line.now ? "line is-now" : "line",
    line.art && art(line.art),
    el("span", { class: "grow" }, el("b", null, line.title), line.note && el("small", null, line.note)),
    stats(line.stats),
    tag(line.tag),
  );
}

/**
 * @param {Node} node
 * @returns {string}
 */
export function textOf(node) {
  if (node instanceof Element && node.role === "img") return node.ariaLabel ?? "";
  return node.nodeValue ?? [...node.childNodes].map(textOf).filter(Boolean).join(", ");
}

/**
 * All that `pickable` learns from the scene.
 * @param {string} id
 * @param {Scene} scene
 */
export function pickState(id, scene) {
  return scene.tappable(id) && [scene.picked.includes(id), scene.offered([id]), scene.marks.has(id)];
}
