/** Picking one of many with a tap: a monster, a word, a field to add. */

import { art } from "../../lib/art.js";
import { openDialog } from "../../lib/dialog.js";
import { el, icon } from "../../lib/dom.js";
import { patch } from "../../lib/patch.js";
import { matches } from "../../lib/text.js";
import { addFoot } from "../../panels/controls.js";
import { searchBox } from "../parts.js";
import { choiceOption, linkedKind, optionsFor } from "./blanks.js";
import { openCard } from "./card.js";
import { keyFor } from "./naming.js";
import { titleField } from "./shapes.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Shape, Word } from "../types.js" */
/** @import { Option } from "./blanks.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const MOST_SHOWN = 60;

/** A dialog in the colours of the pack's game. @type {typeof openDialog} */
export function openMakerDialog(title, ...content) {
  const dialog = openDialog(title, ...content);
  dialog.style.cssText = document.querySelector(".workspace")?.getAttribute("style") ?? "";
  dialog.classList.add("is-maker");
  return dialog;
}

/**
 * A dialog that is drawn again after each edit, and closes once there is nothing left to draw.
 * @param {Draft} draft
 * @param {string} title
 * @param {() => Child} content
 */
export function openEditingDialog(draft, title, content) {
  const holder = el("div", { class: "card-holder" });
  const dialog = openMakerDialog(title, holder);
  const draw = () => {
    const drawn = content();
    if (drawn) patch(holder, drawn);
    else dialog.close();
  };
  draft.watchers.add(draw);
  dialog.addEventListener("close", () => draft.watchers.delete(draw));
  addFoot(dialog, el("button", { class: "go", onclick: () => dialog.close() }, icon("check"), "Done"));
  draw();
  return dialog;
}

/**
 * Gives the value that was tapped, or null.
 * @param {string} title
 * @param {Option[]} options
 * @param {{chosen?: unknown, make?: (name: string) => unknown, needsName?: boolean, change?: () => void, remove?: () => void}} [extras]
 *   `make` gives a new value, named by whatever is typed. `change` opens the one that is chosen.
 * @returns {Promise<any>}
 */
export function pick(title, options, { chosen, make, needsName, change, remove } = {}) {
  return new Promise((resolve) => {
    let typed = "";
    const found = el("div", { class: "pick-list" });
    const answer = (/** @type {() => unknown} */ give) => {
      dialog.close();
      dialog.remove();
      resolve(give());
    };
    const button = (/** @type {Option} */ { value, label, art: picture, drawn, note }) =>
      el(
        "button",
        { class: "pick-tile", "aria-pressed": value === chosen, onclick: () => answer(() => value) },
        drawn?.() ?? (picture && art(picture)),
        el("span", null, label, note && el("small", null, note)),
      );
    const draw = () => {
      const name = typed.trim();
      const some = options.filter(({ label }) => matches(typed, label)).slice(0, MOST_SHOWN);
      const fresh = {
        class: "pick-tile is-new",
        disabled: needsName && !name,
        onclick: () => answer(() => make?.(name)),
      };
      patch(
        found,
        make && el("button", fresh, icon("plus"), name ? `Make “${name}”` : "Make a new one"),
        some.map(button),
      );
    };
    const search = searchBox(make ? "Find one, or name a new one" : "Find one", "", (text) => {
      typed = text;
      draw();
    });
    search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const exact = options.find(({ label }) => label.toLowerCase() === typed.trim().toLowerCase());
      if (exact) answer(() => exact.value);
      else found.querySelector("button")?.click();
    });
    const open = change && (() => answer(() => void change()));
    const tools = [
      (make || options.length > 12) && search,
      open && el("button", { class: "btn", onclick: open }, icon("pencil"), "Change its card"),
      remove &&
        el(
          "button",
          { class: "btn", onclick: () => answer(() => void remove()) },
          icon("bin"),
          "Take it out",
        ),
    ];
    const dialog = openMakerDialog(title, tools.some(Boolean) && el("div", { class: "row" }, tools), found);
    dialog.addEventListener("close", () => resolve(null));
    draw();
    const typeFirst = make && (needsName || matchMedia("(pointer: fine)").matches);
    (typeFirst ? search.querySelector("input") : found.querySelector("button"))?.focus();
  });
}

/**
 * One of the pack's things, or a new one. Gives its key.
 * @param {Draft} draft
 * @param {string} kind
 * @returns {Promise<string | null>}
 */
export function pickLink(draft, kind) {
  return pickValue(draft, { kind: "link", name: kind }, [kind], draft.fieldAt([kind])?.word);
}

/**
 * A value that is picked and not typed.
 * @param {Draft} draft
 * @param {Shape} shape
 * @param {Place} place
 * @param {Word | undefined} word
 * @param {{chosen?: unknown, except?: unknown[], remove?: () => void}} [state]
 */
export async function pickValue(draft, shape, place, word, { chosen, except = [], remove } = {}) {
  const options = (optionsFor(draft, shape, place, word) ?? []).filter(
    ({ value }) => !except.includes(value),
  );
  const collection = collectionFor(draft, shape, place, word);
  const at = draft.only ? undefined : options.find(({ value }) => value === chosen)?.place;
  const make = collection
    ? (/** @type {string} */ name) => makeNamed(draft, collection, name, word?.among)
    : word?.pool && ((/** @type {string} */ name) => choiceOption(draft, name).value);
  const entry = collection && draft.entryAt([...collection, ""]);
  const picked = await pick(word?.label ?? "Which one?", options, {
    chosen,
    remove,
    make: make || undefined,
    needsName: Boolean(make) && (!collection || (entry && !titleField(entry))),
    change: at && (() => openCard(draft, at)),
  });
  return picked ?? null;
}

/**
 * Where a new one would go.
 * @param {Draft} draft
 * @param {Shape} shape
 * @param {Place} place
 * @param {Word | undefined} word
 * @returns {Place | undefined}
 */
function collectionFor(draft, shape, place, word) {
  if (draft.only) return undefined;
  const kind = linkedKind(shape, word);
  if (kind) return draft.shapeAt([kind]) && [kind];
  if (shape.kind !== "text" || !word?.among) return undefined;
  const thing = draft.thingAt(place);
  const holds = (/** @type {Shape} */ { name, parts }) => name === word.among || Boolean(parts?.some(holds));
  const field = draft.entryAt(thing)?.fields.find(({ key, shape }) => key === word.among || holds(shape));
  return field && [...thing, field.key];
}

/**
 * @param {Draft} draft
 * @param {Place} collection
 * @param {string} name
 * @param {string} [type]
 */
function makeNamed(draft, collection, name, type = "") {
  const entry = draft.description.entries[type] ?? draft.entryAt([...collection, ""]);
  const title = entry && titleField(entry);
  const fields = { ...entry?.tag, ...(title && name && { [title.key]: name }) };
  const key = title ? undefined : keyFor(draft, collection, name);
  const isThere = key !== undefined && draft.keys(collection).includes(key);
  const place = isThere ? [...collection, key] : draft.add(collection, fields, key);
  // A place or a page has a screen of its own, and a part of a thing shows on that thing.
  const isCard = collection.length === 1 && draft.maker.shelves[0]?.key !== collection[0];
  if (isCard && title) setTimeout(() => openCard(draft, place));
  return typeof place.at(-1) === "string" ? place.at(-1) : draft.get([...place, "id"]);
}
