/** Everything that is wrong with a pack, at once, each with the line that it is about. */

import { el, icon } from "../lib/dom.js";
import { asHost } from "../panels/network.js";
import { placard } from "./parts.js";
import { capital, counted } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Note, Problem } from "./types.js" */

/** @param {Bench} bench */
export function problemsTab(bench) {
  const { problems, notes, source, errors, warnings } = bench.pack;
  const slips = (/** @type {Problem["severity"]} */ severity) =>
    problems.filter((problem) => problem.severity === severity).map((problem) => problemSlip(bench, problem));
  const dismiss = async () => {
    await asHost("DELETE", `${bench.path}/notes`);
    await bench.reload();
  };
  const unshown = errors + warnings - problems.length - notes.length;
  return el(
    "div",
    { class: "problems" },
    errors === 0 && allClear(bench),
    pile("To mend before it can be played", slips("error")),
    pile(
      `From reading ${source}`,
      byPlace(notes).map((place) => noteSlip(bench, place)),
      el("button", { class: "btn", onclick: () => bench.attempt(dismiss) }, icon("check"), "Seen these"),
    ),
    pile("Worth a look", slips("warning")),
    unshown > 0 && el("p", { class: "story" }, `And ${counted(unshown, "more thing")}, once these are done.`),
  );
}

/** @param {Bench} bench */
function allClear({ pack }) {
  const count = (/** @type {[string, number]} */ [kind, number]) =>
    el("li", { class: "tag" }, `${kind.replaceAll("_", " ")} `, el("b", null, number));
  const counts = el("ul", { class: "tags" }, Object.entries(pack.counts).map(count));
  if (pack.warnings === 0) return placard("🎉", "Nothing to mend", counts);
  return el(
    "p",
    { class: "made" },
    el("b", null, pack.playable ? "It plays as it is." : "It works as it is."),
    " Look through these when you have a moment.",
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} slips
 * @param {Child} [tool]
 */
function pile(title, slips, tool) {
  const head = el("div", { class: "row apart" }, el("h3", { class: "blank-label" }, title), tool);
  return slips.length > 0 && el("section", { class: "stack" }, head, el("ul", { class: "slips" }, slips));
}

/**
 * @param {Bench} bench
 * @param {Problem} problem
 */
function problemSlip(bench, { severity, path, file, line, message, excerpt }) {
  const content = slipContent(`${file}, line ${line}`, [message], line, excerpt);
  const look = ["slip", `is-${severity}`];
  const slip = path
    ? el("button", { class: look, onclick: () => bench.edit({ path, line }) }, content, icon("pencil"))
    : el("div", { class: look }, content);
  return el("li", null, slip);
}

/** @param {Note[]} notes */
function byPlace(notes) {
  /** @type {Map<string, Note[]>} */
  const places = new Map();
  for (const note of notes) {
    const where = note.place || (note.line ? `line ${note.line}` : "the whole file");
    places.set(where, [...(places.get(where) ?? []), note]);
  }
  return [...places];
}

/**
 * One about a passage opens the book there.
 * @param {Bench} bench
 * @param {[string, Note[]]} place
 */
function noteSlip(bench, [where, notes]) {
  const [{ line, excerpt }] = notes;
  const messages = notes.map(({ message }) => message);
  const content = slipContent(capital(where), messages, line, excerpt);
  const page = where.match(/^passage “(.*)”$/)?.[1];
  const slip =
    page && bench.proofs.spots.pages?.[page]
      ? el("button", { class: "slip", onclick: () => bench.readAt(page) }, content, icon("arrow"))
      : el("div", { class: "slip" }, content);
  return el("li", null, slip);
}

/**
 * @param {string} where
 * @param {string[]} messages
 * @param {number} line
 * @param {string} excerpt
 */
function slipContent(where, messages, line, excerpt) {
  return [
    el("b", { class: "slip-place" }, where),
    messages.map((message) => el("span", null, message)),
    excerpt && el("code", { class: "excerpt" }, el("i", null, line), el("span", null, excerpt)),
  ];
}
