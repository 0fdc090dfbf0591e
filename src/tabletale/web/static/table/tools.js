/** The drawers: everything that a seat can do besides play, as pictures under headings. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { keepTile } from "./keeping.js";
import { AWAY, PLAY, REAL_DICE } from "./offers.js";
import { GM } from "./seats.js";
import { tile } from "./verbs.js";

/** @import { Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** These have a place of their own in the menu. */
const SWITCHES = [REAL_DICE, AWAY];
const DRAWERS = "drawers";

/** @param {Table} table */
export function toolsTitle({ box, update }) {
  return update.table.seat === GM ? box.gm_tools_title : "Tools";
}

/** @param {Table} table */
export function openTools(table) {
  const keep = keepTile(table, () => dialog.close());
  const dialog = openDialog(
    toolsTitle(table),
    drawers(table, () => dialog.close()),
    keep && shelf("For another day", [keep]),
  );
  dialog.classList.add("is-wide");
}

/**
 * Every drawer of this seat. Those that are stubs come a moment later.
 * @param {Table} table
 * @param {() => void} close Puts away the dialog that they are in.
 */
export function drawers(table, close) {
  const chest = el("div", { class: "drawers" });
  const fill = (/** @type {Update} */ update) =>
    patch(chest, ...drawerNames(update).map((name) => drawer(table, update, name, close)));
  fill(table.update);
  table.socket.look(DRAWERS).then(fill);
  return chest;
}

/**
 * A game master's own drawers come before those of the seat that they are playing for.
 * @param {Update} update
 */
function drawerNames({ verbs, offers }) {
  const tools = offers.filter((offer) => !SWITCHES.includes(offer.action.type));
  const own = tools.filter((offer) => offer.action.type !== PLAY);
  return [...new Set([...verbs, ...own, ...tools].flatMap((tool) => tool.drawer || []))];
}

/**
 * @param {Table} table
 * @param {Update} update
 * @param {string} name
 * @param {() => void} close
 */
function drawer({ selection }, update, name, close) {
  const verbs = update.verbs.filter((verb) => verb.drawer === name);
  const offers = update.offers.filter((offer) => offer.drawer === name && !offer.on?.length);
  const closing = (/** @type {() => unknown} */ use) => () => {
    close();
    use();
  };
  const tiles = [
    ...verbs.map(({ id, art: picture, label }) =>
      tile(
        { key: id, picture, word: label },
        closing(() => selection.pickVerb(id)),
      ),
    ),
    ...offers.map((offer) => {
      const { label, art: picture = "", short } = offer;
      return tile(
        { key: label, picture, word: short || label, label },
        closing(() => selection.take(offer)),
      );
    }),
  ];
  return tiles.length > 0 && shelf(name, tiles);
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} tiles
 */
export function shelf(heading, tiles) {
  return el(
    "section",
    { class: "drawer", "data-key": heading },
    el("h3", { class: "label" }, heading),
    el("div", { class: "tools" }, tiles),
  );
}
