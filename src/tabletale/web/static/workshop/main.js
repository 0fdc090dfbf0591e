/** The Workshop: the shelf of a household's own packs, or one of them on the bench. */

import { hostKey, Refused, request } from "../lib/api.js";
import { el, find, icon } from "../lib/dom.js";
import { doorCard, lockedDoor, noAnswer } from "../lobby/door.js";
import { redraw } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { Bench } from "./bench.js";
import { catchDrops } from "./dropping.js";
import { home } from "./home.js";
import { bringIn } from "./importing.js";
import { addressOf, whereWeAre } from "./places.js";

/** @import { Box } from "../lib/types.js" */

const GLANCE_MS = 2000;

const main = find("main");
/** @type {Bench | undefined} */
let bench;
let shelfShown = "";
let visit = 0;

/** Show what the address names, or why that cannot be done. */
async function refresh() {
  try {
    if (hostKey()) await show(++visit);
    else showAlone(lockedDoor({ wrongKey: false, retry: refresh }));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 404) showAlone(gone(error.message));
    else if ([401, 403].includes(error.status)) showAlone(lockedDoor({ wrongKey: true, retry: refresh }));
    else showAlone(noAnswer(error.message, refresh));
  }
}

/** @param {number} thisVisit An answer that comes after the designer has gone elsewhere is dropped. */
async function show(thisVisit) {
  const { pack, tab } = whereWeAre();
  if (bench && !(await bench.putDown())) {
    history.replaceState(null, "", addressOf(bench.pack.folder, "files"));
    return;
  }
  if (bench && bench.pack.folder === pack) return bench.turnTo(tab);
  /** @type {Box[]} */
  const boxes = await request("GET", "/api/games");
  const opened = pack ? await Bench.open(pack, boxes) : undefined;
  const shelf = pack ? undefined : await asHost("GET", "/api/workshop");
  if (thisVisit !== visit) return;
  bench = opened;
  shelfShown = JSON.stringify(shelf);
  document.title = `${bench ? `${bench.pack.name} · ` : ""}Workshop · Tabletale`;
  main.className = "workshop";
  redraw(main, bench ? bench.element : home(shelf, boxes, refresh));
  showWaysBack();
  bench?.turnTo(tab);
}

/** @param {HTMLElement} card */
function showAlone(card) {
  bench = undefined;
  main.className = "doorstep";
  redraw(main, card);
  showWaysBack();
}

function showWaysBack() {
  redraw(
    find("#tools"),
    bench && el("a", { class: "btn", href: "#" }, icon("back"), el("span", null, "Your packs")),
    el("a", { class: "btn", href: "/" }, icon("home"), el("span", null, "Lobby")),
  );
}

/** @param {string} sentence */
function gone(sentence) {
  const back = el("a", { class: "go", href: "#" }, "Your packs");
  return doorCard("🧹", "Not on the bench", el("p", { class: "story" }, sentence), back);
}

/** Edits made in another program show by themselves. A server that is away may be back at the next glance. */
async function glance() {
  try {
    if (document.hidden || !main.matches(".workshop") || document.querySelector("dialog")) return;
    if (bench) await bench.catchUp();
    else if (JSON.stringify(await asHost("GET", "/api/workshop")) !== shelfShown) await refresh();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  } finally {
    setTimeout(glance, GLANCE_MS);
  }
}

catchDrops((files) => main.matches(".workshop") && (bench ? bench.take(files) : bringIn(files)));
addEventListener("hashchange", refresh);
refresh().then(() => setTimeout(glance, GLANCE_MS));
