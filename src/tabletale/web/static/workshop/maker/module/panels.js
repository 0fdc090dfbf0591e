/** The parts of the module maker: a row's rule in words, its two panels of chips, and the see-saw. */

import { art } from "../../../lib/art.js";
import { el, icon } from "../../../lib/dom.js";
import { chipsOf, fixesFor, isWhole, tilt, unfairness } from "./rows.js";

/** @import { Child, FieldEvent } from "../../../lib/dom.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Row, Side, Term } from "./rows.js" */

const HEADINGS = {
  costs: "What does it cost?",
  effects: "What does it do?",
  lasting: "What does it always give?",
};
const INVITATIONS = {
  costs: "Tap a cost below",
  effects: "Tap something for it to do",
  lasting: "Tap a gift below",
};
const STEEPEST_DEGREES = 10;
/** Beyond this much unfairness, one more step is not enough. */
const FAR = 3;

/**
 * As the card will word it, with the term that just changed marked.
 * @type {(bench: Bench, row: Row) => Child}
 */
export function rule(bench, row) {
  if (row.unread) return el("s", null, row.unread);
  const words = (/** @type {Side} */ side) =>
    chipsOf(bench.notation, row, side).map(([term, value], index) => {
      const said = term.says.replace("{}", () =>
        term.holds === "link" ? `${value}`.replaceAll("-", " ") : `${value}`,
      );
      return [index > 0 && ", ", term === bench.fresh && row === bench.row ? el("mark", null, said) : said];
    });
  const [costs, gives] = [words("costs"), [...words("effects"), ...words("lasting")]];
  if (!row.sides.effects) return [costs, gives, isWhole(row) ? "." : "Nothing."];
  const ending = isWhole(row) ? "." : row.sides.costs || gives.length > 0 ? "…" : "Nothing.";
  return [row.sides.costs && el("b", null, costs.length > 0 ? costs : "free", ": "), gives, ending];
}

/** @param {Bench} bench */
export function panels(bench) {
  const sides = /** @type {Side[]} */ (Object.keys(bench.row.sides));
  return el(
    "div",
    { class: "module-panels" },
    sides.map((side, index) => [
      index > 0 && el("span", { class: "leads-to" }, icon("arrow")),
      panel(bench, side),
    ]),
  );
}

/** @type {(bench: Bench, side: Side) => Child} */
function panel(bench, side) {
  const { notation, row, allEffects } = bench;
  const chips = row.sides[side] ?? new Map();
  const terms = notation[side];
  const first = notation.first.flatMap((label) => terms.filter((term) => term.label === label));
  const rest = allEffects ? terms.filter((term) => !first.includes(term)) : [];
  const fold = () => {
    bench.allEffects = !allEffects;
    bench.draft.redraw();
  };
  const chip = (/** @type {Term} */ term) =>
    el(
      "button",
      {
        class: "module-chip",
        "data-key": term.label,
        title: term.hint,
        "aria-pressed": chips.has(term),
        onclick: () => bench.set(side, term, chips.has(term) ? undefined : firstValue(bench, term)),
      },
      art(term.art),
      term.label,
      chips.has(term) && el("span", { class: "ticked" }, icon("check")),
    );
  const wanting = side === "costs" ? chips.size < 3 : !isWhole(row);
  return el(
    "section",
    { class: ["module-panel paper", `for-${side}`], "data-key": side, "aria-label": HEADINGS[side] },
    el("h2", null, HEADINGS[side]),
    el(
      "div",
      { class: "module-well" },
      [...chips].map(([term, value]) => held(bench, side, term, value)),
      wanting && el("p", { class: "invitation" }, icon("plus"), INVITATIONS[side]),
    ),
    el(
      "div",
      { class: "module-chips" },
      (side === "effects" ? [...first, ...rest] : terms).map(chip),
      side === "effects" &&
        el(
          "button",
          { class: "module-chip", "data-key": "fold", "aria-expanded": allEffects, onclick: fold },
          icon(allEffects ? "minus" : "plus"),
          allEffects ? "Fewer" : "More",
        ),
    ),
  );
}

/** @type {(bench: Bench, term: Term) => number | string} */
function firstValue({ draft }, { holds, among }) {
  if (holds === "link") return Object.keys(draft.get([among]) ?? {})[0] ?? "";
  return holds === "words" ? "do a little dance" : 1;
}

/** @type {(bench: Bench, side: Side, term: Term, value: number | string) => Child} */
function held(bench, side, term, value) {
  const { label, holds, among } = term;
  /** @type {(name: string, picture: "plus" | "minus" | "close", to?: number) => Child} */
  const button = (name, picture, to) => {
    const allowed = (to ?? 0) <= bench.notation.largest;
    const onclick = () => allowed && bench.set(side, term, to);
    return el(
      "button",
      { class: "btn", "aria-label": name, "aria-disabled": !allowed, onclick },
      icon(picture),
    );
  };
  // Quotes would end the words early, so they become apostrophes.
  const oninput = (/** @type {FieldEvent} */ { currentTarget }) =>
    bench.set(side, term, currentTarget.value.replace(/["“”]/g, "’"));
  const option = (/** @type {string} */ key) =>
    el("option", { value: key, selected: key === value }, bench.draft.nameOf([among, key]));
  return el(
    "div",
    { class: ["module-term", term === bench.fresh && "is-fresh"], "data-key": label },
    art(term.art),
    el("span", { class: "grow" }, el("h3", null, label), el("small", null, term.hint)),
    holds === "words" && el("input", { "aria-label": label, value, maxlength: 80, oninput }),
    holds === "link" &&
      el("select", { "aria-label": label, oninput }, Object.keys(bench.draft.get([among]) ?? {}).map(option)),
    holds === "number"
      ? [
          button(`${label}: one less`, "minus", Number(value) - 1),
          el("b", { class: "amount" }, value),
          button(`${label}: one more`, "plus", Number(value) + 1),
        ]
      : button(`Take ${label} off`, "close"),
  );
}

/** @param {Bench} bench */
export function seeSaw(bench) {
  const { notation, row } = bench;
  if (!row.sides.costs || !row.sides.effects) return null;
  const off = isWhole(row) && !row.unread ? unfairness(notation, row) : undefined;
  const [verdict, advice] = verdictOn(off);
  const lean = off === 0 ? 0 : Math.min(Math.max(3 * tilt(row), -STEEPEST_DEGREES), STEEPEST_DEGREES);
  const load = (/** @type {Side} */ side) =>
    el(
      "span",
      { class: `for-${side}` },
      chipsOf(notation, row, side).map(([term]) => art(term.art)),
    );
  const fix = (/** @type {ReturnType<typeof fixesFor>[0]} */ { side, term, by }) => {
    const onclick = () => bench.set(side, term, Number(row.sides[side]?.get(term) ?? 0) + by);
    const wordings = term.holds === "number" ? ["Add 1 {}", "1 less {}"] : ["Add “{}”", "No “{}”"];
    const label = wordings[by > 0 ? 0 : 1].replace("{}", term.label);
    return el("button", { class: "module-chip", onclick }, art(term.art), label);
  };
  return el(
    "section",
    { class: "module-fairness paper" },
    el(
      "div",
      { class: "see-saw", "aria-hidden": true },
      el("div", { class: "plank", style: { rotate: `${lean}deg` } }, load("costs"), load("effects")),
    ),
    el(
      "div",
      { class: "verdict", role: "status" },
      el("p", { class: "label" }, "Is it fair?"),
      el("h2", null, verdict),
      el("p", null, advice),
    ),
    off ? fixesFor(notation, row).map(fix) : null,
    !off && el("button", { class: "module-chip", onclick: () => bench.surprise() }, art("🎲"), "Surprise me"),
  );
}

/** @param {number | undefined} off */
function verdictOn(off) {
  if (off === undefined) return ["Not yet", "It does nothing so far. Tap something for it to do."];
  if (off === 0) return ["Just right", "It is about as strong as the modules in the box."];
  if (off > FAR) return ["Far too good", "It would take a few more costs. Or keep it. It’s your game!"];
  if (off > 0) return ["A little too good", "One more cost would level it. Or keep it. It’s your game!"];
  return ["It costs too much", "Let it do more, or cost less. Or keep it. It’s your game!"];
}
