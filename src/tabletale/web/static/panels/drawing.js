/** Getting a picture: drawn with a finger, photographed, or picked from a gallery. */

import { request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, find, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { addFoot, fileButton, problemLine, tiles } from "./controls.js";
import { drawingPad } from "./pad.js";

/** @import { Source } from "../lib/art.js" */
/** @import { Field } from "../lib/types.js" */

const FOLDED_PAST = 18;

/**
 * An easel that shows the picture of the moment, and the three ways to change it.
 * @param {Field & {type: "picture"}} field
 * @param {string} value
 * @param {(art: string) => void} onchange
 * @param {Source} [source] The table that keeps uploads. Without one there is only the gallery.
 */
export function picturePicker({ label, gallery = [], cutout = true }, value, onchange, source) {
  const portrait = el("div", {
    class: ["portrait", !cutout && "is-whole"],
    role: "img",
    "aria-label": label,
  });
  const shelf = el("div");
  const own = value && !gallery.includes(value) ? [value] : [];

  function show(/** @type {string} */ picture) {
    patch(portrait, picture ? art(picture, source) : icon("camera"));
  }
  function pick(/** @type {string} */ picture) {
    show(picture);
    onchange(picture);
  }
  function stock(/** @type {string} */ picked) {
    const all = [...new Set([...own, ...gallery])];
    const options = all.map((one, n) => ({ value: one, label: nameOf(one, n), picture: art(one, source) }));
    // A picture that began as none is optional, so there is a way back to none.
    const none = value ? [] : [{ value: "", label: "No picture", picture: icon("close") }];
    if (all.length === 0) return;
    const stamps = tiles({
      label,
      options: [...none, ...options],
      value: picked,
      onchange: pick,
      look: "stamps",
    });
    if (all.length > FOLDED_PAST) fold(stamps);
    patch(shelf, stamps);
  }
  async function upload(/** @type {Blob} */ body, /** @type {Source} */ { table, token, seat }) {
    const query = new URLSearchParams({ cutout: cutout ? "1" : "0", ...(seat && { seat }) });
    portrait.classList.add("is-busy");
    try {
      const made = await request("POST", `/api/tables/${table}/pictures?${query}`, { token, body });
      own.unshift(made.art);
      pick(made.art);
      stock(made.art);
    } finally {
      portrait.classList.remove("is-busy");
    }
  }

  show(value);
  stock(value);
  const makers = source && ownPictureButtons(cutout, (picture) => upload(picture, source));
  return persistent(el("div", { class: "blank" }, el("div", { class: "easel" }, portrait, makers), shelf));
}

/**
 * Show two rows of a long gallery, so that the blanks under it stay in sight, and a button for the rest.
 * @param {HTMLElement} stamps
 */
function fold(stamps) {
  const unfold = (/** @type {{currentTarget: Element}} */ { currentTarget: button }) => {
    const shown = button.closest("fieldset");
    shown?.classList.remove("is-folded");
    button.remove();
    if (shown) find("input:checked", shown).focus();
  };
  const more = el(
    "button",
    { class: "btn more-stamps", "aria-label": "More pictures", onclick: unfold },
    icon("plus"),
    "More",
  );
  stamps.classList.add("is-folded");
  find(".picks", stamps).append(more);
}

/**
 * A screen reader knows an emoji's name. Other pictures can only be counted.
 * @param {string} picture
 * @param {number} index
 */
function nameOf(picture, index) {
  return picture.includes(":") ? `Picture ${index + 1}` : picture;
}

/**
 * @param {boolean} cutout
 * @param {(picture: Blob) => Promise<void>} upload
 */
export function ownPictureButtons(cutout, upload) {
  const { line, queue } = problemLine();
  // The pad outlives its dialog, so a drawing can be put down and taken up again.
  const pad = drawingPad({ clear: cutout });
  return [
    el(
      "div",
      { class: "easel-tools" },
      el("button", { class: "btn", onclick: () => openPad(pad, upload) }, art("🖍️"), "Draw it"),
      fileButton("image/*", (file) => queue(() => upload(file)), art("📷"), "Use a photo"),
    ),
    line,
  ];
}

/**
 * @param {ReturnType<typeof drawingPad>} pad
 * @param {(picture: Blob) => Promise<void>} upload
 */
export function openPad(pad, upload) {
  const { line, attempt } = problemLine();
  const dialog = openDialog("Draw it", pad.element);
  const finish = async () => {
    await upload(await pad.picture());
    dialog.close();
  };
  dialog.classList.add("is-pad");
  addFoot(
    dialog,
    line,
    el("button", { class: "go", onclick: () => attempt(finish) }, icon("check"), "That’s it!"),
  );
}
