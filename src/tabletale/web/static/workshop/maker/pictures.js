/** A picture for a card: picked from those that there are, drawn, or photographed. */

import { request } from "../../lib/api.js";
import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { patch } from "../../lib/patch.js";
import { ownPictureButtons } from "../../panels/drawing.js";
import { searchBox } from "../parts.js";
import { openMakerDialog } from "./picking.js";

/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const PAGE_SIZE = 96;

/** @type {Promise<[emoji: string, name: string][]> | undefined} */
let catalogue;

/**
 * @param {Draft} draft
 * @param {Place} place
 */
export async function pickPicture(draft, place) {
  const isWhole = Boolean(draft.shapeAt(place)?.file_only) || place.at(-1) === "picture";
  const picture = await choosePicture(draft, {
    cutout: !isWhole,
    fileOnly: draft.shapeAt(place)?.file_only,
    removable: draft.fieldAt(place)?.required === false && Boolean(draft.get(place)),
  });
  if (picture !== null) draft.set(place, picture || undefined);
}

/**
 * Gives the picture, "" for none, or null if the dialog was closed.
 * @param {Draft} draft
 * @param {{cutout?: boolean, fileOnly?: boolean, removable?: boolean}} [options]
 * @returns {Promise<string | null>}
 */
export function choosePicture(draft, { cutout = true, fileOnly = false, removable = false } = {}) {
  return new Promise((resolve) => {
    const used = draft.find([], ({ shape, value }) => shape.kind === "picture" && `${value}`.includes(":"));
    const own = [...new Set(used.map(({ value }) => `${value}`))].sort().reverse();
    /** @type {[string, string][]} */
    let all = own
      .filter((name) => !fileOnly || name.startsWith("pack:"))
      .map((name) => [name, name.startsWith("box:") ? name.replace(/.*\//, "") : "our own picture"]);
    let [typed, limit] = ["", PAGE_SIZE];
    const found = el("div", { class: "stamp-list" });
    const answer = (/** @type {string} */ picture) => {
      resolve(picture);
      dialog.close();
    };
    const stamp = (/** @type {[string, string]} */ [picture, name]) =>
      el(
        "button",
        { "aria-label": name || picture, "data-key": picture, onclick: () => answer(picture) },
        art(picture),
      );
    const draw = () => {
      const some = all.filter(
        ([picture, name]) =>
          picture === typed.trim() || ` ${name}`.includes(` ${typed.trim().toLowerCase()}`),
      );
      const more = () => {
        limit += 3 * PAGE_SIZE;
        draw();
      };
      patch(
        found,
        some.slice(0, limit).map(stamp),
        some.length > limit &&
          el("button", { class: "btn", "aria-label": "More pictures", onclick: more }, icon("plus")),
        typed &&
          some.length === 0 &&
          el("p", { class: "story" }, "There is no picture of that. You could draw it!"),
      );
    };
    const search = searchBox("Find a picture: dog, sock, castle…", "", (text) => {
      [typed, limit] = [text, PAGE_SIZE];
      draw();
    });
    const dialog = openMakerDialog(
      "Which picture?",
      el(
        "div",
        { class: "picture-tools" },
        ownPictureButtons(cutout, async (picture) => answer(await draft.upload(picture, { cutout }))),
        removable && el("button", { class: "btn", onclick: () => answer("") }, icon("close"), "No picture"),
        !fileOnly && search,
      ),
      found,
    );
    dialog.addEventListener("close", () => resolve(null));
    if (matchMedia("(pointer: fine)").matches) search.querySelector("input")?.focus();
    draw();
    if (fileOnly) return;
    catalogue ??= request("GET", "/api/emoji");
    catalogue.then(
      (emoji) => {
        const ours = all.filter(([name]) => name.startsWith("pack:"));
        all = [...new Set([...ours, ...all.slice(0, 24), ...emoji, ...all])];
        draw();
      },
      () => {
        catalogue = undefined;
      },
    );
  });
}
