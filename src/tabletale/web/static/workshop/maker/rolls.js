/** A table that is rolled on, row by row. Its rows give way to one another, so no total is left out or covered twice. */

import { art } from "../../lib/art.js";
import { el, icon } from "../../lib/dom.js";
import { stepper } from "../../panels/controls.js";
import { blank } from "./blanks.js";
import { entryRow, reveal } from "./card.js";
import { problemNotes } from "./notes.js";

/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./shapes.js" */
/** @typedef {{low: number, high: number, entries: number[], cover: (low: number, high: number) => void}} Row */

const HIGHEST_ROLL = 99;

/** If this is such a table, the field that holds each entry's totals. @param {Draft} draft @param {Place} table */
export function rollField(draft, table) {
  const fields = draft.shapeAt(table)?.kind === "list" ? draft.entryAt([...table, 0])?.fields : [];
  return fields?.find(({ word }) => word.editor === "roll");
}

/** @param {number} low @param {number} high */
function written(low, high) {
  return low >= high ? `${low}` : `${low}-${high}`;
}

/** Entries that follow one another with the same totals are variants of one row. @param {Draft} draft @param {Place} table */
function rowsOf(draft, table) {
  const key = rollField(draft, table)?.key;
  /** @type {Row[]} */
  const rows = [];
  for (const n of key ? draft.keys(table).map(Number) : []) {
    const [low, high = low] = `${draft.get([...table, n, `${key}`])}`
      .split("-")
      .map((part) => Number(part) || 0);
    const [last, entries] = [rows.at(-1), [n]];
    /** @type {Row["cover"]} */
    const cover = (from, to) => {
      for (const one of entries) draft.set([...table, one, `${key}`], written(from, to));
    };
    if (last?.low === low && last.high === high) last.entries.push(n);
    else rows.push({ low, high, entries, cover });
  }
  return rows;
}

/** @param {Draft} draft @param {Place} table */
export function rollTable(draft, table) {
  const { key = "", word = {} } = rollField(draft, table) ?? {};
  return rowsOf(draft, table).map((row, number, rows) => {
    const { low, high, entries } = row;
    const name = low === high ? `Roll ${low}` : `Roll ${low} to ${high}`;
    const isOpen = draft.ui.openRoll === `${[...table, number]}`;
    const toggle = () => {
      draft.ui.openRoll = !isOpen && `${[...table, number]}`;
      draft.redraw();
    };
    const vary = () =>
      reveal(
        draft,
        insertAfter(draft, table, row, {
          ...kindOf(draft, [...table, entries[0]]),
          [key]: written(low, high),
        }),
      );
    return el(
      "section",
      { class: "roll-row", "data-key": number, "aria-label": name },
      el(
        "div",
        { class: "row apart" },
        el("button", { class: "picked", "aria-expanded": isOpen, onclick: toggle }, art("🎲"), name),
        word.adds && el("button", { class: "add", onclick: vary }, icon("plus"), word.adds),
      ),
      isOpen && totalsEditor(draft, rows[number - 1], row, rows[number + 1]),
      problemNotes(
        draft,
        table,
        ({ place }) =>
          place.at(-1) === key &&
          entries.includes(Number(place[table.length])) &&
          place.length === table.length + 2,
      ),
      entries.map((n) => entryRow(draft, [...table, n])),
    );
  });
}

/** A variant starts as the same kind of thing as the first of its row. @param {Draft} draft @param {Place} entry */
function kindOf(draft, entry) {
  const kinds = draft.entryAt(entry)?.fields.filter(({ shape }) => shape.kind === "choice") ?? [];
  return Object.fromEntries(kinds.map(({ key }) => [key, draft.get([...entry, key])]));
}

/** @param {Draft} draft @param {Row | undefined} earlier @param {Row} row @param {Row | undefined} later */
function totalsEditor(draft, earlier, { low, high, cover }, later) {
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
  const [least, most] = [earlier ? earlier.low + 1 : 0, later ? later.high - 1 : HIGHEST_ROLL];
  return el(
    "div",
    { class: "several" },
    stepper({ label: "From a roll of", value: low, least, most: high, onchange: setLow }),
    "to",
    stepper({ label: "To a roll of", value: high, least: low, most, onchange: setHigh }),
  );
}

/** @param {Draft} draft @param {Place} table @param {Row | undefined} row @param {object} fields */
function insertAfter(draft, table, row, fields) {
  const position = Math.max(-1, ...(row?.entries ?? [])) + 1;
  return draft.insert(
    [...table, position],
    blank(draft, { kind: "entry", name: draft.entryAt([...table, 0])?.name }, table, fields),
  );
}

/**
 * A new row takes half the totals of the widest, or if each has only one, the total after the last.
 * @param {Draft} draft @param {Place} table @param {object} fields
 */
export function addRow(draft, table, fields) {
  const breadth = (/** @type {Row} */ { low, high }) => high - low;
  const [widest] = rowsOf(draft, table)
    .reverse()
    .sort((one, other) => breadth(other) - breadth(one));
  const { low = 0, high = 0 } = widest ?? {};
  const split = Math.floor((low + high) / 2);
  return draft.together(() => {
    widest?.cover(low, split);
    return insertAfter(draft, table, widest, {
      ...fields,
      [`${rollField(draft, table)?.key}`]: written(split + 1, high),
    });
  });
}

/** Before the last entry of a row is deleted, a row beside it takes its totals. @param {Draft} draft @param {Place} entry */
export function closeGap(draft, entry) {
  const rows = rowsOf(draft, entry.slice(0, -1));
  const number = rows.findIndex(({ entries }) => `${entries}` === `${entry.at(-1)}`);
  if (number < 0) return;
  const [earlier, gone, later] = [rows[number - 1], rows[number], rows[number + 1]];
  if (earlier) earlier.cover(earlier.low, gone.high);
  else later?.cover(gone.low, later.high);
}
