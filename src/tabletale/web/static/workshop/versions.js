/** A pack's history, and the way back to any point of it. */

import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { shortList } from "../lib/text.js";
import { problemLine } from "../panels/controls.js";
import { asHost } from "../panels/network.js";

/** @import { Workspace } from "./workspace.js" */
/** @import { Version } from "./types.js" */

/** @param {Workspace} workspace */
export function openVersions(workspace) {
  const { line, attempt } = problemLine();
  const entry = (/** @type {Version} */ { number, saved, changed }, /** @type {number} */ place) => {
    const restore = async () => {
      await asHost("POST", `${workspace.path}/restore`, { version: number });
      await workspace.reload();
      dialog.close();
    };
    const what = number === 1 ? "As it began" : changed.length ? `Changed ${shortList(changed)}` : "Put back";
    const button = {
      class: "btn",
      "aria-label": `Go back to version ${number}`,
      onclick: () => attempt(restore),
    };
    return el(
      "li",
      { class: "arrival" },
      el(
        "span",
        { class: "pick-words grow" },
        el("b", null, what),
        el("small", null, `Version ${number}, ${timeOf(saved)}`),
      ),
      place === 0
        ? el("span", { class: "tag is-now" }, "Now")
        : el("button", button, icon("undo"), "Go back"),
    );
  };
  const words = el("p", { class: "story" }, "Every save is kept here, so going back loses nothing.");
  const dialog = openDialog(
    "Earlier versions",
    words,
    line,
    el("ol", { class: "stack" }, workspace.pack.versions.map(entry)),
  );
}

/** @param {number} saved In seconds since 1970. */
export function timeOf(saved) {
  return new Date(saved * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
