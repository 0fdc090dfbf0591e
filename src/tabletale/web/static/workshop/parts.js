/** Small things that several parts of the Workshop are made of. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { cover } from "../lobby/boxes.js";
import { addFoot } from "../panels/controls.js";

/** @import { Child, FieldEvent } from "../lib/dom.js" */
/** @import { Box } from "../lib/types.js" */

/**
 * @param {{art: string}} pack
 * @param {Box | undefined} box
 */
export function packPicture(pack, box) {
  return el("span", { class: "leaflet-picture" }, pack.art || !box ? art(pack.art || "🃏") : cover(box));
}

/**
 * A picture and a few words, where there is nothing else to show.
 * @param {string} picture
 * @param {string} title
 * @param {...Child} content
 */
export function emptyState(picture, title, ...content) {
  return el("div", { class: "placard" }, art(picture), el("h3", null, title), content);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => void} ontype
 */
export function searchBox(label, value, ontype) {
  const input = el("input", {
    class: "writing",
    type: "search",
    placeholder: label,
    "aria-label": label,
    value,
    oninput: (/** @type {FieldEvent} */ event) => ontype(event.currentTarget.value),
  });
  return el("div", { class: "finder" }, icon("search"), input);
}

/**
 * A button that asks the device for any number of files. Phones grey out kinds that they do not know, so
 * it names none.
 * @param {string} look
 * @param {(files: File[]) => void} onfiles
 * @param {...Child} content
 */
export function filesButton(look, onfiles, ...content) {
  const onchange = (/** @type {FieldEvent} */ { currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onfiles(files);
  };
  return el(
    "label",
    { class: [look, "file-button"] },
    el("input", { type: "file", multiple: true, onchange }),
    content,
  );
}

/**
 * Ask, and give the index of the answer that was tapped, or null if the dialog was closed. The last is gold.
 * @param {string} title
 * @param {Child} content
 * @param {...string} answers
 * @returns {Promise<number | null>}
 */
export function ask(title, content, ...answers) {
  const dialog = openDialog(
    title,
    typeof content === "string" ? el("p", { class: "story" }, content) : content,
  );
  const button = (/** @type {string} */ answer, /** @type {number} */ index) =>
    el(
      "button",
      { class: index === answers.length - 1 ? "go" : "btn", onclick: () => dialog.close(`${index}`) },
      answer,
    );
  addFoot(dialog, answers.map(button));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? Number(dialog.returnValue) : null));
  });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  el("a", { href: URL.createObjectURL(file), download: name }).click();
}

/** Call before drawing, and what it gives afterwards. If the keyboard's button has gone, the nearest takes over. */
export function focusKeeper() {
  const around = /** @type {Element[]} */ ([]);
  for (let one = document.querySelector("button:focus-visible"); one; one = one.parentElement)
    around.push(one);
  return () => {
    if (document.activeElement !== document.body) return;
    const nearest = around.find((one) => one.isConnected && one.querySelector("button:enabled"));
    [...(nearest?.querySelectorAll(/** @type {"button"} */ ("button:enabled")) ?? [])]
      .at(-1)
      ?.focus({ preventScroll: true });
  };
}
