/** Playing a pack from its beginning or from any place in it, at a table that keeps no records. */

import { Refused } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { matches, plural } from "../lib/text.js";
import { themed } from "../lobby/boxes.js";
import { leaveFor } from "../lobby/leave.js";
import { gameMaster, headcount } from "../lobby/setup.js";
import { addFoot, problemLine, tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { usesOf } from "./maker/naming.js";
import { searchBox } from "./parts.js";

/** @import { Workspace } from "./workspace.js" */

/** @import { Start } from "./types.js" */

const MOST_OFFERED = 12;

/**
 * At once, from the thing on screen if play can begin there.
 * @param {Workspace} workspace
 */
export async function playtest(workspace) {
  await begin(workspace, { ...workspace.party, start: startOnScreen(workspace, await startsOf(workspace)) });
}

/** Ask who plays and from where. The party is kept, and is also that of the bots. @param {Workspace} workspace */
export async function openPlaytest(workspace) {
  const { box, party } = workspace;
  if (!box) return;
  const starts = workspace.pack.errors ? [] : await startsOf(workspace);
  const order = { ...party, start: startOnScreen(workspace, starts) };
  const { line, attempt } = problemLine();
  const blanks = el(
    "div",
    { class: "blanks setup" },
    startChoice(starts, order),
    headcount(box, order),
    box.gm_title && gameMaster(box.gm_title, order),
  );
  const dialog = themed(box, openDialog("Playtest", blanks));
  const keep = () => workspace.update(party, { players: order.players, gm: order.gm, bots: order.players });
  const go = async () => {
    keep();
    await begin(workspace, order);
  };
  const play = el("button", { class: "go", onclick: () => attempt(go) }, icon("play"), "Play");
  dialog.classList.add("is-setup");
  dialog.addEventListener("close", keep);
  addFoot(dialog, line, el("small", { class: "grow" }, "A playtest sets no records."), play);
  play.focus();
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

/**
 * @param {Workspace} workspace
 * @param {{start: string, players: number, gm: string}} order
 */
async function begin(workspace, { start, players, gm }) {
  const { id } = await asHost("POST", `${workspace.path}/playtests`, { start, players, gm });
  await leaveFor(`/table/${id}`);
}

/**
 * @param {Workspace} workspace
 * @returns {Promise<Start[]>}
 */
function startsOf(workspace) {
  if (workspace.pack.errors) throw mustMendFirst(workspace);
  return asHost("GET", `${workspace.path}/starts`);
}

/**
 * A card that is not a place has a start of its own, or else starts at the first place that uses it.
 * @param {Workspace} workspace
 * @param {Start[]} starts
 */
function startOnScreen({ draft, thing }, starts) {
  const ids = new Set(starts.map(({ id }) => id));
  if (ids.has(thing.join("/"))) return thing.join("/");
  const kind = draft?.maker.starts;
  const places = draft && thing.length === 2 ? [thing, ...usesOf(draft, thing)] : [];
  return `${places.find((place) => place[0] === kind && ids.has(`${place[1]}`))?.[1] ?? ""}`;
}

/** @param {Workspace} workspace */
export function mustMendFirst({ pack }) {
  return new Refused(
    422,
    plural(pack.errors, "There is # thing to fix first.", "There are # things to fix first."),
  );
}

/**
 * @param {Start[]} starts
 * @param {{start: string}} order
 */
function startChoice(starts, order) {
  if (starts.length < 2) return null;
  const all = [{ id: "", name: "The beginning", art: "🚩" }, ...starts];
  const found = el("div");
  const show = (/** @type {string} */ typed) => {
    const some = all.filter(({ name }) => matches(typed, name)).slice(0, MOST_OFFERED);
    if (typed && some.length) order.start = some[0].id;
    const chosen = all.filter((start) => start.id === order.start && !some.includes(start));
    const options = [...chosen, ...some].map((start) => ({
      value: start.id,
      label: start.name,
      picture: start.art && art(start.art),
    }));
    const onchange = (/** @type {string} */ start) => Object.assign(order, { start });
    patch(
      found,
      tiles({ label: "From where?", options, value: order.start, onchange, look: "chips" }),
      some.length === 0 && el("p", { role: "status" }, `Nothing is called “${typed}”.`),
    );
  };
  show("");
  const search =
    all.length > MOST_OFFERED && searchBox(`Find among all ${starts.length}, by name or number`, "", show);
  return el("div", { class: "blank starts" }, found, search);
}
