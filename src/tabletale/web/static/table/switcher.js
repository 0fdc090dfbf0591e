/** Passing one device round: the faces of the seats that it holds, and a cover for their secrets. */

import { face } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { tick } from "../widgets/parts/small.js";
import { characterAt, SCREEN, seatsHeld } from "./seats.js";

/** @import { Chair, TableInfo, Update } from "../lib/types.js" */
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
      el("small", null, (chair && status(chair, info.host)) || note),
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
function status(chair, host) {
  if (chair.away) return "A robot is playing";
  if (host && chair.taken) return "On another device";
  return chair.awaited ? "Can play now" : "";
}

/**
 * Cover a seat's secrets whenever the device may be in somebody else's hands.
 * @param {Update} update
 * @param {Update} before The same one, when the page has just opened.
 */
export function coverSecrets(update, before) {
  const { view, table: info } = update;
  const switched = info.seat !== before.table.seat;
  const shared = !info.host && info.holds.filter((seat) => seat !== SCREEN).length > 1;
  if (switched && before.view.private) {
    // The story or a leaflet of the last seat's would still be open. A form may hold a drawing, so it stays.
    for (const dialog of document.querySelectorAll("dialog")) {
      if (!dialog.matches(".is-form, .is-maker, .is-making, .is-pad, .is-invite")) dialog.close();
    }
  }
  if (view.private && !update.outcome && (switched || (update === before && shared))) openCover(info);
}

/** @param {TableInfo} info */
function openCover(info) {
  const { name, face: portrait } = characterAt(info, info.seat);
  const dialog = openDialog(
    `Pass to ${name}`,
    face(portrait),
    el("p", { class: "story" }, "Everyone else, no peeking!"),
    el("button", { class: "go", autofocus: true, onclick: () => dialog.close() }, `I am ${name}`),
  );
  dialog.classList.add("is-cover");
  // Only the button lifts it. A thumb on the backdrop is how a tablet is handed over.
  dialog.addEventListener(
    "click",
    (event) => event.target === dialog && event.stopImmediatePropagation(),
    true,
  );
  dialog.addEventListener("cancel", (event) => event.preventDefault());
}
