/** Which of its seats a device shows. It follows the turn by itself, and anyone can overrule it. */

import { chosenSeat, keepChosenSeat } from "./pass.js";

/** @import { Character, TableInfo } from "../lib/types.js" */

export const GM = "gm";
export const SCREEN = "screen";

/** @type {Character} */
const SHARED_SCREEN = { name: "Shared screen", face: { art: "📺" }, note: "Shows no secrets" };

/** @param {TableInfo} table */
export function seatsHeld(table) {
  return [...new Set(table.host ? [...table.holds, SCREEN] : table.holds)];
}

/**
 * @param {TableInfo} table
 * @param {string} seat
 */
export function characterAt(table, seat) {
  return table.chairs.find((chair) => chair.seat === seat)?.character ?? SHARED_SCREEN;
}

export class Seats {
  /** @type {string | undefined} Who was awaited, away and taken when last we looked. */
  #situation;

  /**
   * The seat to show now. A choice made by hand stands until somebody else is awaited.
   * @param {TableInfo} table
   */
  next(table) {
    const situation = JSON.stringify(table.chairs.map((chair) => [chair.awaited, chair.away, chair.taken]));
    const changed = this.#situation !== undefined && situation !== this.#situation;
    this.#situation = situation;
    const chosen = chosenSeat(table.id);
    const lasting = chosen === SCREEN || table.holds.includes(GM);
    if (chosen && seatsHeld(table).includes(chosen) && (lasting || !changed)) return chosen;
    const seat = awaitedSeat(table);
    if (seat !== chosen) keepChosenSeat(table.id, null);
    return seat;
  }
}

/** @param {TableInfo} table */
function awaitedSeat(table) {
  if (table.holds.includes(GM)) return GM;
  const ours = table.chairs.filter(
    (chair) => table.holds.includes(chair.seat) && !(table.host && chair.taken),
  );
  const present = ours.filter((chair) => !chair.away);
  const awaited = present.filter((chair) => chair.awaited);
  const best = [awaited, present, ours].find((chairs) => chairs.length > 0) ?? [];
  return (best.find((chair) => chair.seat === table.seat) ?? best[0])?.seat ?? SCREEN;
}
