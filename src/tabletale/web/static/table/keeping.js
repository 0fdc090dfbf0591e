/** Keep this: what a game master made up goes into a pack of the family's. */

import { request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine, tiles } from "../panels/controls.js";
import { workshopUrl } from "../workshop/routes.js";
import { GM } from "./seats.js";
import { tile } from "./verbs.js";

/** @import { Keepable, Keepables } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/**
 * Only the host's packs can be added to, so it is on the host's devices.
 * @param {Table} table
 * @param {() => void} close Puts away the dialog that it is in.
 */
export function keepTile(table, close) {
  const { host, chairs } = table.update.table;
  const open = () => {
    close();
    table.attempt(() => openKeeping(table));
  };
  const mayKeep = host && table.box.invents && chairs.some(({ seat }) => seat === GM);
  return mayKeep && tile({ key: "keep", picture: "💾", word: "Keep this" }, open);
}

/** @param {Table} table */
async function openKeeping({ pass, box }) {
  const call = (/** @type {string} */ method, /** @type {unknown} */ body = undefined) =>
    request(method, `/api/tables/${pass.table}/inventions`, { token: pass.token, body });
  /** @type {Keepables} */
  let { things, packs } = await call("GET");
  let into = "";
  /** The folder that each has gone into. @type {Map<string, string>} */
  const kept = new Map();
  const { line, attempt } = problemLine();
  const body = el("div", { class: "keeping" });
  const keep = (/** @type {Keepable} */ { id }) =>
    attempt(async () => {
      into = (await call("POST", { thing: id, pack: into || null })).folder;
      kept.set(id, into);
      ({ things, packs } = await call("GET"));
      draw();
    });
  const row = (/** @type {Keepable} */ thing) =>
    el(
      "li",
      { "data-key": thing.id, "aria-label": thing.name },
      art(thing.art),
      el("p", { class: "grow" }, el("small", null, thing.what), el("b", null, thing.name)),
      kept.get(thing.id) === into
        ? el("a", { class: "btn", href: workshopUrl(into) }, icon("check"), "Kept. Open it")
        : el("button", { class: "go", onclick: () => keep(thing) }, "Keep this"),
    );
  const onchange = (/** @type {string} */ folder) => {
    into = folder;
    draw();
  };
  const draw = () => {
    const options = [
      { value: "", label: `A new ${box.adventure_title}`, picture: art("✨") },
      ...packs.map(({ folder, name, art: picture }) => ({
        value: folder,
        label: name,
        picture: art(picture || "📕"),
      })),
    ];
    const where = tiles({ label: "Where shall it go?", options, value: into, onchange, look: "rows" });
    const nothing = `Nothing has been made up at this table yet. Whatever the ${box.gm_title} invents will be here.`;
    patch(
      body,
      things.length
        ? [where, el("h3", { class: "blank-label" }, "What was made up"), el("ul", null, things.map(row))]
        : el("p", { class: "story" }, nothing),
    );
  };
  draw();
  openDialog("Keep this", body, line);
}
