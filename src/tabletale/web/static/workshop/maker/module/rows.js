/** A `cost: effect` notation as rows of chips: reading it, writing it, and weighing it. It knows no game. */

/**
 * As engine/maker_notation.py sends them.
 * @typedef {object} Term
 * @property {string} label
 * @property {string} art
 * @property {string} hint
 * @property {string} written
 * @property {string} says
 * @property {number} worth
 * @property {"number" | "nothing" | "words" | "link"} holds
 * @property {string} among
 * @property {string} target
 * @property {boolean} alone
 */
/** @typedef {"costs" | "effects" | "lasting"} Side */
/** @typedef {Record<Side, Term[]> & {first: string[], largest: number, lent_in: string[], fair: [number, number]}} Notation */
/** @typedef {Map<Term, number | string>} Chips A term that holds nothing counts as 1. */
/** @typedef {{sides: Partial<Record<Side, Chips>>, unread?: string}} Row What cannot be read is kept as it is. */
/** @typedef {"cost" | "effect" | "action" | "rows"} Form What a field may hold. */

const VALUES = { number: "([0-9]*)", nothing: "()", words: '([^"”]*)', link: "([\\p{L}\\p{N}_-]+)" };
const ROW = /(?:"[^"\n]*"|“[^”\n]*”|[^.\n]|\.(?=\S))+/g;
const FILLER = /^(?:[\s,]|\b(?:and|free)\b)+/i;

/**
 * @param {Notation} notation
 * @param {Form} form
 * @param {string} text
 * @returns {Row[]}
 */
export function readRows(notation, form, text) {
  const rows = (text.match(ROW) ?? []).filter((row) => row.trim()).map((row) => readRow(notation, form, row));
  return rows.length > 0 ? rows : [blankRow(form)];
}

/** @type {(form: Form | "lasting") => Row} */
export function blankRow(form) {
  return { sides: Object.fromEntries(sidesOf(form).map((side) => [side, new Map()])) };
}

/** @type {(form: Form | "lasting") => Side[]} */
function sidesOf(form) {
  if (form === "action" || form === "rows") return ["costs", "effects"];
  return [form === "cost" ? "costs" : form === "effect" ? "effects" : "lasting"];
}

/** @type {(notation: Notation, form: Form, text: string) => Row} */
function readRow(notation, form, text) {
  const colon = text.indexOf(":");
  const sides = sidesOf(form === "rows" && colon < 0 ? "lasting" : form);
  const parts = sides.length > 1 ? [text.slice(0, Math.max(colon, 0)), text.slice(colon + 1)] : [text];
  const chips = sides.map((side, index) => readChips(notation[side], parts[index]));
  if (!chips.every(Boolean)) return { ...blankRow(form), unread: text.trim() };
  return { sides: Object.fromEntries(sides.map((side, index) => [side, chips[index]])) };
}

/** @type {(terms: Term[], text: string) => Chips | undefined} */
function readChips(terms, text) {
  /** @type {Chips} */
  const chips = new Map();
  for (let rest = text.replace(FILLER, ""); rest; rest = rest.replace(FILLER, "")) {
    const matches = terms.flatMap((term) =>
      [term.written, term.says].flatMap((wording) => {
        const match = patternOf(term, wording).exec(rest);
        return match ? [{ term, length: match[0].length, value: match[1] }] : [];
      }),
    );
    const [longest] = matches.sort((one, other) => other.length - one.length);
    if (!longest) return undefined;
    const { term, length, value } = longest;
    chips.set(term, term.holds === "words" || term.holds === "link" ? value : Number(value || 1));
    rest = rest.slice(length);
  }
  return chips;
}

/** @type {(term: Term, wording: string) => RegExp} */
function patternOf(term, wording) {
  const [before, after = ""] = wording
    .split("{}")
    .map((part) => part.replace(/[+[\]]/g, "\\$&").replace(/ /g, "\\s+"));
  return new RegExp(`^${before}${VALUES[term.holds]}${after}(?![\\w-])`, "iu");
}

/** @type {(notation: Notation, row: Row, side: Side) => [Term, number | string][]} In the card's order. */
export function chipsOf(notation, row, side) {
  return notation[side].flatMap((term) => {
    const value = row.sides[side]?.get(term);
    return value ? [/** @type {[Term, number | string]} */ ([term, value])] : [];
  });
}

/**
 * Whether the game could read it. An action needs an effect that does something.
 * @param {Row} row
 */
export function isWhole({ sides, unread }) {
  const chips = sides.effects ?? sides.lasting ?? sides.costs ?? [];
  return Boolean(unread) || [...chips].some(([term, value]) => term.alone && value);
}

/** @type {(notation: Notation, rows: Row[]) => string} Rows that are not whole are left out. */
export function writeRows(notation, rows) {
  const write = (/** @type {Row} */ row, /** @type {Side} */ side) =>
    chipsOf(notation, row, side)
      .map(([{ written }, value]) =>
        written.replace("{}", () => (side === "costs" && value === 1 ? "" : String(value))),
      )
      .join(side === "effects" ? ", " : " ");
  const line = (/** @type {Row} */ row) =>
    row.unread ?? /** @type {Side[]} */ (Object.keys(row.sides)).map((side) => write(row, side)).join(": ");
  const lines = rows.filter(isWhole).map(line);
  return lines.length > 1 ? `${lines.join("\n")}\n` : (lines[0] ?? "");
}

/** @type {(row: Row) => number} By how much its effects outweigh its costs. */
export function tilt({ sides }) {
  const weigh = (/** @type {Chips | undefined} */ chips) =>
    [...(chips ?? [])].reduce(
      (sum, [{ worth }, value]) => sum + worth * (typeof value === "number" ? value : 1),
      0,
    );
  return weigh(sides.effects) - weigh(sides.costs);
}

/** @type {(notation: Notation, row: Row) => number} 0 when it is fair, and above that when it is too good. */
export function unfairness({ fair: [least, most] }, row) {
  return Math.max(0, tilt(row) - most) + Math.min(0, tilt(row) - least);
}

/**
 * The two single steps that bring a row nearest to level: more of a cost, or else more of an effect or less of a cost.
 * @param {Notation} notation
 * @param {Row} row
 * @returns {{side: Side, term: Term, by: number}[]}
 */
export function fixesFor(notation, row) {
  const tooGood = unfairness(notation, row) > 0;
  const held = (/** @type {Side} */ side) => chipsOf(notation, row, side).map(([term]) => term);
  /** @type {(side: Side, terms: Term[], by: number) => {side: Side, term: Term, by: number}[]} */
  const steps = (side, terms, by) => terms.map((term) => ({ side, term, by }));
  const all = tooGood
    ? steps("costs", notation.costs, 1)
    : [...steps("effects", held("effects"), 1), ...steps("costs", held("costs"), -1)];
  const possible = all.filter(({ side, term, by }) => {
    const most = term.holds === "number" ? notation.largest : 1;
    return Number(row.sides[side]?.get(term) ?? 0) + by <= most;
  });
  // Twice one cost may be more than a player ever has, so a new kind comes first.
  const left = (/** @type {(typeof all)[0]} */ { term }) =>
    Math.abs(Math.abs(tilt(row)) - term.worth) +
    (tooGood && held("costs").includes(term) ? notation.largest : 0);
  return possible.sort((one, other) => left(one) - left(other)).slice(0, 2);
}
