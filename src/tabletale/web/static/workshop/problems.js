/** Everything that is wrong with a pack, at once, each with the way to it. */

import { el, icon } from "../lib/dom.js";
import { capitalize, plural } from "../lib/text.js";
import { asHost } from "../panels/network.js";
import { inPlainWords } from "./maker/notes.js";
import { emptyState } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Workspace } from "./workspace.js" */
/** @import { Note, PlacedProblem, Problem } from "./types.js" */

/** @param {Workspace} workspace */
export function problemsTab(workspace) {
  const { problems, notes, source, errors, warnings } = workspace.pack;
  const { draft } = workspace;
  const items = (/** @type {Problem["severity"]} */ severity) =>
    draft
      ? draft.problems
          .filter(({ warning }) => warning === (severity === "warning"))
          .map((problem) => placedItem(workspace, draft, problem))
      : problems.filter((one) => one.severity === severity).map((one) => problemItem(workspace, one));
  const dismiss = async () => {
    await asHost("DELETE", `${workspace.path}/notes`);
    await workspace.reload();
  };
  const unshown = errors + warnings - problems.length - notes.length;
  return el(
    "div",
    { class: "problems" },
    errors === 0 && allClear(workspace),
    section("To fix before it can be played", items("error")),
    section(
      `From reading ${source}`,
      byPlace(notes).map((place) => noteItem(workspace, place)),
      el("button", { class: "btn", onclick: () => workspace.attempt(dismiss) }, icon("check"), "Seen these"),
    ),
    section("Worth a look", items("warning")),
    unshown > 0 &&
      el(
        "p",
        { class: "story" },
        plural(unshown, "And # more thing, once these are done.", "And # more things, once these are done."),
      ),
  );
}

/** @param {Workspace} workspace */
function allClear({ pack }) {
  const count = (/** @type {[string, number]} */ [kind, number]) =>
    el("li", { class: "tag" }, `${kind.replaceAll("_", " ")} `, el("b", null, number));
  const counts = el("ul", { class: "tags" }, Object.entries(pack.counts).map(count));
  if (pack.warnings === 0) return emptyState("🎉", "Nothing to fix", counts);
  return el(
    "p",
    { class: "made" },
    el("b", null, pack.playable ? "It plays as it is." : "It works as it is."),
    " Look through these when you have a moment.",
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {Child} [tool]
 */
function section(title, items, tool) {
  const head = el("div", { class: "row apart" }, el("h3", { class: "blank-label" }, title), tool);
  return (
    items.length > 0 &&
    el("section", { class: "stack", "data-key": title }, head, el("ul", { class: "slips" }, items))
  );
}

/**
 * @param {Workspace} workspace
 * @param {Problem} problem
 */
function problemItem(workspace, { severity, path, file, line, message, excerpt }) {
  const content = itemContent(`${file}, line ${line}`, [message], line, excerpt);
  const look = ["slip", `is-${severity}`];
  const item = path
    ? el("button", { class: look, onclick: () => workspace.editAt({ path, line }) }, content, icon("pencil"))
    : el("div", { class: look }, content);
  return el("li", null, item);
}

/**
 * One that belongs to no card, such as a misspelt key, is found by its line in the Files tab.
 * @param {Workspace} workspace
 * @param {import("./maker/draft.js").Draft} draft
 * @param {PlacedProblem} problem
 */
function placedItem(workspace, draft, problem) {
  const written = workspace.pack.problems.find(({ message }) => message === problem.message);
  if (written && !draft.shapeAt(problem.place)) return problemItem(workspace, written);
  const steps = problem.place.map((_, depth) => problem.place.slice(0, depth + 1));
  const names = steps
    .filter((place) => draft.entryAt(place) || place.length === steps.length)
    .map((place) => draft.nameOf(place));
  const content = itemContent(names.join(" › "), [inPlainWords(draft, problem)], 0, "");
  const look = ["slip", problem.warning ? "is-warning" : "is-error"];
  return el(
    "li",
    null,
    el("button", { class: look, onclick: () => workspace.open(problem.place) }, content, icon("arrow")),
  );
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
 * @param {Workspace} workspace
 * @param {[string, Note[]]} place
 */
function noteItem(workspace, [where, notes]) {
  const [{ line, excerpt, passage: page }] = notes;
  const messages = notes.map(({ message }) => message);
  const content = itemContent(capitalize(where), messages, line, excerpt);
  const item =
    page && workspace.draft?.get(["pages", page])
      ? el(
          "button",
          { class: "slip", onclick: () => workspace.open(["pages", page]) },
          content,
          icon("arrow"),
        )
      : el("div", { class: "slip" }, content);
  return el("li", null, item);
}

/**
 * @param {string} where
 * @param {string[]} messages
 * @param {number} line
 * @param {string} excerpt
 */
function itemContent(where, messages, line, excerpt) {
  return [
    el("b", { class: "slip-place" }, where),
    messages.map((message) => el("span", null, message)),
    excerpt && el("code", { class: "excerpt" }, el("i", null, line), el("span", null, excerpt)),
  ];
}
