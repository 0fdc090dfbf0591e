/** The table page: find this device's pass, connect, take the right seat, and lay the table. */

import { request } from "../lib/api.js";
import { art, setArtSource } from "../lib/art.js";
import { el, find } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { applyTheme } from "../lib/theme.js";
import { loadWidgets } from "../widgets/registry.js";
import { findPass, forgetPass } from "./pass.js";
import { isUnderWay, noteVisit, offerRecap } from "./recap.js";
import { REGIONS } from "./regions.js";
import { Seats } from "./seats.js";
import { Shell } from "./shell.js";
import { Socket } from "./socket.js";
import { Table } from "./table.js";

/** @import { Box, Update } from "../lib/types.js" */
/** @import { Pass } from "./pass.js" */
/** @import { Message } from "./socket.js" */

const tableId = location.pathname.split("/")[2] ?? "";
const found = findPass(tableId);

// A new link to the same table changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (found) sitDown(found).catch((error) => apologise(error.message));
else turnAway("This device has no seat at this table yet.");

/** @param {Pass} pass */
async function sitDown(pass) {
  /** @type {Box[]} */
  let boxes = [];
  /** Messages take their turn behind the boxes, and behind any widget that an update needs. */
  let turn = request("GET", "/api/games").then((games) => {
    boxes = games;
  });
  const seats = new Seats();
  /** @type {Table | undefined} */
  let table;
  /** @type {Message | undefined} Who is connected, if that is said before the table can be shown. */
  let screens;

  /** @param {Update} update */
  const lay = (update) => {
    const box = boxes.find(({ id }) => id === update.table.game);
    if (!box) return apologise("This table’s game is not installed here.");
    document.body.classList.remove("is-turned-away");
    find("#farewell").replaceChildren();
    applyTheme(box.theme);
    setArtSource({ ...pass, seat: update.table.seat });
    const absence = noteVisit(tableId);
    const fromTheStart = absence === Infinity && !isUnderWay(update);
    const seen = fromTheStart ? -1 : (update.log.at(-1)?.n ?? -1);
    table = new Table({ pass, box, socket, seats, shell: new Shell() }, update, seen);
    table.receive(update);
    if (screens) table.receive(screens);
    offerRecap(update, absence);
  };

  /** @param {Message} message */
  const receive = async (message) => {
    if (message.type === "update") await loadWidgets(REGIONS.flatMap((region) => message.view[region] ?? []));
    if (message.type === "closed") turnAway(message.error);
    else if (table) table.receive(message);
    else if (message.type === "lost" && message.error) apologise(message.error);
    else if (message.type === "screens") screens = message;
    else if (message.type === "update") {
      const seat = seats.next(message);
      if (seat === message.table.seat) lay(message);
      else socket.sit(seat);
    }
  };

  const loaded = turn;
  const socket = new Socket(pass, (message) => {
    turn = turn.then(() => receive(message)).catch(reportError);
  });
  await loaded;
}

/** @param {string} reason */
function turnAway(reason) {
  forgetPass(tableId);
  farewell("🪑", "No seat here", reason, el("a", { class: "go", href: "/join" }, "Join a table"));
}

/**
 * The fault is not this device's, so it keeps its pass.
 * @param {string} reason
 */
function apologise(reason) {
  const again = el("button", { class: "go", onclick: () => location.reload() }, "Try again");
  farewell("🔧", "This table will not open", reason, again);
}

/**
 * @param {string} picture
 * @param {string} title
 * @param {string} reason
 * @param {HTMLElement} next
 */
function farewell(picture, title, reason, next) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.classList.add("is-turned-away");
  patch(
    find("#farewell"),
    art(picture),
    el("h1", null, title),
    el("p", { class: "story" }, reason),
    next,
    el("a", { class: "btn", href: "/" }, "Lobby"),
  );
}
