/** A dialog that lists some things, runs one job on them at a time, and says what each job did. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { addFoot, fileButton, problemLine } from "../panels/controls.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {(job: () => Promise<string>, meanwhile?: string) => void} Run Do a job, and list afresh. */
/** @typedef {(job: (file: File) => Promise<string>, ...content: Child[]) => HTMLElement} Upload */

/**
 * @param {string} title
 * @param {(run: Run) => Promise<Child>} list
 * @param {(run: Run, upload: Upload) => Child} [buttons]
 */
export function openJobDialog(title, list, buttons) {
  const { line, attempt, queue } = problemLine();
  const news = el("p", { class: "grow", role: "status" });
  const body = el("div", { class: "stack" });

  /** @type {(job: () => Promise<string>, meanwhile?: string) => () => Promise<void>} */
  const thenList =
    (job, meanwhile = "") =>
    async () => {
      news.textContent = meanwhile;
      let done = "";
      try {
        done = await job();
      } finally {
        news.textContent = "";
        patch(body, await list(run));
      }
      news.textContent = done;
    };
  /** @type {Run} */
  const run = (job, meanwhile) => attempt(thenList(job, meanwhile));
  // Phones grey out files of a kind that they do not know, so any file may be chosen.
  /** @type {Upload} */
  const upload = (job, ...content) =>
    fileButton("", (file) => queue(thenList(() => job(file), "Reading the file…")), ...content);

  const dialog = openDialog(title, body);
  dialog.classList.add("is-tables");
  addFoot(dialog, line, news, buttons?.(run, upload));
  run(async () => "");
  return dialog;
}

/**
 * Resolves once a dialog has closed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function closed(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve("")));
}
