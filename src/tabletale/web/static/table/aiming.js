/** What a chart needs in order to answer a point field. */

import { moverOf, offerFor, takesPoint, valueAt } from "./offers.js";

/** @import { Place, PointField } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{field: PointField, at?: Place, piece?: string}} Aim `at` is its answer so far, and `piece` moves. */
/**
 * @typedef {object} Aiming
 * @property {Aim} [aim] The point field in hand.
 * @property {PointField} [groundField] With none in hand, the one that a tap on bare ground would answer.
 * @property {(field: PointField) => Promise<PointField>} [built] One of those two, with its region, if it is a stub.
 * @property {(piece: string) => boolean} movable Whether a piece can be dragged.
 * @property {(piece: string) => void} lift Start its move.
 * @property {(at: Place, how: "tap" | "drag" | "drop") => void} place Answer the field, or answer it again.
 */

/**
 * @param {Table} table
 * @returns {Aiming}
 */
export function aiming(table) {
  const { selection, busy } = table;
  const { choice, field, asking, groundMove } = selection;
  const at = field && !asking ? valueAt(choice?.action, field.key) : undefined;
  const aim = field && !busy ? { field, at, piece: moverOf(field, choice?.offer) } : undefined;
  return {
    aim,
    groundField: busy ? undefined : groundMove?.fields?.find((blank) => blank.type === "point"),
    built: async (stub) => {
      const [update, offer] = [await table.socket.look(stub.stub ?? ""), field ? choice?.offer : groundMove];
      const fields = (offer && offerFor(update, offer.action)?.fields) ?? [];
      return fields.filter((one) => one.type === "point").find(({ key }) => key === stub.key) ?? stub;
    },
    movable: (piece) => !busy && (piece === aim?.piece || selection.movesOf(piece).length > 0),
    lift: (piece) => piece === aim?.piece || selection.lift(piece),
    place: (place, how) => table.busy || selection.place(place, how),
  };
}

/**
 * How to answer the field.
 * @param {PointField} field
 */
export function howToPlace(field) {
  const ways = {
    square: "Tap a square.",
    area: "Tap a lit place on the map.",
    piece: takesPoint(field)
      ? "Tap the map, or drag the piece."
      : "Tap a lit place, or drag the piece there.",
    circle: "Tap the map, then drag the circle.",
  };
  return ways[field.shape];
}
