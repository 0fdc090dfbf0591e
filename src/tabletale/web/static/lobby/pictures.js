/** Every drawing and photograph that players have added, for the host to delete. */

import { hostKey } from "../lib/api.js";
import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { asHost } from "../panels/network.js";
import { askToDeleteSaved } from "./deleting.js";
import { openJobDialog } from "./job-dialog.js";

/** @import { Table } from "./tables.js" */
/** @typedef {{hash: string, campaign: string}} Upload */

/** @param {Table[]} tables Newest first. */
export function openPictures(tables) {
  return openJobDialog("Pictures", async (run) => {
    /** @type {Upload[]} */
    const uploads = await asHost("GET", "/api/pictures");
    if (uploads.length === 0)
      return el("p", { class: "story" }, "Nobody has added a drawing or a photograph.");
    const campaigns = new Set([...tables, ...uploads].map(({ campaign }) => campaign));
    return [...campaigns].map((campaign) => {
      const own = uploads.filter((upload) => upload.campaign === campaign);
      const name = tables.find((table) => table.campaign === campaign)?.name ?? "Another game";
      const card = (/** @type {Upload} */ { hash }, /** @type {number} */ place) =>
        el(
          "li",
          { "data-key": hash },
          thumbnail(hash),
          el(
            "button",
            {
              class: "btn",
              "aria-label": `Delete picture ${place + 1}: ${name}`,
              onclick: () => run(() => ask(hash)),
            },
            icon("bin"),
            "Delete",
          ),
        );
      return (
        own.length > 0 &&
        el(
          "section",
          { "data-key": campaign },
          el("h3", null, name),
          el("ul", { class: "uploads" }, own.map(card)),
        )
      );
    });
  });
}

/** @param {string} hash */
function thumbnail(hash) {
  return art(`picture:${hash}`, { address: () => `/api/pictures/${hash}`, token: hostKey() });
}

/** @param {string} hash */
async function ask(hash) {
  const question = {
    title: "Delete this picture?",
    yes: "Delete the picture",
    path: `/api/pictures/${hash}`,
  };
  const words = "It goes for good, from every table. Wherever it was, a smiling face takes its place.";
  const deleted = await askToDeleteSaved(question, () =>
    el("div", { class: "row doomed" }, thumbnail(hash), el("p", { class: "story" }, words)),
  );
  return deleted ? "The picture is deleted." : "";
}
