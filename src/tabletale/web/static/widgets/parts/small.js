/** The small parts that widgets are made of. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";

/** @import { Pips, Stat, Tag } from "../../lib/types.js" */

/** Past this many, pips are too small to count, and a bar takes their place. */
const MOST_PIPS = 20;

/** @param {Tag | null} [given] */
export function tag(given) {
  if (!given) return null;
  const { text, tone = "plain", detail } = given;
  return el(
    "span",
    { class: ["tag", `is-${tone}`] },
    detail ? el("span", null, text, el("span", { class: "detail" }, ": ", detail)) : text,
  );
}

/** @param {Tag[]} [list] */
export function tags(list = []) {
  return list.length > 0 && el("span", { class: "tags" }, list.map(tag));
}

export function tick() {
  return el("span", { class: "tick" }, icon("check"));
}

/** @param {Stat[]} [list] */
export function stats(list = []) {
  const one = (/** @type {Stat} */ stat) =>
    el(
      "span",
      {
        class: ["stat", `is-${stat.tone ?? "plain"}`, stat.now && "is-now", isNamed(stat) && "is-thing"],
        title: stat.art && `${stat.value} ${stat.label}`,
      },
      stat.art && art(stat.art),
      el("b", null, stat.value),
      el("span", null, stat.label),
    );
  return list.length > 0 && el("span", { class: "stats" }, list.map(one));
}

/**
 * Whether it names a thing rather than counting one, so that its picture can stand for its value.
 * @param {Stat} stat
 */
function isNamed({ art: picture, value }) {
  return Boolean(picture) && /^\p{L}{3}/u.test(value);
}

/**
 * @param {Omit<Pips, "type">} count
 * @param {string} [figure] What is written beside them.
 */
export function pips({ label, value, of, shape = "hearts", tone = "bad" }, figure = `${value}/${of}`) {
  const tokens = shape === "tokens";
  const marks =
    of > MOST_PIPS
      ? el("i", { class: "gauge", style: { "--full": `${(100 * value) / of}%` } })
      : Array.from({ length: of }, (_, index) => el("i", { class: index < value && "on" }));
  return el(
    "span",
    {
      class: ["track", `is-${shape}`, `is-${tone}`],
      role: "img",
      "aria-label": tokens ? `${value} ${label}` : `${label} ${value} of ${of}`,
    },
    shape !== "hearts" && el("span", null, label),
    marks,
    el("b", null, tokens ? value : figure),
  );
}
