/** Editors for text that has a form of its own, so that none of it is typed. */

import { el } from "../../lib/dom.js";
import { stepper } from "../../panels/controls.js";

/** @import { Child, FieldEvent } from "../../lib/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */

const HIGHEST_ROLL = 99;

/** By a field's `editor`. @type {Record<string, (draft: Draft, place: Place) => Child>} */
export const SPECIAL_EDITORS = { roll: rollEditor, dice: diceEditor, colour: colourEditor };

/** @param {Draft} draft @param {Place} place */
function totals(draft, place) {
  const [low, high = low] = `${draft.get(place)}`.split("-").map((part) => Number(part) || 0);
  return [low, high];
}

/** @param {Draft} draft @param {Place} place @param {number} low @param {number} high */
function setTotals(draft, place, low, high) {
  draft.set(place, low >= high ? `${low}` : `${low}-${high}`);
}

/**
 * A table's rows. Entries that follow one another with the same totals are variants of one row.
 * @param {Draft} draft
 * @param {Place} table
 * @param {Place[number]} key The field that holds an entry's totals.
 */
function rowsOf(draft, table, key) {
  /** @type {{low: number, high: number, entries: number[]}[]} */
  const rows = [];
  for (const n of draft.keys(table).map(Number)) {
    const [low, high] = totals(draft, [...table, n, key]);
    const last = rows.at(-1);
    if (last?.low === low && last.high === high) last.entries.push(n);
    else rows.push({ low, high, entries: [n] });
  }
  return rows.map((row) => ({
    ...row,
    cover(/** @type {number} */ low, /** @type {number} */ high) {
      for (const n of row.entries) setTotals(draft, [...table, n, key], low, high);
    },
  }));
}

/** The totals that a table's row covers. The rows beside it give way, so none is left out or covered twice. */
function rollEditor(/** @type {Draft} */ draft, /** @type {Place} */ place) {
  const rows = rowsOf(draft, place.slice(0, -2), place[place.length - 1]);
  const number = rows.findIndex((row) => row.entries.includes(Number(place.at(-2))));
  const [earlier, { low, high, cover }, later] = [rows[number - 1], rows[number], rows[number + 1]];
  const setLow = (/** @type {number} */ total) =>
    draft.together(() => {
      cover(total, high);
      earlier?.cover(earlier.low, total - 1);
    });
  const setHigh = (/** @type {number} */ total) =>
    draft.together(() => {
      cover(low, total);
      later?.cover(total + 1, later.high);
    });
  return el(
    "div",
    { class: "several" },
    stepper({
      label: "From a roll of",
      value: low,
      least: earlier ? earlier.low + 1 : 0,
      most: high,
      onchange: setLow,
    }),
    "to",
    stepper({
      label: "To a roll of",
      value: high,
      least: low,
      most: later ? later.high - 1 : HIGHEST_ROLL,
      onchange: setHigh,
    }),
  );
}

/**
 * Add a row to a table of rolls. It takes half the totals of the widest row, and comes after that one.
 * @param {Draft} draft
 * @param {Place} table
 * @param {string} key The field that holds a row's totals.
 * @param {Record<string, unknown>} row
 */
export function addRollRow(draft, table, key, row) {
  const [widest] = rowsOf(draft, table, key)
    .reverse()
    .sort((one, other) => other.high - other.low - (one.high - one.low));
  const { low = 0, high = 0, entries = [-1] } = widest ?? {};
  const split = Math.floor((low + high) / 2);
  return draft.together(() => {
    widest?.cover(low, split);
    const added = draft.insert([...table, Math.max(...entries) + 1], row);
    setTotals(draft, [...added, key], split + 1, high);
    return added;
  });
}

/** @param {Draft} draft @param {Place} place */
function diceEditor(draft, place) {
  const [count, sides] = `${draft.get(place)}`.split("d").map(Number);
  return el(
    "div",
    { class: "several" },
    stepper({
      label: "Dice",
      value: count,
      least: 1,
      most: 4,
      onchange: (n) => draft.set(place, `${n}d${sides}`),
    }),
    "dice of",
    stepper({
      label: "Sides",
      value: sides,
      least: 2,
      most: 20,
      onchange: (n) => draft.set(place, `${count}d${n}`),
    }),
    "sides",
  );
}

/** @param {Draft} draft @param {Place} place */
function colourEditor(draft, place) {
  const onchange = (/** @type {FieldEvent} */ event) => draft.set(place, event.currentTarget.value);
  return el("input", {
    class: "picked",
    type: "color",
    "aria-label": "Colour",
    value: draft.get(place),
    onchange,
  });
}
