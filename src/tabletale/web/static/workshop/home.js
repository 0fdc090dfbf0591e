/** The Workshop's first page: the games to make something for, a place to drop files on, and the packs so far. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { cover, themed } from "../lobby/boxes.js";
import { problemLine } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { importFiles } from "./importing.js";
import { filesButton, packPicture } from "./parts.js";
import { apiPath, hashFor } from "./routes.js";
import { kindOf, statusTag } from "./status.js";

/** @import { Adventure, Box } from "../lib/types.js" */
/** @import { RemovedPack, PackList, Summary } from "./types.js" */

const IMPORTABLE = [
  ["📖", "A story", "Twine"],
  ["📊", "Cards", "Excel, CSV"],
  ["🗺️", "A map", "Tiled, VTT"],
  ["🖼️", "Slides", "PowerPoint"],
  ["🎁", "A pack", "From a friend"],
];

/**
 * @param {PackList} list
 * @param {Box[]} boxes
 * @param {() => void} refresh
 */
export function home(list, boxes, refresh) {
  return el(
    "div",
    { class: "workshop-home" },
    originals(list, boxes),
    dropZone(),
    ownPacks(list, boxes, refresh),
  );
}

function dropZone() {
  const kind = (/** @type {string[]} */ [picture, what, from]) =>
    el("li", { class: "scrap" }, art(picture), el("b", null, what), el("small", null, from));
  return el(
    "section",
    { class: "cutting-mat", "aria-labelledby": "drop" },
    el("h2", { id: "drop", class: "on-mat" }, "Drop in something you made"),
    el("ul", { class: "scraps" }, IMPORTABLE.map(kind)),
    el(
      "div",
      { class: "mat-foot" },
      el("p", { class: "on-mat" }, "Just as it is. If it has pictures or a tileset, bring those with it."),
      filesButton("go", importFiles, icon("upload"), "Choose files"),
    ),
  );
}

/**
 * @param {PackList} list
 * @param {Box[]} boxes
 */
function originals(list, boxes) {
  const gameButton = (/** @type {Box} */ box) => {
    const shipped = box.adventures.filter(({ id }) => list.originals[box.id].includes(id));
    const button = el(
      "button",
      { class: "spine", "data-key": box.id, onclick: () => openCopying(box, shipped) },
      cover(box),
      el("b", null, box.name),
      icon("arrow"),
    );
    return themed(box, button);
  };
  return el(
    "section",
    { class: "originals", "aria-labelledby": "copy" },
    el("h2", { id: "copy", class: "on-mat" }, "Make your own"),
    boxes.map(gameButton),
  );
}

/**
 * @param {Box} box
 * @param {Adventure[]} shipped
 */
function openCopying(box, shipped) {
  const { line, attempt } = problemLine();
  const copy = async (/** @type {Adventure} */ { id }) => {
    const { folder } = await asHost("POST", "/api/workshop/copies", { game: box.id, adventure: id });
    dialog.close();
    location.hash = hashFor(folder);
  };
  const choice = (/** @type {Adventure} */ adventure) =>
    el(
      "button",
      { class: "arrival", onclick: () => attempt(() => copy(adventure)) },
      packPicture(adventure, box),
      el("span", { class: "leaflet-words grow" }, el("b", null, adventure.name), adventure.blurb),
    );
  const begin = async () => {
    const { folder } = await asHost("POST", "/api/workshop/packs", { game: box.id });
    dialog.close();
    location.hash = hashFor(folder);
  };
  const fresh = el(
    "button",
    { class: "go", onclick: () => attempt(begin) },
    icon("plus"),
    `New ${box.adventure_title}`,
  );
  const words = el(
    "p",
    { class: "story" },
    "Or change a copy of one of ours. It is all yours, cards and all.",
  );
  const dialog = themed(
    box,
    openDialog(`Your own ${box.adventure_title}`, fresh, words, shipped.map(choice), line),
  );
}

/**
 * @param {PackList} list
 * @param {Box[]} boxes
 * @param {() => void} refresh
 */
function ownPacks({ packs, removed, path }, boxes, refresh) {
  const basket = () => openWastebasket(removed).addEventListener("close", refresh);
  return el(
    "section",
    { class: "own-packs", "aria-labelledby": "own" },
    el(
      "div",
      { class: "row apart" },
      el("h2", { id: "own", class: "on-mat" }, "Your packs"),
      removed.length > 0 &&
        el("button", { class: "btn", "data-key": "basket", onclick: basket }, icon("bin"), "Wastebasket"),
    ),
    packs.length > 0
      ? el(
          "div",
          { class: "pack-leaflets" },
          packs.map((pack) => packLink(pack, boxes)),
        )
      : el(
          "p",
          { class: "no-packs on-mat" },
          art("🧺"),
          "Nothing yet. What you make lands here, and in the lobby.",
        ),
    el(
      "p",
      { class: "folder-path on-mat" },
      icon("folder"),
      el("span", null, "Kept in ", el("code", null, path)),
    ),
  );
}

/**
 * @param {Summary} pack
 * @param {Box[]} boxes
 */
function packLink(pack, boxes) {
  const box = boxes.find(({ id }) => id === pack.game);
  const link = el(
    "a",
    { class: "pack-leaflet", href: hashFor(pack.folder), "data-key": `pack/${pack.folder}` },
    packPicture(pack, box),
    el(
      "span",
      { class: "col" },
      el("span", { class: "label" }, kindOf(pack, box)),
      el("b", null, pack.name),
      statusTag(pack),
    ),
  );
  return box ? themed(box, link) : link;
}

/** @param {RemovedPack[]} removed */
function openWastebasket(removed) {
  const { line, attempt } = problemLine();
  const entry = (/** @type {RemovedPack} */ { folder, name, version }) => {
    const restore = async () => {
      await asHost("POST", `${apiPath(folder)}/restore`, { version });
      dialog.close();
    };
    const button = el(
      "button",
      { class: "btn", "aria-label": `Put back ${name}`, onclick: () => attempt(restore) },
      icon("undo"),
      "Put back",
    );
    return el("div", { class: "arrival" }, el("h3", { class: "grow" }, name), button);
  };
  const dialog = openDialog("Wastebasket", removed.map(entry), line);
  return dialog;
}
