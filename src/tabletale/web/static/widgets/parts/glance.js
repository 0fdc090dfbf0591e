/** A closer look at something on the table. */

import { openDialog } from "../../lib/dialog.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Scene } from "../widget.js" */

/**
 * Hold something up in a dialog. A tap on a thing in it puts it down and picks that thing.
 * @param {string} title
 * @param {Scene} scene
 * @param {(scene: Scene) => Child} draw
 */
export function glance(title, scene, draw) {
  /** @type {Scene["pick"]} */
  const pick = (...tapped) => {
    dialog.close();
    scene.pick(...tapped);
  };
  const dialog = openDialog(title, draw({ ...scene, pick }));
  dialog.classList.add("is-glance");
  return dialog;
}

/** What one seat was looking at is not for the next. */
export function endGlances() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".is-glance")) dialog.close();
}
