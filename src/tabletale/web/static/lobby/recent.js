/** "Still on the table": the latest game with its recap, and the two before it. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { problemLine } from "../panels/controls.js";
import { cover, themed } from "./boxes.js";
import { carryOn, lastPlayed, nextAdventure, party } from "./tables.js";

/** @import { Table } from "./tables.js" */

/** @param {Table[]} open Newest first. */
export function stillOnTheTable([latest, ...earlier]) {
  if (!latest) return firstEvening();
  const { line, attempt } = problemLine();
  const resume = (/** @type {Table} */ table) => () => attempt(() => carryOn(table));
  return el(
    "section",
    { class: "recent has-tables" },
    el("h2", { class: "on-mat" }, "Still on the table"),
    line,
    el(
      "div",
      { class: "recent-tables" },
      latestCard(latest, resume(latest)),
      earlier.length > 0 &&
        el(
          "div",
          { class: "recent-earlier" },
          earlier.slice(0, 2).map((table) => earlierCard(table, resume(table))),
        ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {() => void} onclick
 */
function latestCard(table, onclick) {
  const { box, outcome, recap } = table;
  const next = nextAdventure(table);
  const [place, text] =
    outcome && next ? [outcome.title, `Next comes “${next.name}”. ${next.blurb}`] : [recap.place, recap.text];
  return themed(
    box,
    el(
      "article",
      { class: "paper latest" },
      cover(box),
      el(
        "div",
        null,
        el("p", { class: "label" }, `${box.name} · ${lastPlayed(table)}`),
        el("h3", null, table.name),
      ),
      el("p", { class: "story" }, place && [el("b", null, place), text && " · "], text),
      el(
        "div",
        { class: "latest-foot" },
        party(table),
        el(
          "button",
          { class: "go", onclick },
          next ? `Next ${box.adventure_title}` : "Carry on",
          icon("arrow"),
        ),
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {() => void} onclick
 */
function earlierCard(table, onclick) {
  const next = nextAdventure(table);
  return themed(
    table.box,
    el(
      "button",
      { class: "paper earlier", "data-key": table.id, onclick },
      cover(table.box),
      el(
        "span",
        { class: "grow" },
        el("b", null, table.name),
        el("small", null, next ? `Next: ${next.name}` : table.recap.place),
        el("small", null, `Played ${lastPlayed(table)}`),
        party(table),
      ),
      icon("arrow"),
    ),
  );
}

function firstEvening() {
  const step = (/** @type {string[]} */ ...[picture, title, text]) =>
    el("li", { class: "paper" }, art(picture), el("div", null, el("h3", null, title), el("p", null, text)));
  return el(
    "section",
    { class: "recent" },
    el("h2", { class: "on-mat" }, "The table is clear"),
    el(
      "ol",
      { class: "first-steps" },
      step("🎲", "Tap Start", "There is nothing to read first. Your first turn teaches the game."),
      step("📱", "Gather round", "Share this screen, or let everyone join from a phone or tablet."),
      step("🌙", "Stop at bedtime", "Every move is saved. Your game will be waiting right here."),
    ),
  );
}
