/** Modal dialogs. */

import { el, icon } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Open a modal dialog. Its button, Escape and a tap outside all close it, and closing removes it.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: "dialog", "aria-label": title },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", null, title),
      el("button", { class: "btn", "aria-label": "Close", onclick: close }, icon("close")),
    ),
    el("div", { class: "dialog-body", tabindex: 0 }, content),
  );
  // A drag that starts inside and ends on the backdrop also fires a click there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
