/** A stand-in for the table around a `Selection`, which notes what it is asked. */

import { Selection } from "../../src/tabletale/web/static/table/selection.js";

/** Let the promises that are due run. */
export const settled = () => new Promise(setImmediate);

/** An offer whose action's type is its label. */
export function offer(type, { action, ...more } = {}) {
  return { label: type, kind: "play", action: { type, ...action }, ...more };
}

export function verb(id, more) {
  return { id, label: id, art: "", ...more };
}

export function pointField(shape, region, more) {
  return { type: "point", key: "at", label: "Where?", shape, region, ...more };
}

/** The outline of a square with its corner at the origin. */
export function outline(side) {
  return [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ];
}

export function menu({ seat = "p1", acting, chairs = [], holds = [seat], ...more } = {}) {
  const empty = { revision: 1, prompt: 1, asked: 1, log: [], offers: [], verbs: [], attempts: [] };
  return { ...empty, view: { acting }, table: { seat, holds, chairs }, ...more };
}

export function tableWith(parts) {
  const table = {
    update: menu(parts),
    busy: false,
    submitted: [],
    previewed: [],
    /** The actions that forms were opened with. */
    forms: [],
    /** What the next form gives: the fields that were changed, or null if it was closed. */
    answer: {},
    sure: true,
    changed() {},
    submit: (submission) => table.submitted.push(submission),
    chooseSeat: (seat) => Object.assign(table, { chosenSeat: seat }),
    async preview(action) {
      table.previewed.push(action);
      return { title: action.type };
    },
    /** A newer update arrives. */
    receive(next) {
      const before = table.update;
      table.update = menu({ revision: before.revision + 1, ...structuredClone(next) });
      table.selection.carryOver(before);
    },
  };
  table.selection = new Selection(table, {
    async askFields({ action }) {
      table.forms.push(action);
      return table.answer && { ...action, ...table.answer };
    },
    confirmWarning: async () => table.sure,
  });
  return table;
}
