/** Starring a moment, which puts it in our book. */

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { SCREEN } from "./seats.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {number} line
 */
export function starButton(table, line) {
  if (table.update.table.seat === SCREEN) return null;
  const onclick = (/** @type {Event & {currentTarget: HTMLElement}} */ { currentTarget: button }) =>
    table.attempt(async () => {
      const on = button.getAttribute("aria-pressed") !== "true";
      await table.call("POST", "stars", { line, on });
      button.setAttribute("aria-pressed", String(on));
    });
  const starred = (table.playback.ahead ?? table.update).table.stars.includes(line);
  const label = "Put in our book";
  return el(
    "button",
    { class: "btn star", "aria-label": label, title: label, "aria-pressed": starred, onclick },
    art("⭐"),
  );
}
