/** Printing, exporting, sending and removing an open pack. */

import { hostKey, Refused, requestBlob } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { addFoot, tiles } from "../panels/controls.js";
import { asHost } from "../panels/network.js";
import { importFiles } from "./importing.js";
import { runJob } from "./job.js";
import { ask, download, emptyState, filesButton } from "./parts.js";
import { mustMendFirst } from "./playtest.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Target } from "./importing.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export async function openPrinting(workspace) {
  if (workspace.pack.errors) throw mustMendFirst(workspace);
  const usesLetter = /-(US|CA|MX|PH)$/i.test(navigator.language);
  const order = { paper: usesLetter ? "letter" : "a4", low_ink: false, only: "" };
  /** @type {string[]} */
  const printable = await asHost("GET", `${workspace.path}/printable`);
  const parts = [
    { value: "own-cards", label: "Just this pack’s own cards" },
    { value: "cards", label: printable.includes("own-cards") ? "All the cards" : "The cards" },
    { value: "books", label: "The book" },
    { value: "maps", label: "The maps" },
  ].filter(({ value }) => printable.includes(value));
  const blanks = [
    workspace.box &&
      choice(order, "only", "What to print?", [{ value: "", label: "The whole game" }, ...parts], "chips"),
    choice(order, "paper", "Which paper?", [
      { value: "a4", label: "A4", note: "210 by 297 mm", picture: art("📄") },
      { value: "letter", label: "Letter", note: "8½ by 11 inches", picture: art("📃") },
    ]),
    choice(order, "low_ink", "How much ink?", [
      { value: false, label: "Full colour", note: "For keeps", picture: art("🌈") },
      { value: true, label: "Low ink", note: "For trying things out", picture: art("✏️") },
    ]),
  ];
  openDownloadDialog("Print and play", blanks, "Make the PDF", (where) =>
    runJob(where, "Laying out the pages", `${workspace.path}/pdf`, order),
  );
}

/** @param {Workspace} workspace */
export async function sendAsOneFile({ path, pack }) {
  const name = `${pack.folder}.zip`;
  download(await requestBlob(`${path}/zip`, hostKey()), name);
  const words = `${name} is in your downloads, pictures and all. Your friend drops it on their Workshop.`;
  await ask(
    "Send it to a friend",
    emptyState("🎁", "All wrapped up", el("p", { class: "story" }, words)),
    "Good",
  );
}

/** @param {Workspace} workspace */
export function openMore(workspace) {
  const { pack } = workspace;
  const then = (/** @type {(workspace: Workspace) => unknown} */ job) => () => {
    dialog.close();
    workspace.attempt(() => job(workspace));
  };
  const importTo = (/** @type {Target} */ target) => (/** @type {File[]} */ files) => {
    dialog.close();
    workspace.attempt(() => importFiles(files, target).then(() => workspace.reload()));
  };
  const dialog = openDialog(
    pack.name,
    pack.source &&
      filesButton(
        "arrival",
        importTo({ into: pack.folder }),
        entry("🔄", "Import again", `Choose a newer ${pack.source}. Your edits and pictures are safe.`),
      ),
    el(
      "button",
      { class: "arrival", onclick: then(openSheets) },
      entry("📊", "Export a deck", "As a spreadsheet, to edit and bring back."),
    ),
    pack.playable &&
      filesButton(
        "arrival",
        importTo({ onto: pack.folder }),
        entry("🃏", "Add cards from a sheet", "Makes a new pack: this one, with those cards in it."),
      ),
    el(
      "button",
      { class: "arrival", onclick: then(remove) },
      entry("🗑️", "Remove", "It waits in the wastebasket, and saved games go on working."),
    ),
  );
}

/** @param {Workspace} workspace */
async function openSheets(workspace) {
  /** @type {string[]} */
  const names = await asHost("GET", `${workspace.path}/decks`);
  if (names.length === 0) throw new Refused(422, "This pack has no cards to export.");
  const order = { deck: names[0], kind: "xlsx" };
  const decks = names.map((deck) => ({ value: deck, label: capitalize(deck.replaceAll("_", " ")) }));
  const blanks = [
    choice(order, "deck", "Which deck?", decks, "chips"),
    choice(order, "kind", "For which program?", [
      { value: "xlsx", label: "Workbook", note: "Excel, LibreOffice, Numbers", picture: art("📊") },
      { value: "csv", label: "CSV", note: "Anything at all", picture: art("🧾") },
    ]),
  ];
  const advice = workspace.box
    ? "Change what you like, then bring it back with More, Add cards from a sheet."
    : "Change what you like, then drop it on the Workshop.";
  openDownloadDialog("Export a deck", blanks, "Make the sheet", async (where) => {
    const made = await runJob(where, "Filling in the rows", `${workspace.path}/sheet`, order);
    return made && { ...made, advice };
  });
}

/** @param {Workspace} workspace */
async function remove({ path }) {
  try {
    await asHost("DELETE", path);
  } catch (error) {
    if (!(error instanceof Refused && error.status === 409)) throw error;
    if ((await ask("Other packs need this one", error.message, "Remove it anyway", "Keep it")) !== 0) return;
    await asHost("DELETE", `${path}?anyway`);
  }
  location.hash = "";
}

/**
 * A dialog that makes a file and downloads it.
 * @param {string} title
 * @param {Child} blanks
 * @param {string} verb
 * @param {(where: HTMLElement) => Promise<{name: string, data: string, advice: string} | null>} make
 */
function openDownloadDialog(title, blanks, verb, make) {
  const where = el("div", { class: "making" });
  const go = el("button", { class: "go" }, icon("download"), verb);
  go.onclick = async () => {
    go.disabled = true;
    const made = await make(where);
    go.disabled = false;
    if (!made) return;
    download(new Blob([bytesOf(made.data)]), made.name);
    where.append(
      el(
        "p",
        { class: "made", role: "status" },
        el("b", null, `${made.name} is in your downloads.`),
        ` ${made.advice}`,
      ),
    );
  };
  addFoot(openDialog(title, el("div", { class: "blanks" }, blanks)), where, go);
}

/**
 * @param {Record<string, unknown>} order
 * @param {string} key
 * @param {string} label
 * @param {import("../panels/controls.js").Tile[]} options
 * @param {"rows" | "chips"} [look]
 */
function choice(order, key, label, options, look = "rows") {
  const onchange = (/** @type {unknown} */ value) => Object.assign(order, { [key]: value });
  return tiles({ label, options, value: order[key], onchange, look });
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {string} note
 */
function entry(picture, name, note) {
  return [art(picture), el("span", { class: "pick-words" }, el("b", null, name), el("small", null, note))];
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}
