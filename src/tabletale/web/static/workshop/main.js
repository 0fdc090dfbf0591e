/** The Workshop: the list of a household's own packs, or one of them opened. */

import { hostKey, Refused, request } from "../lib/api.js";
import { el, find, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { centredCard, keyNeeded, noAnswer } from "../lobby/centred-card.js";
import { asHost } from "../panels/network.js";
import { catchDrops } from "./dropping.js";
import { home } from "./home.js";
import { importFiles } from "./importing.js";
import { currentRoute, hashFor } from "./routes.js";
import { Workspace } from "./workspace.js";

/** @import { Box } from "../lib/types.js" */

const POLL_MS = 2000;

const main = find("main");
/** @type {Workspace | undefined} */
let workspace;
let listShown = "";
let visit = 0;

/** Show what the address names, or why that cannot be done. */
async function refresh() {
  try {
    if (hostKey()) await show(++visit);
    else showCard(keyNeeded({ wrongKey: false, retry: refresh }));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 404) showCard(notFound(error.message));
    else if ([401, 403].includes(error.status)) showCard(keyNeeded({ wrongKey: true, retry: refresh }));
    else showCard(noAnswer(error.message, refresh));
  }
}

/** @param {number} thisVisit An answer that comes after the designer has gone elsewhere is dropped. */
async function show(thisVisit) {
  const { pack, tab } = currentRoute();
  if (workspace?.tab === "files" && !(await workspace.save())) {
    history.replaceState(null, "", hashFor(workspace.pack.folder, "files"));
    return;
  }
  if (workspace && workspace.pack.folder === pack) return workspace.showTab(tab);
  /** @type {Box[]} */
  const boxes = await request("GET", "/api/games");
  const opened = pack ? await Workspace.open(pack, boxes) : undefined;
  const list = pack ? undefined : await asHost("GET", "/api/workshop");
  if (thisVisit !== visit) return;
  workspace = opened;
  listShown = JSON.stringify(list);
  document.title = `${workspace ? `${workspace.pack.name} · ` : ""}Workshop · Tabletale`;
  main.className = "workshop";
  patch(main, workspace ? workspace.element : home(list, boxes, refresh));
  drawBackLinks();
  workspace?.showTab(tab);
}

/** @param {HTMLElement} card */
function showCard(card) {
  workspace = undefined;
  main.className = "card-page";
  patch(main, card);
  drawBackLinks();
}

function drawBackLinks() {
  patch(
    find("#tools"),
    el("a", { class: "btn", href: "/", "data-key": "lobby" }, icon("home"), el("span", null, "Lobby")),
  );
}

/** @param {string} sentence */
function notFound(sentence) {
  const back = el("a", { class: "go", href: "#" }, "Your packs");
  return centredCard("🧹", "That pack is not here", el("p", { class: "story" }, sentence), back);
}

/** Edits made in another program show by themselves. A server that is away may be back at the next poll. */
async function poll() {
  try {
    if (document.hidden || !main.matches(".workshop") || document.querySelector("dialog")) return;
    if (workspace) await workspace.reloadIfChanged();
    else if (JSON.stringify(await asHost("GET", "/api/workshop")) !== listShown) await refresh();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  } finally {
    setTimeout(poll, POLL_MS);
  }
}

catchDrops(
  (files) => main.matches(".workshop") && (workspace ? workspace.addFiles(files) : importFiles(files)),
);
addEventListener("keydown", (event) => {
  // Words that are being typed have the browser's own undo.
  const isTyping = document.activeElement?.matches("input, textarea");
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
  event.preventDefault();
  workspace?.undo();
});
addEventListener("hashchange", refresh);
refresh().then(() => setTimeout(poll, POLL_MS));
