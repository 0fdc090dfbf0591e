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
import { searchBox } from "./parts.js";

/** @import { Workspace } from "./workspace.js" */

const MOST_OFFERED = 12;

/**
 * @param {Workspace} workspace
 * @param {string} [start]
 */
export function openPlaytest(workspace, start = "") {
  const { box, pack } = workspace;
  if (!box || pack.errors) throw mustMendFirst(workspace);
  const order = { start, players: box.fewest_players, gm: "auto" };
  const { line, attempt } = problemLine();
  const begin = async () => {
    const { id } = await asHost("POST", `${workspace.path}/playtests`, order);
    await leaveFor(`/table/${id}`);
  };
  const blanks = el(
    "div",
    { class: "blanks setup" },
    startChoice(workspace, order),
    headcount(box, order),
    box.gm_title && gameMaster(box.gm_title, order),
  );
  const dialog = themed(box, openDialog("Playtest", blanks));
  const play = el("button", { class: "go", onclick: () => attempt(begin) }, icon("play"), "Play");
  dialog.classList.add("is-setup");
  addFoot(dialog, line, el("small", { class: "grow" }, "A playtest sets no records."), play);
  play.focus();
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

/**
 * A button for a place, if a playtest can begin there.
 * @param {Workspace} workspace
 * @param {string} id
 */
export function playFromHere(workspace, id) {
  const onclick = () => workspace.attempt(() => openPlaytest(workspace, id));
  const possible = workspace.pack.playable && workspace.preview.starts.some((start) => start.id === id);
  return (
    possible && el("button", { class: "btn", "data-key": "play", onclick }, icon("play"), "Play from here")
  );
}

/** @param {Workspace} workspace */
export function mustMendFirst({ pack }) {
  return new Refused(
    422,
    plural(pack.errors, "There is # problem to mend first.", "There are # problems to mend first."),
  );
}

/**
 * @param {Workspace} workspace
 * @param {{start: string}} order
 */
function startChoice({ preview: { starts } }, order) {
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
    patch(found, tiles({ label: "From where?", options, value: order.start, onchange, look: "chips" }));
  };
  show("");
  const search =
    all.length > MOST_OFFERED && searchBox(`Find among all ${starts.length}, by name or number`, "", show);
  return el("div", { class: "blank starts" }, found, search);
}
