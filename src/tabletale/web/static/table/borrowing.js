/** On a device that several share, a tap on what is a teammate's to use borrows their seat for that one move. */

import { ourChairs } from "./seats.js";

/** @import { Table } from "./table.js" */

export class Borrowing {
  /** @type {{seat: string, ids?: string[]} | undefined} `ids` is the tap, until it has been made again from there. */
  #loan;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * The chair on this device from which a tap would be taken, if the seat on screen would be refused.
   * @param {string[]} ids
   */
  lender(ids) {
    const { attempts, table } = this.#table.update;
    const seat = attempts.find((attempt) => attempt.seat && ids.includes(attempt.on))?.seat;
    return ourChairs(table).find((chair) => chair.seat === seat && !chair.away);
  }

  /**
   * @param {string[]} ids
   * @returns {boolean} Whether it has taken the tap.
   */
  tap(ids) {
    const seat = this.lender(ids)?.seat;
    if (seat) {
      this.#table.chooseSeat(seat);
      this.#loan = { seat, ids };
    }
    return Boolean(seat);
  }

  /** Makes the tap once the seat is on screen, and gives the seat back once it is played or put down. */
  follow() {
    const { busy, selection, update } = this.#table;
    if (!this.#loan || busy) return;
    const { seat, ids } = this.#loan;
    if (update.table.seat !== seat) this.#loan = undefined;
    else if (ids) {
      this.#loan = { seat };
      selection.tap(ids);
    } else if (!selection.choice) {
      this.#loan = undefined;
      this.#table.followTheTurn();
    }
  }
}
