/** Places or scenes as a strip above the map, which grows by a choice. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { linkedKind } from "../blanks.js";
import { reveal } from "../card.js";
import { openMakerDialog, pick } from "../picking.js";
import { titleField } from "../shapes.js";
import { GraphCanvas } from "./canvas.js";
import { addChoice, addNode, branchOff, putBetween, spellOut } from "./growing.js";
import { graphMaker, readGraph } from "./model.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @import { View } from "../stage.js" */
/** @import { Graph, GraphNode } from "./types.js" */

/** @param {View} view */
export function strip(view) {
  const { draft, shelf, thing, open } = view;
  const graph = readGraph(draft);
  const here = graph.get(`${thing[1]}`);
  draft.ui.graph ??= { canvas: new GraphCanvas(draft, "right", shelf.label) };
  const look = (/** @type {GraphNode} */ { place }) => ({
    name: draft.nameOf(place),
    picture: art(faceOf(draft, place)),
  });
  const add = () => (here ? askForChoice(view, graph, here) : open(addNode(draft)));
  return el(
    "section",
    { class: "tray graph-strip" },
    draft.ui.graph.canvas.show({
      graph,
      current: here?.key ?? "",
      look,
      open: (/** @type {GraphNode} */ node) => open(node.place),
    }),
    el("button", { class: "graph-add", onclick: add }, icon("plus"), graphMaker(draft).words.new),
  );
}

/** @param {Draft} draft @param {Place} place */
function faceOf(draft, place) {
  for (const key of graphMaker(draft).faces) {
    const [link] = draft.find(
      place,
      ({ field, shape }) => field?.key === key && linkedKind(shape, field.word),
    );
    if (link) return draft.artOf([`${linkedKind(link.shape, link.field?.word)}`, link.value]);
  }
  return draft.artOf(place);
}

/** @param {View} view @param {Graph} graph @param {GraphNode} from */
function askForChoice({ draft, open }, graph, from) {
  const { words } = graphMaker(draft);
  const entry = draft.entryAt(from.place);
  const title = `${entry && titleField(entry)?.key}`;
  const input = el("input", { class: "writing", placeholder: "Follow the wet footprints", maxlength: 80 });
  const label = (/** @type {string} */ usual) => input.value.trim() || usual;
  const fields = { [title]: words.new };
  const enter = (/** @type {Place} */ place) => {
    open(place);
    reveal(draft, [...place, title]);
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.select();
  };
  const leadTo = (/** @type {string} */ usual, /** @type {string | null} */ to) =>
    draft.together(() => {
      spellOut(draft, from);
      addChoice(draft, from.place, label(usual), to);
    });
  const others = [...graph.values()].filter((node) => node !== from);
  const toOld = async () => {
    const options = others.map(({ key, place }) => ({
      value: key,
      label: draft.nameOf(place),
      art: faceOf(draft, place),
    }));
    const key = await pick(words.to_old, options);
    if (key !== null) leadTo(`Go to ${draft.nameOf([from.place[0], key])}`, key);
  };
  const tile = (
    /** @type {string} */ picture,
    /** @type {string} */ name,
    /** @type {() => unknown} */ act,
    note = "",
  ) => {
    const onclick = () => {
      dialog.close();
      act();
    };
    return el(
      "button",
      { class: "where-tile", onclick },
      art(picture),
      name,
      note && el("small", null, note),
    );
  };
  const next = graph.get(from.ways[0]?.to);
  const toNew = () => enter(branchOff(draft, from, label(next ? "Go another way" : words.onward), fields));
  const tiles = el(
    "div",
    { class: "where-tiles" },
    tile("📝", words.to_new, toNew, next && "as a fork"),
    next &&
      tile(
        "👣",
        words.between,
        () => enter(putBetween(draft, from, label(""), fields)),
        `before ${draft.nameOf(next.place)}`,
      ),
    others.length > 0 && tile("🗺️", words.to_old, toOld),
    tile("🏁", words.to_end, () => leadTo(words.finish, null)),
  );
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    tiles.querySelector("button")?.click();
  });
  const dialog = openMakerDialog(
    `A choice at ${draft.nameOf(from.place)}`,
    el("label", { class: "blank" }, el("span", { class: "blank-label" }, "What can they do?"), input),
    el("p", { class: "label" }, "Where does it go?"),
    tiles,
  );
  input.focus();
}
