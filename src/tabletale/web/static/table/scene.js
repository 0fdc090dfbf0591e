/** The table as a widget knows it. */

import { aiming } from "./aiming.js";
import { SCREEN } from "./seats.js";

/** @import { Scene } from "../widgets/widget.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @returns {Scene}
 */
export function sceneOf(table) {
  const { selection, update, busy, idea, borrowing } = table;
  const borrowed = (/** @type {string[]} */ ids) => {
    const chair = borrowing.lender(ids);
    return chair && `Use it as ${chair.character.name}`;
  };
  return {
    offered: (ids) =>
      selection.field ? undefined : (selection.meaningOf(ids).offer?.label ?? borrowed(ids)),
    prominent: (id) => selection.meaningOf([id]).offers.some((offer) => !offer.more),
    tappable: (id) =>
      selection.meaningOf([id]).action !== undefined || Boolean(update.idea?.on?.includes(id)),
    marks: busy || idea.open ? new Map() : selection.marks,
    picked: selection.choice?.ids ?? (idea.open && idea.target ? [idea.target] : []),
    preview: selection.choice?.action ? (selection.choice.preview ?? {}) : null,
    log: update.log,
    watching: update.table.seat === SCREEN,
    pick: (ids, at) =>
      table.busy || (idea.open ? idea.aim(ids) : borrowing.tap(ids) || selection.tap(ids, at)),
    ...aiming(table),
    point: (place) => table.socket.point(place),
  };
}
