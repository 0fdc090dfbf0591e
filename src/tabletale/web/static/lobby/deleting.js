/** The question before a picture, a table or a campaign is deleted for good. */

import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { plural } from "../lib/text.js";
import { addFoot, problemLine, tile } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { closed } from "./job-dialog.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{name: string, made: number, size: number, automatic: boolean}} Backup */

/**
 * Ask, with keeping it as the gold button, and act on a yes. Resolves to whether it was done.
 * @param {{title: string, yes: string, act: () => Promise<unknown>}} question
 * @param {...Child} content
 */
export async function askToDelete({ title, yes, act }, ...content) {
  const { line, attempt } = problemLine();
  let done = false;
  const onclick = () =>
    attempt(async () => {
      await act();
      done = true;
      dialog.close();
    });
  const dialog = openDialog(title, content);
  const keep = el("button", { class: "go", onclick: () => dialog.close() }, "Keep it");
  addFoot(dialog, line, el("button", { class: "btn is-delete", onclick }, icon("bin"), yes), keep);
  keep.focus();
  await closed(dialog);
  return done;
}

/**
 * The same for something in the database, with the backups that still hold it.
 * @param {{title: string, yes: string, path: string, query?: Record<string, string>}} question
 * @param {(going: {tables: number, pictures: number}) => Child} describe
 */
export async function askToDeleteSaved({ title, yes, path, query = {} }, describe) {
  const going = await asHost("GET", `${path}/deletion?${new URLSearchParams(query)}`);
  const remove = el("input", { type: "checkbox" });
  const act = () =>
    asHost(
      "DELETE",
      `${path}?${new URLSearchParams({ ...query, backups: remove.checked ? "remove" : "keep" })}`,
    );
  return askToDelete(
    { title, yes, act },
    describe(going),
    going.backups.length > 0 && stillHeld(going.backups, remove),
    el("p", null, "Files that you have exported or copied elsewhere are not changed."),
  );
}

/**
 * @param {Backup[]} backups
 * @param {HTMLInputElement} remove
 */
function stillHeld(backups, remove) {
  const count = backups.length;
  const label = plural(count, "Remove this backup too", "Remove these # backups too");
  return [
    el("h3", null, plural(count, "A backup still holds it", "# backups still hold it")),
    el(
      "ul",
      { class: "held-by" },
      backups.map((backup) => el("li", null, el("b", null, madeAt(backup)), el("small", null, backup.name))),
    ),
    el(
      "div",
      { class: "picks is-rows" },
      tile({ label, note: "Your other games stay, and will be backed up afresh." }, remove),
    ),
  ];
}

/** @param {Backup} backup */
export function madeAt({ made }) {
  return new Date(made * 1000).toLocaleString("en", { dateStyle: "full", timeStyle: "short" });
}
