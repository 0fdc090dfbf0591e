/** Leaving a game unfinished, so that its campaign can go on without it. */

import { Refused } from "../lib/api.js";
import { asHost } from "./network.js";

/**
 * A campaign has one table in play, so this one is archived first, and restored if no other can be laid.
 * @template T
 * @param {string} table
 * @param {() => Promise<T>} lay
 */
export async function inPlaceOf(table, lay) {
  const archive = (/** @type {boolean} */ archived) => asHost("PATCH", `/api/tables/${table}`, { archived });
  await archive(true);
  try {
    return await lay();
  } catch (error) {
    // With no answer it may well have been laid: the page leaves as soon as the table says so.
    if (error instanceof Refused && error.status > 0) await archive(false);
    throw error;
  }
}
