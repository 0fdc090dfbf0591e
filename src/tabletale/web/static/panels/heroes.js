/** The host's way to the heroes of a table as standees, with the pictures that the players drew. */

import { hostKey, requestBlob } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { addFoot, problemLine } from "./controls.js";

/** @param {{ id: string, name: string }} table */
export function openPrintHeroes({ id, name }) {
  const { line, attempt } = problemLine();
  const news = el("p", { role: "status" });
  const fetchOn = async (/** @type {string} */ paper) => {
    news.textContent = "";
    const pdf = await requestBlob(`/api/tables/${id}/heroes.pdf?paper=${paper}`, hostKey());
    const download = `${name} heroes.pdf`;
    el("a", { href: URL.createObjectURL(pdf), download }).click();
    news.textContent = `Look for “${download}” in your downloads.`;
  };
  const button = (/** @type {string} */ paper, /** @type {string} */ label) =>
    el("button", { class: "btn", onclick: () => attempt(() => fetchOn(paper)) }, icon("download"), label);

  const dialog = openDialog(
    "Print our heroes",
    el(
      "p",
      { class: "story" },
      "Everyone gets two stand-up figures, with their own picture: one to play with, and a big one for the shelf.",
    ),
    el("p", null, "Which paper is in your printer?"),
    news,
  );
  addFoot(dialog, line, button("a4", "A4"), button("letter", "US Letter"));
  return dialog;
}
