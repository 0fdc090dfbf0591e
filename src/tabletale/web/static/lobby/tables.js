/** Saved tables, and what the lobby says and does about one. */

import { hostKey } from "../lib/api.js";
import { face } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { asHost } from "../panels/network.js";
import { leaveFor } from "./leave.js";

/** @import { Box, Face, Outcome, Recap } from "../lib/types.js" */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {Box} box
 * @property {{id: string, name: string}} adventure
 * @property {string} campaign
 * @property {number} updated In seconds since 1970.
 * @property {boolean} archived
 * @property {boolean} playtest
 * @property {Outcome | null} outcome
 * @property {string | null} next The table at which its campaign went on.
 * @property {number} number Its place in its campaign.
 * @property {Recap} recap
 * @property {Face[]} faces
 */

const DAY_MS = 86_400_000;

/**
 * Newest first. A table whose game is no longer installed waits, unseen, until it is again.
 * @param {Box[]} boxes
 * @param {{only?: "open" | "latest", game?: string, limit?: number}} [wanted]
 * @returns {Promise<Table[]>}
 */
export async function listTables(boxes, wanted = {}) {
  const query = new URLSearchParams(Object.entries(wanted).map(([key, value]) => [key, String(value)]));
  /** @type {Omit<Table, "box">[]} */
  const tables = await asHost("GET", `/api/tables?${query}`);
  return tables.flatMap((table) => {
    const box = boxes.find(({ id }) => id === table.game);
    return box ? { ...table, box } : [];
  });
}

/** @param {Table} table */
export function isOpen(table) {
  return !table.archived && !table.next && (!table.outcome || nextAdventure(table) !== undefined);
}

/**
 * The adventure that follows a finished table, unless it has been started.
 * @param {Table} table
 */
export function nextAdventure({ box, outcome, next }) {
  return next ? undefined : box.adventures.find(({ id }) => id === outcome?.next);
}

/**
 * Lay a new table and sit down at it.
 * @param {{game: string} & Record<string, unknown>} order
 */
export async function startTable(order) {
  const { id } = await asHost("POST", "/api/tables", order);
  await leaveFor(`/table/${id}`);
}

/** @param {Table} table */
export async function carryOn(table) {
  if (nextAdventure(table)) await startTable({ game: table.game, campaign: table.campaign });
  else await leaveFor(`/table/${table.id}`);
}

/** @param {Table} table */
export function party({ id, faces }) {
  const source = { table: id, token: hostKey(), seat: "screen" };
  return el(
    "span",
    { class: "party-faces" },
    faces.map((one) => face(one, source)),
  );
}

/**
 * When it was last played, as a person would say it: "today", "last Friday", "3 weeks ago".
 * @param {Table} table
 */
export function lastPlayed({ updated }) {
  const then = new Date(updated * 1000);
  const midnight = (/** @type {Date} */ date) => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.max(0, Math.round((midnight(new Date()) - midnight(then)) / DAY_MS));
  const ago = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (days < 2) return ago.format(-days, "day");
  if (days <= 7) return `last ${then.toLocaleDateString("en", { weekday: "long" })}`;
  if (days < 60) return ago.format(-Math.round(days / 7), "week");
  return then.toLocaleDateString("en", { month: "long", year: "numeric" });
}
