/** Which of its seats a device shows. It follows the turn by itself, and anyone can overrule it. */

import { chosenSeat, keepChosenSeat } from "./pass.js";

/** @import { Character, TableInfo, Update } from "../lib/types.js" */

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

/**
 * While play waits for nobody, a tap on the piece of someone who shares this device gives them the screen.
 * @param {TableInfo} table
 * @param {string} seat
 */
export function mayStepInto(table, seat) {
  const idle = table.seat !== GM && !table.chairs.some((chair) => chair.awaited);
  return idle && seat !== table.seat && ourChairs(table).some((chair) => chair.seat === seat && !chair.away);
}

export class Seats {
  /** @type {string | undefined} Who was awaited, away and taken when last we looked. */
  #situation;
  /** @type {string | null | undefined} */
  #acting;

  /**
   * The seat to show now. A choice made by hand stands until somebody else is awaited, or the game hands
   * on from the seat on screen to another of ours.
   * @param {Update} update
   */
  next({ table, view: { acting } }) {
    const situation = JSON.stringify(table.chairs.map((chair) => [chair.awaited, chair.away, chair.taken]));
    const changed = this.#situation !== undefined && situation !== this.#situation;
    const handedTo = this.#acting === table.seat && acting && mayStepInto(table, acting) && acting;
    [this.#situation, this.#acting] = [situation, acting];
    const chosen = chosenSeat(table.id);
    const ours = ourChairs(table).some((chair) => chair.seat === chosen);
    const lasting = chosen === SCREEN || (table.holds.includes(GM) && (ours || chosen === GM));
    const stands = lasting || !(changed || handedTo);
    if (chosen && seatsHeld(table).includes(chosen) && stands) return chosen;
    const seat = table.holds.includes(GM) ? GM : handedTo || awaitedSeat(table);
    if (seat !== chosen) keepChosenSeat(table.id, null);
    return seat;
  }
}

/**
 * The seats that this device plays. The host holds the guests' seats too, but leaves them alone.
 * @param {TableInfo} table
 */
export function ourChairs(table) {
  return table.chairs.filter((chair) => table.holds.includes(chair.seat) && !(table.host && chair.taken));
}

/** @param {TableInfo} table */
function awaitedSeat(table) {
  const ours = ourChairs(table);
  const present = ours.filter((chair) => !chair.away);
  const awaited = present.filter((chair) => chair.awaited);
  const best = [awaited, present, ours].find((chairs) => chairs.length > 0) ?? [];
  return (best.find((chair) => chair.seat === table.seat) ?? best[0])?.seat ?? SCREEN;
}
