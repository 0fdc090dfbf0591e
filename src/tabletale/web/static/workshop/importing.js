/** Importing dropped files, one after another, and never over a designer's edits without asking. */

import { Refused, request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { plural, shortList } from "../lib/text.js";
import { asHost } from "../panels/network.js";
import { pathOf } from "./dropping.js";
import { runJob } from "./job.js";
import { ask, packPicture } from "./parts.js";
import { hashFor } from "./routes.js";
import { statusTag } from "./status.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Summary } from "./types.js" */
/** @typedef {{into?: string, onto?: string}} Target The pack that files are a newer version of, or add cards to. */
/** @typedef {Target & {files: {name: string, data: string}[], main?: string, game?: string, plain?: boolean, only?: string}} Upload */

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
      const earlier = into ?? (await earlierImport(main, onto));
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
 * @param {string} path
 * @param {string} [onto] Cards that are added to a pack can only replace earlier ones added to that same pack.
 */
async function earlierImport(path, onto) {
  const name = path.split("/").at(-1);
  /** @type {{packs: Summary[]}} */
  const { packs } = await asHost("GET", "/api/workshop");
  const pack = packs.find((each) => each.source === name && (!onto || each.onto === onto));
  if (!pack) return undefined;
  const words = `“${pack.name}” was made from a file called ${name}. Is this a newer version of it?`;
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
  const run = (/** @type {object} */ permission) =>
    runJob(job, `Reading ${upload.main}`, "/api/workshop/uploads", { ...upload, ...permission });
  slot.scrollIntoView({ block: "nearest" });
  let answer = await run({});
  if (answer?.edited) {
    const permission = await (answer.installing
      ? askAboutTwin(upload)
      : askToOverwrite(answer.edited, upload));
    answer = permission && (await run(permission));
  }
  if (!answer) {
    if (!slot.querySelector(".arrival, .problem"))
      job.append(el("p", { class: "story" }, `${upload.main} was left out.`));
    return;
  }
  /** @type {Box[]} */
  const boxes = await request("GET", "/api/games");
  patch(slot, importedPack(answer.pack, boxes, upload, answer.counting));
  if (upload.only) return;
  /** @type {(question: string, ways: [string, () => unknown][]) => unknown} */
  const offer = (question, ways) => {
    const buttons = ways.map(([name, onclick]) => el("button", { class: "btn", onclick }, name));
    const summary = el("summary", { class: "btn" }, question);
    if (ways.length)
      slot.append(el("details", { class: "elsewhere" }, summary, el("div", { class: "row" }, buttons)));
  };
  const others = boxes.filter(({ id }) => answer.takers.includes(id) && id !== answer.pack.game);
  const remake = (/** @type {string | undefined} */ game) => () => {
    slot.querySelector("details")?.removeAttribute("open");
    importOne(slot, { ...upload, game, plain: !game, into: answer.folder });
  };
  /** @type {[string, () => unknown][]} */
  const ways = others.map(({ id, name }) => [name, remake(id)]);
  if (answer.counting && answer.pack.game && !upload.onto)
    ways.push(["No game: just print them", remake(undefined)]);
  offer(answer.pack.game ? "Meant for another game?" : "Play these cards in a game?", ways);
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
 * A friend's pack has the id of one of the designer's. Null leaves both as they are.
 * @param {Upload} upload
 */
async function askAboutTwin({ main }) {
  const words = `You have a different version of the pack in ${main}. If you replace yours, it is kept under Files, in Earlier versions.`;
  const answer = await ask("You have this pack already", words, "Replace mine", "Keep both");
  return answer === null ? null : [{ force: true }, { keep_both: true }][answer];
}

/**
 * @param {string[]} edited
 * @param {Upload} upload
 */
async function askToOverwrite(edited, { main }) {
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
  return (await ask("Overwrite your edits?", words, "Keep my edits", "Overwrite")) === 1
    ? { force: true }
    : null;
}

/**
 * @param {Summary} pack
 * @param {Box[]} boxes
 * @param {Upload} upload
 * @param {string} [counting] For a sheet, how many cards it has, and which column says so.
 */
function importedPack(pack, boxes, { main }, counting) {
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
      counting && el("small", null, counting),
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
    reader.onload = () =>
      resolve({ name: pathOf(file), data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refused(422, `${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
