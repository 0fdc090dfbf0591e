/** The end of an adventure, and its celebration. */

import { art, face, isEmoji } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { openOurBook } from "../panels/our-book.js";
import { row } from "../widgets/parts/pickable.js";
import { leafletButtons } from "./leaflets.js";
import { waysOn } from "./onward.js";
import { GM, SCREEN } from "./seats.js";
import { openStory } from "./story.js";

/** @import { Outcome } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

const CONFETTI = 36;

/**
 * @param {Table} table
 * @param {Outcome} outcome
 */
export function celebration(table, outcome) {
  const happy = (outcome.won && !outcome.hollow) || outcome.next !== null;
  const players = table.update.table.chairs.filter((chair) => chair.seat !== GM);
  return el(
    "section",
    {
      class: ["outcome", happy && "is-won"],
      "aria-label": "The end",
      "data-key": "outcome",
      tabindex: 0,
    },
    happy && confetti(),
    el(
      "div",
      { class: "certificate" },
      el(
        "div",
        { class: ["window", !isEmoji(outcome.art) && "is-drawn"] },
        art(outcome.art || (happy ? "🏆" : "🌙")),
      ),
      el(
        "div",
        { class: "heroes" },
        players.map((chair) => face(chair.character.face)),
      ),
      el("h2", null, outcome.title),
      outcome.text.split("\n\n").map((paragraph) => el("p", { class: "story" }, paragraph)),
      outcome.score !== null && el("p", { class: "big" }, `Score: ${outcome.score}`),
      table.update.table.seat !== SCREEN && lookUp(table),
      el(
        "div",
        { class: "rows" },
        outcome.rows.map((line) => row(line, null)),
      ),
      el("footer", null, waysOn(table, outcome)),
    ),
  );
}

/**
 * The story has every roll with its arithmetic, for whoever wonders how it came to this.
 * @param {Table} table
 */
function lookUp(table) {
  const story = el("button", { class: "btn", onclick: () => openStory(table) }, art("🎲"), "Every roll");
  const reader = { ...table.pass, seat: table.update.table.seat };
  const book = el("button", { class: "btn", onclick: () => openOurBook(reader) }, art("📖"), "Our book");
  return el("div", { class: "look-up" }, book, leafletButtons(table), story);
}

function confetti() {
  const scrap = (/** @type {number} */ place) => {
    const style = {
      left: `${(place * 37) % 100}%`,
      "--delay": `${((place * 13) % 30) / 10}s`,
      "--seat": `var(--seat-${(place % 6) + 1})`,
    };
    return el("i", { style });
  };
  return el(
    "div",
    { class: "confetti" },
    Array.from({ length: CONFETTI }, (_, place) => scrap(place)),
  );
}
