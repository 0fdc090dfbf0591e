/** A card: its band, its picture, what it does, and the cues beneath. */

import { art, face, isEmoji, seatColour } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { openCloseUp } from "./close-up.js";
import { pickable, textOf } from "./pickable.js";
import { pips, stats, tag, tags } from "./small.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Card, Cue } from "../../lib/types.js" */
/** @import { Scene } from "../widget.js" */

/** A card with more letters than this is twice as wide. */
const WIDE_FROM_LETTERS = 170;
/** One with more than this may be cut short in a hand, and so widens while it is picked. */
const CLIPPED_FROM_LETTERS = 72;
const CUES_TO_A_COLUMN = 4;

/**
 * A tap takes the offer on it; with none, it opens a close-up of the card.
 * @param {Card} shown
 * @param {Scene} scene
 */
export function card(shown, scene) {
  const hidden = Boolean(shown.looks?.includes("face-down")) && !scene.picked.includes(shown.id);
  const content = hidden ? back(shown) : front(shown);
  const side = hidden ? "side is-back" : "side";
  if (scene.tappable(shown.id)) {
    const button = pickable(shown.id, scene, side, content);
    if (hidden) button.removeAttribute("aria-label");
    return frame(shown, scene, button);
  }
  const onclick = () => showCloseUp(shown, scene);
  const button = el("button", { class: side, "aria-haspopup": "dialog", onclick }, content);
  button.ariaLabel = `Look at ${hidden ? shown.kind || "this card" : shown.title}`;
  button.setAttribute("aria-description", textOf(button));
  return frame(shown, scene, button);
}

/**
 * @param {Card} shown
 * @param {Scene} scene
 */
function showCloseUp(shown, scene) {
  const draw = (/** @type {Scene} */ held) => frame(shown, held, el("div", { class: "side" }, front(shown)));
  openCloseUp(shown.title, scene, draw).classList.add("is-card");
}

/**
 * @param {Card} shown
 * @param {Scene | null} scene
 * @param {HTMLElement} side The side that is up.
 */
function frame({ id, text = "", colour, cues = [], looks = [] }, scene, side) {
  const columns = Math.ceil(cues.length / CUES_TO_A_COLUMN);
  return el(
    "div",
    {
      class: [
        "card",
        text.length > WIDE_FROM_LETTERS && "is-wordy",
        text.length > CLIPPED_FROM_LETTERS && "is-long",
        ...looks.map((look) => `is-${look}`),
      ],
      style: { ...seatColour(colour), "--columns": columns > 1 ? columns : null },
      "data-key": id,
    },
    side,
    cues.length > 0 &&
      !side.matches(".is-back") &&
      el(
        "div",
        { class: "cues" },
        cues.map((one) => cue(one, scene)),
      ),
  );
}

/**
 * @param {Card} shown
 * @returns {Child}
 */
function front(shown) {
  const { title, kind, text, note, tracks = [] } = shown;
  return [
    el("span", { class: "band" }, el("span", null, title), kind && el("small", null, kind)),
    el(
      "span",
      { class: ["window", !isEmoji(shown.art) && "is-drawn"] },
      art(shown.art),
      stats(shown.stats),
      tag(shown.corner),
    ),
    tracks.map((track) => pips(track)),
    (text || note) &&
      el(
        "span",
        { class: "text", title: text },
        text && el("span", null, text.split("\n").map(textLine)),
        note && el("small", null, note),
      ),
    tags(shown.tags),
  ];
}

/**
 * One line of what a card does, with a short lead such as "1 Fuel:" in bold.
 * @param {string} text
 * @param {number} index
 */
function textLine(text, index) {
  const [, lead, rest] = text.match(/^([^:.]{1,28}:)( .*)$/s) ?? ["", "", text];
  return [index > 0 && el("br"), lead && el("b", null, lead), rest];
}

/** @param {Card} shown */
function back({ kind }) {
  return [face({ art: "🗝️" }), el("b", null, kind || "Face down"), el("small", null, "Tap to peek")];
}

/**
 * @param {Cue} strip
 * @param {Scene | null} scene
 */
function cue({ id, text, note, look = "open" }, scene) {
  const sign = scene?.picked.includes(id) ? "check" : SIGNS[look];
  const idle = sign === "plus" && !scene?.offered([id]);
  return pickable(
    id,
    scene,
    `cue is-${look}`,
    el("span", { class: "grow" }, text, note && el("small", null, note)),
    el("span", { class: look === "spent" ? "token" : "socket" }, sign && !idle && icon(sign)),
  );
}

const SIGNS = /** @type {const} */ ({ open: "plus", spent: null, bad: "warning", locked: "lock" });
