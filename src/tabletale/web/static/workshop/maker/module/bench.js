/** One field of notation being built from chips. A row that is not whole yet lives here, and never in the pack. */

import { blankRow, isWhole, readRows, unfairness, writeRows } from "./rows.js";

/** @import { Draft } from "../draft.js" */
/** @import { Form, Notation, Row, Side, Term } from "./rows.js" */

/** @type {WeakMap<Draft, Map<string, Bench>>} */
const benches = new WeakMap();

/** @type {(draft: Draft, place: (string | number)[], form: Form) => Bench} */
export function benchFor(draft, place, form) {
  const all = benches.get(draft) ?? new Map();
  const bench = all.get(String(place)) ?? new Bench(draft, place, form);
  benches.set(draft, all.set(String(place), bench));
  bench.catchUp();
  return bench;
}

export class Bench {
  /** @type {Row[]} */
  rows = [];
  index = 0;
  /** @type {Term | undefined} The last to change. */
  fresh;
  allEffects = false;
  /** @type {string | undefined} */
  #text;

  /**
   * @param {Draft} draft
   * @param {(string | number)[]} place
   * @param {Form} form
   */
  constructor(draft, place, form) {
    this.draft = draft;
    this.place = place;
    this.form = form;
    /** @type {Notation} */
    this.notation = draft.maker.notation;
  }

  get row() {
    return this.rows[this.index];
  }

  /** After an undo, or a change from somewhere else. */
  catchUp() {
    const text = this.draft.get(this.place) ?? "";
    if (text === this.#text) return;
    [this.#text, this.rows, this.fresh] = [text, readRows(this.notation, this.form, text), undefined];
    this.index = Math.min(this.index, this.rows.length - 1);
  }

  /** @type {(side: Side, term: Term, value: number | string | undefined) => void} Undefined or 0 takes it off. */
  set(side, term, value) {
    const clashing = [...(this.row.sides[side]?.keys() ?? [])].filter(
      ({ target }) => value && target && term.target && target !== term.target,
    );
    if (clashing.length > 0 && this.form === "rows") {
      // It needs a target of its own, so it starts an action of its own at the same cost.
      this.index =
        this.rows.push({ sides: { costs: new Map(this.row.sides.costs), effects: new Map() } }) - 1;
    }
    const chips = this.row.sides[side];
    for (const other of clashing) chips?.delete(other);
    if (value === undefined || value === 0) chips?.delete(term);
    else chips?.set(term, value);
    [this.fresh, this.row.unread] = [term, undefined];
    this.#save();
  }

  /** @param {"action" | "lasting"} form */
  addRow(form) {
    this.open(this.rows.push(blankRow(form)) - 1);
  }

  removeRow() {
    this.rows.splice(this.index, 1);
    this.index = Math.min(this.index, this.rows.length - 1);
    this.#save();
  }

  /** @param {number} index */
  open(index) {
    const wanted = this.rows[index];
    this.rows = this.rows.filter((row) => row === wanted || isWhole(row));
    [this.index, this.fresh] = [this.rows.indexOf(wanted), undefined];
    this.draft.redraw();
  }

  /** A fair action, made at random. */
  surprise() {
    const { costs, effects } = this.notation;
    const some = (/** @type {Term[]} */ terms) => {
      const picked = [0, 1].map(() => terms[Math.floor(Math.random() * terms.length)]);
      return new Map(
        picked.map((term) => [term, term.holds === "number" ? Math.ceil(Math.random() * 2) : 1]),
      );
    };
    const aimed = effects.filter(({ target }) => target === effects[0].target);
    /** @type {Row} */
    let row;
    do row = { sides: { costs: some(costs), effects: some(aimed) } };
    while (unfairness(this.notation, row) !== 0);
    [this.rows[this.index], this.fresh] = [row, undefined];
    this.#save();
  }

  #save() {
    const { draft, place } = this;
    const text = writeRows(this.notation, this.rows);
    const required = draft.fieldAt(place)?.required;
    if (text !== this.#text && (text || !required)) {
      this.#text = text;
      if (text) draft.set(place, text);
      else draft.remove(place);
    }
    this.draft.redraw();
  }
}
