/** Passing one device round: the faces of the seats that it holds, and a cover for their secrets. */

import { face } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { tick } from "../widgets/parts/small.js";
import { characterAt, seatsHeld } from "./seats.js";

/** @import { Chair, TableInfo } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/**
 * The face of the seat on screen, which opens the others.
 * @param {Table} table
 */
export function switcher(table) {
  const info = table.update.table;
  if (seatsHeld(info).length < 2) return null;
  const { name, face: portrait } = characterAt(info, info.seat);
  return el(
    "button",
    {
      class: "btn switcher",
      "data-key": "seat",
      "aria-label": `Switch seat: ${name} now`,
      onclick: () => openSeats(table),
    },
    face(portrait),
    el("span", null, name),
    icon("swap"),
  );
}

/** @param {Table} table */
function openSeats(table) {
  const info = table.update.table;
  const button = (/** @type {string} */ seat) => {
    const { name, face: portrait, note } = characterAt(info, seat);
    const chair = info.chairs.find((one) => one.seat === seat);
    const picked = seat === info.seat;
    const onclick = () => {
      dialog.close();
      table.chooseSeat(seat);
    };
    return el(
      "button",
      { class: ["action", picked && "is-picked"], "aria-pressed": picked, "data-seat": seat, onclick },
      face(portrait),
      el("span", null, name),
      el("small", null, (chair && standing(chair, info.host)) || note),
      picked && tick(),
    );
  };
  const dialog = openDialog(
    "Who has this screen?",
    el("div", { class: "tools seats" }, seatsHeld(info).map(button)),
  );
}

/**
 * @param {Chair} chair
 * @param {boolean} host
 */
function standing(chair, host) {
  if (chair.away) return "Away";
  if (host && chair.taken) return "On another device";
  return chair.awaited ? "Can play now" : "";
}

/**
 * Hide the screen until the right person has it.
 * @param {TableInfo} info
 */
export function coverForPassing(info) {
  const { name, face: portrait } = characterAt(info, info.seat);
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".dialog.is-cover"))?.close();
  const dialog = openDialog(
    `Pass to ${name}`,
    face(portrait),
    el("p", { class: "story" }, "Everyone else, no peeking!"),
    el("button", { class: "go", autofocus: true, onclick: () => dialog.close() }, `I am ${name}`),
  );
  dialog.classList.add("is-cover");
}
