/** A card, a sheet or a leaflet, shown large in a dialog. */

import { openDialog } from "../../lib/dialog.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Scene } from "../widget.js" */

/**
 * Picking something in the dialog closes it.
 * @param {string} title
 * @param {Scene} scene
 * @param {(scene: Scene) => Child} draw
 */
export function openCloseUp(title, scene, draw) {
  /** @type {Scene["pick"]} */
  const pick = (...tapped) => {
    dialog.close();
    scene.pick(...tapped);
  };
  const dialog = openDialog(title, draw({ ...scene, pick }));
  dialog.classList.add("is-close-up");
  return dialog;
}

/** For a change of seat, since a close-up may show secrets. */
export function closeCloseUps() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (dialog.matches(".is-close-up")) dialog.close();
}
