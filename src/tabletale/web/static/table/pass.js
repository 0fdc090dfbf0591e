/** Who this tab is at a table. One browser can show the host in one window and the shared screen in another. */

import { hostKey, keepPass, passFor, takeFromAddress } from "../lib/api.js";

/** @typedef {{table: string, token: string, seat?: string}} Pass */

/**
 * The pass that opened this tab, or else the host's key, or else the pass that this device last had.
 * @param {string} table
 * @returns {Pass | null}
 */
export function findPass(table) {
  const seat = takeFromAddress("seat");
  // The join page keeps a pass and names its seat. That is a player, even on a device with the host's key.
  const given = takeFromAddress("token") ?? (seat && seat !== "screen" ? passFor(table) : null);
  if (given) {
    forgetPass(table);
    carryPass(table, given);
  }
  if (seat) keepChosenSeat(table, seat);
  const key = hostKey();
  const token = sessionStorage.getItem(`tabletale.token.${table}`) ?? key ?? passFor(table);
  // The host must name a seat before being told which there are, and always holds the screen.
  return token ? { table, token, seat: token === key ? "screen" : undefined } : null;
}

/**
 * @param {string} table
 * @param {string} token
 */
export function carryPass(table, token) {
  sessionStorage.setItem(`tabletale.token.${table}`, token);
  keepPass(table, token);
}

/** @param {string} table */
export function forgetPass(table) {
  sessionStorage.removeItem(`tabletale.token.${table}`);
  sessionStorage.removeItem(`tabletale.seat.${table}`);
}

/**
 * The seat last chosen by hand in this tab, unless play has since moved the device on.
 * @param {string} table
 */
export function chosenSeat(table) {
  return sessionStorage.getItem(`tabletale.seat.${table}`) || null;
}

/**
 * @param {string} table
 * @param {string | null} seat
 */
export function keepChosenSeat(table, seat) {
  sessionStorage.setItem(`tabletale.seat.${table}`, seat ?? "");
}
