/** The question that comes before a move which ends something for everyone, or shows secrets. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/**
 * No is the gold button, so that a child who taps through everything changes nothing.
 * @param {{label: string, art?: string, warning?: string}} offer
 * @returns {Promise<boolean>} Whether to go ahead.
 */
export function confirmWarning({ label, art: picture, warning }) {
  const dialog = openDialog(
    "Are you sure?",
    el("p", { class: "story" }, warning),
    el(
      "div",
      { class: "row" },
      el("button", { class: "btn", onclick: () => dialog.close("yes") }, picture && art(picture), label),
      el("button", { class: "go grow", autofocus: true, onclick: () => dialog.close() }, "No, go back"),
    ),
  );
  dialog.classList.add("is-warning");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
