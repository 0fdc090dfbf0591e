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

/** The totals that a table's row covers. The rows beside it give way, so none is left out or covered twice. */
function rollEditor(/** @type {Draft} */ draft, /** @type {Place} */ place) {
  const [low, high] = totals(draft, place);
  const [before, after] = [-1, 1].map((by) => [
    ...place.slice(0, -2),
    Number(place.at(-2)) + by,
    ...place.slice(-1),
  ]);
  const [earlier, later] = [before, after].map((row) => draft.get(row) !== undefined && totals(draft, row));
  const setLow = (/** @type {number} */ total) =>
    draft.together(() => {
      setTotals(draft, place, total, high);
      if (earlier) setTotals(draft, before, earlier[0], total - 1);
    });
  const setHigh = (/** @type {number} */ total) =>
    draft.together(() => {
      setTotals(draft, place, low, total);
      if (later) setTotals(draft, after, total + 1, later[1]);
    });
  return el(
    "div",
    { class: "several" },
    stepper({
      label: "From a roll of",
      value: low,
      least: earlier ? earlier[0] + 1 : 0,
      most: high,
      onchange: setLow,
    }),
    "to",
    stepper({
      label: "To a roll of",
      value: high,
      least: low,
      most: later ? later[1] - 1 : HIGHEST_ROLL,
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
  const spans = draft.keys(table).map((n) => totals(draft, [...table, n, key]));
  const widest = spans.reduce(
    (best, [low, high], n) => (high - low > spans[best][1] - spans[best][0] ? n : best),
    spans.length - 1,
  );
  const [low, high] = spans[widest] ?? [0, 0];
  const split = Math.floor((low + high) / 2);
  return draft.together(() => {
    if (spans.length) setTotals(draft, [...table, widest, key], low, split);
    const added = draft.insert([...table, widest + 1], row);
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
