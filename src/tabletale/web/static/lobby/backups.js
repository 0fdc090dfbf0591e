/** Making, downloading, restoring and deleting backups. */

import { hostKey, Refused, requestBlob } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { plural } from "../lib/text.js";
import { asHost } from "../panels/network.js";
import { askToDelete, madeAt } from "./deleting.js";
import { openJobDialog } from "./job-dialog.js";

/** @import { Backup } from "./deleting.js" */
/** @import { Run } from "./job-dialog.js" */
/** @typedef {Record<"campaigns" | "packs" | "removed_packs", {added: number, beside: number}>} Restored */

const ABOUT =
  "A backup holds every game, picture and adventure of yours. Tabletale keeps a few by itself. Restoring one brings back what is missing, and replaces nothing.";

export function openBackups() {
  return openJobDialog("Backups", list, (run, upload) => [
    upload(restoreFile, icon("upload"), "Restore from a file"),
    el("button", { class: "go", onclick: () => run(make, "Backing up…") }, "Back up now"),
  ]);
}

/** @param {Run} run */
async function list(run) {
  /** @type {{folder: string, backups: Backup[]}} */
  const { folder, backups } = await asHost("GET", "/api/backups");
  return [
    el("p", { class: "story" }, ABOUT),
    el(
      "ul",
      { class: "stack" },
      backups.map((backup) => row(backup, run)),
    ),
    el("small", { class: "backup-folder" }, `They are kept in ${folder}.`),
  ];
}

/**
 * @param {Backup} backup
 * @param {Run} run
 */
function row(backup, run) {
  const path = `/api/backups/${encodeURIComponent(backup.name)}`;
  const when = madeAt(backup);
  const size = `${Math.max(0.1, backup.size / 1e6).toFixed(1)} MB`;
  /** @type {(picture: Parameters<typeof icon>[0], label: string, onclick: () => void) => HTMLElement} */
  const tool = (picture, label, onclick) =>
    el("button", { class: "btn", "aria-label": `${label}: ${when}`, onclick }, icon(picture), label);
  const restore = async () => describe(await asHost("POST", `${path}/restore`));
  const download = async () => {
    el("a", { href: URL.createObjectURL(await requestBlob(path, hostKey())), download: backup.name }).click();
    return `Look for “${backup.name}” in your downloads. It holds your host key, so keep it safe.`;
  };
  const remove = async () => {
    const question = {
      title: "Delete this backup?",
      yes: "Delete the backup",
      act: () => asHost("DELETE", path),
    };
    const words = el(
      "p",
      { class: "story" },
      `The backup of ${when} goes for good. Your games stay as they are.`,
    );
    return (await askToDelete(question, words)) ? "The backup is deleted." : "";
  };
  return el(
    "li",
    { class: "saved", "data-key": backup.name },
    el("div", null, el("h3", null, when), el("small", null, backup.automatic ? `Automatic · ${size}` : size)),
    el(
      "div",
      { class: "saved-tools" },
      tool("undo", "Restore", () => run(restore, "Restoring…")),
      tool("download", "Download", () => run(download)),
      tool("bin", "Delete", () => run(remove)),
    ),
  );
}

async function make() {
  await asHost("POST", "/api/backups");
  return "Backed up. Download it too, to keep a copy away from this computer.";
}

/** @param {File} file */
async function restoreFile(file) {
  // A browser that is refused in mid-upload reports only a broken connection.
  const { largest, folder } = await asHost("GET", "/api/backups");
  if (file.size > largest) {
    throw new Refused(
      413,
      `That file is too big to send. Copy it into ${folder}, and it will be listed here.`,
    );
  }
  return describe(await asHost("POST", "/api/restore", file));
}

/** @param {Restored} restored */
function describe({ campaigns, packs, removed_packs: removed }) {
  /** @type {[number, string, string][]} */
  const counts = [
    [campaigns.added, "# saved game is back.", "# saved games are back."],
    [
      campaigns.beside,
      "# game had changed since, so its older self is back beside it, marked “restored”.",
      "# games had changed since, so their older selves are back beside them, marked “restored”.",
    ],
    [packs.added + packs.beside, "# pack is back in the Workshop.", "# packs are back in the Workshop."],
    [
      removed.added + removed.beside,
      "# pack is back in the Wastebasket.",
      "# packs are back in the Wastebasket.",
    ],
  ];
  const news = counts.filter(([count]) => count > 0).map((count) => plural(...count));
  return news.join(" ") || "Everything in that backup is here already.";
}
