/** Every table, to open, rename, archive, restore or delete, and to carry to another computer as one file. */

import { hostKey, requestBlob } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { plural } from "../lib/text.js";
import { askFields } from "../panels/form.js";
import { openPrintHeroes } from "../panels/heroes.js";
import { asHost } from "../panels/network.js";
import { openOurBook } from "../panels/our-book.js";
import { cover, themed } from "./boxes.js";
import { askToDeleteSaved } from "./deleting.js";
import { closed, openJobDialog } from "./job-dialog.js";
import { openPictures } from "./pictures.js";
import { lastPlayed, listTables, party } from "./tables.js";

/** @import { Box } from "../lib/types.js" */
/** @import { Table } from "./tables.js" */
/** @import { Run } from "./job-dialog.js" */

const LONGEST_NAME = 80;
const PAGE = 50;

/** @param {Box[]} boxes */
export function openAllTables(boxes) {
  const showPictures = async () => closed(openPictures(await listTables(boxes)));
  let limit = PAGE;
  const showMore = async () => {
    limit += PAGE;
    return "";
  };
  return openJobDialog(
    "All tables",
    async (run) => {
      const tables = await listTables(boxes, { limit: limit + 1 });
      const more = el("button", { class: "btn", onclick: () => run(showMore) }, "Show older tables");
      return [tableList(tables.slice(0, limit), run), tables.length > limit && more];
    },
    (run, upload) => [
      el("button", { class: "btn", onclick: () => run(showPictures) }, icon("camera"), "Pictures"),
      upload(importFile, icon("upload"), "Import a file"),
    ],
  );
}

/**
 * @param {Table[]} tables
 * @param {Run} run
 */
function tableList(tables, run) {
  if (tables.length === 0) {
    return el(
      "p",
      { class: "story" },
      "No tables yet. Start a game, or import one that was exported on another computer.",
    );
  }
  const inCampaign = (/** @type {Table} */ table) => table.number > 1 || table.next !== null;
  const rows = (/** @type {boolean} */ archived) =>
    tables.filter((table) => table.archived === archived).map((table) => row(table, inCampaign(table), run));
  const heading = tables.some((table) => table.archived) && el("li", null, el("h3", null, "Archived"));
  // One list, so that a table which is archived or restored keeps the keyboard's focus.
  return el("ul", { class: "stack" }, rows(false), heading, rows(true));
}

/**
 * @param {Table} table
 * @param {boolean} inCampaign
 * @param {Run} run
 */
function row(table, inCampaign, run) {
  /** @type {(picture: Parameters<typeof icon>[0], label: string, job: () => Promise<string>, key?: string) => HTMLElement} */
  const tool = (picture, label, job, key = label) =>
    el(
      "button",
      {
        class: "btn",
        "aria-label": `${label}: ${table.name}`,
        "data-key": key,
        onclick: () => run(job),
      },
      icon(picture),
      label,
    );
  const place = table.next ? `Left unfinished: ${table.recap.place}` : table.recap.place;
  const where = table.outcome ? `Finished: ${table.outcome.title}` : place;
  return themed(
    table.box,
    el(
      "li",
      { class: "saved", "data-key": table.id },
      el(
        "a",
        { class: "saved-link", href: `/table/${table.id}` },
        cover(table.box),
        el(
          "span",
          { class: "grow" },
          el("span", { class: "label" }, `${table.box.name} · ${lastPlayed(table)}`),
          el("b", null, table.name),
          where !== table.name && el("small", null, where),
        ),
        party(table),
        icon("arrow"),
      ),
      el(
        "div",
        { class: "saved-tools" },
        tool("pencil", "Rename", () => rename(table)),
        tool("book", "Our book", async () => {
          openOurBook({ table: table.id, token: hostKey() });
          return "";
        }),
        tool("person", "Print our heroes", async () => {
          openPrintHeroes(table);
          return "";
        }),
        tool("download", "Export", () => exportTable(table, "table")),
        inCampaign && tool("download", "Export campaign", () => exportTable(table, "campaign")),
        tool(
          table.archived ? "undo" : "archive",
          table.archived ? "Restore" : "Archive",
          () => setArchived(table, !table.archived),
          "archive",
        ),
        tool("bin", "Delete", () => deleteTable(table, "table")),
        inCampaign && tool("bin", "Delete campaign", () => deleteTable(table, "campaign")),
      ),
    ),
  );
}

/** @param {Table} table */
async function rename({ id, name }) {
  const answer = await askFields({
    title: "Rename this table",
    fields: [{ type: "text", key: "name", label: "Name", longest: LONGEST_NAME }],
    action: { type: "rename", name },
    confirm: "Rename",
  });
  if (answer) await asHost("PATCH", `/api/tables/${id}`, { name: answer.name });
  return answer ? `It is now called “${answer.name}”.` : "";
}

/**
 * @param {Table} table
 * @param {boolean} archived
 */
async function setArchived({ id, name }, archived) {
  await asHost("PATCH", `/api/tables/${id}`, { archived });
  return archived ? `“${name}” is archived. You can restore it at any time.` : `“${name}” is back.`;
}

/**
 * @param {Table} table
 * @param {"table" | "campaign"} whole
 */
async function exportTable({ id, name }, whole) {
  const href = URL.createObjectURL(await requestBlob(`/api/tables/${id}/export?whole=${whole}`, hostKey()));
  const download = `${name}${whole === "campaign" ? " campaign" : ""}.tabletale`;
  el("a", { href, download }).click();
  return `Look for “${download}” in your downloads.`;
}

/**
 * @param {Table} table
 * @param {"table" | "campaign"} whole
 */
async function deleteTable(table, whole) {
  const { id, name } = table;
  const [title, yes, done] =
    whole === "campaign"
      ? ["Delete this whole campaign?", "Delete the campaign", "The campaign is deleted."]
      : ["Delete this table?", "Delete the table", `“${name}” is deleted.`];
  const deleted = await askToDeleteSaved(
    { title, yes, path: `/api/tables/${id}`, query: { whole } },
    (going) => [
      el("div", { class: "row doomed" }, party(table), el("h3", null, name)),
      el(
        "p",
        { class: "story" },
        plural(
          going.tables,
          "Its story goes for good, and anyone playing it is stopped.",
          "All # of its tables go for good, and anyone playing is stopped.",
        ),
        going.pictures > 0 && [" ", plural(going.pictures, "So does # picture.", "So do # pictures.")],
        " To put it away for now, archive it instead.",
      ),
    ],
  );
  return deleted ? done : "";
}

/** @param {File} file */
async function importFile(file) {
  const { tables } = await asHost("POST", "/api/import", file);
  return tables.length === 1 ? "Imported 1 table." : `Imported ${tables.length} tables.`;
}
