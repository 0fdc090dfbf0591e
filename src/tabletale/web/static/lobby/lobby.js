/** The lobby: games to start, tables to go back to, and the way in for other devices. */

import { hostKey, Refused, request, takeFromAddress } from "../lib/api.js";
import { el, find, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { openCredits } from "../panels/credits.js";
import { asHost } from "../panels/network.js";
import { openAllTables } from "./all-tables.js";
import { openBackups } from "./backups.js";
import { keyNeeded, noAnswer } from "./centred-card.js";
import { chairCard } from "./chair.js";
import { openSettings } from "./models.js";
import { stillOnTheTable } from "./recent.js";
import { openSetup } from "./setup.js";
import { shelf } from "./shelf.js";
import { isOpen, listTables } from "./tables.js";

/** @import { Box } from "../lib/types.js" */

/** Three are shown, but one may turn out to lead to an adventure that has been removed. */
const MOST_OPEN = 20;

const main = find("main");
const tools = find("#tools");
const credits = persistent(
  el("button", { class: "btn", onclick: openCredits }, icon("book"), el("span", null, "Credits")),
);

/** Show how things stand, or why that cannot be done. */
async function refresh() {
  try {
    if (hostKey()) await showLobby();
    else showAlone(keyNeeded({ wrongKey: false, retry: refresh }));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const locked = error.status === 401 || error.status === 403;
    showAlone(locked ? keyNeeded({ wrongKey: true, retry: refresh }) : noAnswer(error.message, refresh));
  }
}

async function showLobby() {
  /** @type {[Box[], import("../panels/network.js").Host]} */
  const [boxes, host] = await Promise.all([request("GET", "/api/games"), asHost("GET", "/api/host")]);
  const open = (await listTables(boxes, { only: "open", limit: MOST_OPEN })).filter(isOpen);
  const latest = open.at(0);
  const invitation = latest && host.lan.on ? await asHost("GET", `/api/tables/${latest.id}/invite`) : null;

  const showAll = () => openAllTables(boxes).addEventListener("close", () => refresh());
  const showBackups = () => openBackups().addEventListener("close", () => refresh());
  patch(
    tools,
    host.lan.on && el("span", { class: "live" }, icon("wifi"), "Open to your home network"),
    el(
      "button",
      { class: "btn", "data-key": "all", onclick: showAll },
      icon("archive"),
      el("span", null, "All tables"),
    ),
    el(
      "button",
      { class: "btn", "data-key": "backups", onclick: showBackups },
      icon("folder"),
      el("span", null, "Backups"),
    ),
    el(
      "a",
      { class: "btn", href: "/workshop", "data-key": "workshop" },
      icon("pencil"),
      el("span", null, "Workshop"),
    ),
    el(
      "button",
      { class: "btn", "data-key": "settings", onclick: openSettings },
      icon("sliders"),
      el("span", null, "Settings"),
    ),
    credits,
  );
  main.className = "lobby";
  patch(main, shelf(boxes), stillOnTheTable(open), chairCard({ host, latest, invitation, refresh }));
  const wanted = takeFromAddress("start");
  const box = boxes.find(({ id }) => id === wanted);
  if (box) await openSetup(box);
}

/** @param {HTMLElement} card */
function showAlone(card) {
  patch(tools, credits);
  main.className = "card-page";
  patch(main, card);
}

// A link with the key may be pasted into this very tab, and Back may bring the page out of the browser's cache.
addEventListener("hashchange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => !document.hidden && main.matches(".lobby") && refresh());
refresh();
