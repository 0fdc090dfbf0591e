/** Importing dropped files, one after another, and never over a designer's edits without asking. */

import { Refused, request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { plural, shortList } from "../lib/text.js";
import { asHost } from "../panels/network.js";
import { runJob } from "./job.js";
import { ask, packPicture } from "./parts.js";
import { hashFor } from "./routes.js";
import { statusTag } from "./status.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Summary } from "./types.js" */
/** @typedef {{into?: string, onto?: string}} Target The pack that files are a new edition of, or add cards to. */
/** @typedef {Target & {files: {name: string, data: string}[], main?: string, game?: string, only?: string}} Upload */

const LARGEST_DROP = 110e6;

/**
 * Resolves once every file has been dealt with. The dialog stays open, and lists what became of each.
 * @param {File[]} files
 * @param {Target} [target]
 */
export async function importFiles(files, { into, onto } = {}) {
  const list = el("div", { class: "stack" });
  openDialog(into ? "Importing again" : "Bringing it in", list);
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_DROP) {
      throw new Refused(413, `That is over ${LARGEST_DROP / 1e6} MB. Bring in less at a time.`);
    }
    const sent = await Promise.all(files.map(encode));
    /** @type {string[]} */
    const mains =
      sent.length > 1 ? await asHost("POST", "/api/workshop/sorting", { files: sent }) : [sent[0].name];
    if (into && mains.length > 1) {
      throw new Refused(422, `A pack is imported from one file, so choose between ${shortList(mains)}.`);
    }
    for (const main of mains) {
      const earlier = into ?? (await earlierEdition(main));
      if (!list.isConnected) return;
      if (earlier !== null) await importOne(addResult(list), { files: sent, main, into: earlier, onto });
    }
    if (!list.querySelector(".slot, .problem")) list.closest("dialog")?.close();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    list.append(el("p", { class: "problem", role: "alert" }, error.message));
  }
}

/**
 * The pack to import into, undefined for a new one, or null to leave this file alone.
 * @param {string} name
 */
async function earlierEdition(name) {
  /** @type {{packs: Summary[]}} */
  const { packs } = await asHost("GET", "/api/workshop");
  const pack = packs.find(({ source }) => source === name);
  if (!pack) return undefined;
  const words = `“${pack.name}” was made from a file called ${name}. Is this a new edition of it?`;
  const answer = await ask("Seen this one before", words, "Make a new pack", "Import again");
  return answer === null ? null : [undefined, pack.folder][answer];
}

/** @param {Element} list */
function addResult(list) {
  return list.appendChild(el("div", { class: "slot" }));
}

/**
 * @param {HTMLElement} slot What it holds already stays, unless something new is made.
 * @param {Upload} upload
 */
async function importOne(slot, upload) {
  slot.querySelector(".making")?.remove();
  const job = slot.appendChild(el("div", { class: "making" }));
  const run = (/** @type {boolean} */ force) =>
    runJob(job, `Reading ${upload.main}`, "/api/workshop/uploads", { ...upload, force });
  slot.scrollIntoView({ block: "nearest" });
  let answer = await run(false);
  if (answer?.edited) answer = (await mayOverwrite(answer.edited, upload)) && (await run(true));
  if (!answer) {
    if (!slot.querySelector(".arrival, .problem"))
      job.append(el("p", { class: "story" }, `${upload.main} was left out.`));
    return;
  }
  /** @type {Box[]} */
  const boxes = await request("GET", "/api/games");
  patch(slot, importedPack(answer.pack, boxes, upload));
  if (upload.only) return;
  /** @type {(question: string, ways: [string, () => unknown][]) => unknown} */
  const offer = (question, ways) => {
    const buttons = ways.map(([name, onclick]) => el("button", { class: "btn", onclick }, name));
    const summary = el("summary", { class: "btn" }, question);
    if (ways.length)
      slot.append(el("details", { class: "elsewhere" }, summary, el("div", { class: "row" }, buttons)));
  };
  const others = boxes.filter(({ id }) => answer.takers.includes(id) && id !== answer.pack.game);
  const remake = (/** @type {string} */ game) => () => {
    slot.querySelector("details")?.removeAttribute("open");
    importOne(slot, { ...upload, game, into: answer.folder });
  };
  offer(
    answer.pack.game ? "Meant for another game?" : "Play these cards in a game?",
    others.map(({ id, name }) => [name, remake(id)]),
  );
  /** @type {{title: string}[]} */
  const stories = upload.into ? [] : answer.stories.slice(1);
  const list = slot.parentElement ?? slot;
  offer(
    "Another story from this file?",
    stories.map(({ title }, place) => [
      title,
      () => importOne(addResult(list), { ...upload, only: `${place + 2}` }),
    ]),
  );
}

/**
 * @param {string[]} edited
 * @param {Upload} upload
 */
async function mayOverwrite(edited, { main }) {
  const words = el(
    "div",
    { class: "caution" },
    art("✋"),
    el(
      "p",
      { class: "story" },
      el("b", null, `${main} would overwrite what you have here in ${shortList(edited)}.`),
      " Nothing has changed yet. If you go ahead, your version is kept under Files, in Earlier versions.",
    ),
  );
  return (await ask("Overwrite your edits?", words, "Keep my edits", "Overwrite")) === 1;
}

/**
 * @param {Summary} pack
 * @param {Box[]} boxes
 * @param {Upload} upload
 */
function importedPack(pack, boxes, { main }) {
  const box = boxes.find(({ id }) => id === pack.game);
  const onclick = (/** @type {{currentTarget: Element}} */ event) =>
    event.currentTarget.closest("dialog")?.close();
  const open = el(
    "a",
    { class: "btn", href: hashFor(pack.folder), "aria-label": `Open ${pack.name}`, onclick },
    "Open",
    icon("arrow"),
  );
  return el(
    "div",
    { class: "arrival" },
    packPicture(pack, box),
    el(
      "div",
      { class: "grow col" },
      el("h3", null, pack.name),
      el("small", null, box ? `For ${box.name}, from ${main}` : `A plain deck, from ${main}`),
      el(
        "span",
        { class: "row" },
        statusTag(pack),
        pack.warnings > 0 && el("span", { class: "tag" }, plural(pack.warnings, "# note", "# notes")),
      ),
    ),
    open,
  );
}

/**
 * @param {File} file
 * @returns {Promise<{name: string, data: string}>}
 */
function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refused(422, `${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
