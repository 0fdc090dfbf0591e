/** A tap meant for what was on the screen a moment ago must not land on what has taken its place. */

import { paced } from "../lib/motion.js";

const GUARD_MILLISECONDS = 300;

let timer = 0;

/** Ignore taps for a moment. `data-guarded` on the body says so to scripts. */
export function guardTaps() {
  if (!paced()) return;
  clearTimeout(timer);
  document.body.toggleAttribute("data-guarded", true);
  timer = setTimeout(() => document.body.removeAttribute("data-guarded"), GUARD_MILLISECONDS);
}

addEventListener("click", (event) => document.body.hasAttribute("data-guarded") && swallow(event), true);

// A key held down is a double tap too.
addEventListener(
  "keydown",
  (event) =>
    event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement && swallow(event),
  true,
);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
