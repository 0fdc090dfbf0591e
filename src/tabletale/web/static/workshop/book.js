/** The Book tab: a book as a graph, beside the page that is chosen in it. */

import { art } from "../lib/art.js";
import { el, find, icon } from "../lib/dom.js";
import { matches, plural } from "../lib/text.js";
import { tiles } from "../panels/controls.js";
import { row } from "../widgets/parts/pickable.js";
import { Graph } from "./graph.js";
import { editButton, searchBox } from "./parts.js";
import { playFromHere } from "./playtest.js";

/** @import { GraphNode } from "./layout.js" */
/** @import { Workspace } from "./workspace.js" */
/**
 * @typedef {object} BookState
 * @property {string} [id] Of the book, in a pack of several.
 * @property {string} [page]
 * @property {"search" | "endings" | "unreachable"} [list] Shown in place of the page.
 * @property {string} [query]
 * @property {number} [limit] How much of the list is shown.
 */

const MOST_LISTED = 30;

/** @param {Workspace} workspace */
export function bookTab(workspace) {
  const { books, starts } = workspace.preview;
  const state = stateOf(workspace);
  const book = books.find(({ id }) => id === state.id) ?? books[0];
  workspace.state.graph ??= new Graph((node) => turnTo(workspace, node));
  /** @type {Graph} */
  const graph = workspace.state.graph;
  graph.show(book.pages, starts, state.page);

  const lists = pageLists(graph, state.query ?? "");
  const showList = (/** @type {BookState} */ changes) =>
    workspace.update(state, { ...changes, limit: MOST_LISTED });
  /** @type {(list: "endings" | "unreachable", sign: "flag" | "warning") => HTMLElement | false} */
  const listButton = (list, sign) =>
    lists[list].nodes.length > 0 &&
    el(
      "button",
      { class: "btn", "data-key": list, onclick: () => showList({ list }) },
      icon(sign),
      lists[list].title,
    );
  const options = books.map(({ id, title }) => ({ value: id, label: title }));
  const onchange = (/** @type {string} */ id) => workspace.update(state, { id });
  return el(
    "div",
    { class: "stack" },
    books.length > 1 && tiles({ label: "Book", options, value: book.id, onchange, look: "chips" }),
    el(
      "div",
      { class: "spread" },
      el(
        "div",
        { class: "tab-tools" },
        el("h3", { class: "blank-label grow" }, plural(book.pages.length, "# page", "# pages")),
        listButton("endings", "flag"),
        listButton("unreachable", "warning"),
      ),
      searchBox("Find a page", state.query ?? "", (query) =>
        showList({ query, list: query.trim() ? "search" : undefined }),
      ),
      graph.element,
      el(
        "div",
        { class: "book-side", tabindex: -1 },
        state.list ? pageList(workspace, lists[state.list]) : openPage(workspace, graph.chosen),
      ),
    ),
  );
}

/** @param {Workspace} workspace */
export function revealChosenPage(workspace) {
  workspace.state.graph?.reveal();
}

/**
 * @param {Workspace} workspace
 * @returns {BookState}
 */
function stateOf({ state }) {
  state.book ??= {};
  return state.book;
}

/**
 * @param {Workspace} workspace
 * @param {GraphNode} node
 */
function turnTo(workspace, node) {
  const side = find(".book-side", workspace.element);
  // The link that was followed is about to go, and the new page is read from its top.
  if (side.matches(":focus-within")) side.focus({ preventScroll: true });
  side.scrollTop = 0;
  workspace.update(stateOf(workspace), { page: node.page.id, list: undefined });
}

/**
 * @param {Graph} graph
 * @param {string} query
 */
function pageLists({ nodes }, query) {
  const searched = query.trim() ? nodes : [];
  const byName = searched.filter(({ name, page }) => matches(query, name, page.id));
  const found = [...new Set([...byName, ...searched.filter(({ page }) => matches(query, page.text))])];
  const endings = nodes.filter(({ page }) => !page.links?.length);
  const unreachable = nodes.filter((node) => node.unreachable);
  return {
    search: { title: plural(found.length, "# page found", "# pages found"), nodes: found },
    endings: { title: plural(endings.length, "# ending", "# endings"), nodes: endings },
    unreachable: { title: `${unreachable.length} that nothing leads to`, nodes: unreachable },
  };
}

/**
 * @param {Workspace} workspace
 * @param {{title: string, nodes: GraphNode[]}} list
 */
function pageList(workspace, { title, nodes }) {
  const state = stateOf(workspace);
  const { limit = MOST_LISTED } = state;
  const onclick = () => workspace.update(state, { limit: limit * 4 });
  return [
    el("h3", { class: "blank-label" }, title),
    nodes.slice(0, limit).map((node) => pageLink(workspace, node)),
    nodes.length > limit && el("button", { class: "btn", onclick }, "More"),
  ];
}

/**
 * @param {Workspace} workspace
 * @param {GraphNode | undefined} node None for a link to a page that is missing.
 * @param {string} [words]
 * @param {string} [terms] When the link may be taken, and what it changes.
 */
function pageLink(workspace, node, words, terms) {
  if (!node) return el("p", { class: "way" }, words);
  const notes = [terms, words && node.name].map((note) => note && el("small", null, note));
  const content = el("span", { class: "grow" }, words || node.name, notes);
  return el("button", { class: "way", onclick: () => turnTo(workspace, node) }, content, icon("arrow"));
}

/**
 * @param {Workspace} workspace
 * @param {GraphNode} node
 */
function openPage(workspace, { name, page, from, to }) {
  const { picture, before = [], after = [], ask, links = [] } = page;
  const target = (/** @type {string} */ id) => to.find((next) => next.page.id === id);
  return [
    el("h3", { class: "blank-label" }, name),
    el(
      "div",
      { class: "row" },
      playFromHere(workspace, page.id),
      editButton(workspace, workspace.spotOf(page.id, "pages")),
    ),
    picture && art(picture),
    before.map((line) => row(line, null)),
    page.text.split(/\n+/).map((paragraph) => el("p", { class: "story" }, paragraph)),
    after.map((line) => row(line, null)),
    el("h4", { class: "label" }, links.length ? ask || "Leads to" : "The end"),
    links.map((link) => pageLink(workspace, target(link.to), link.text, link.note)),
    from.length > 0 && el("h4", { class: "label" }, "Reached from"),
    from.slice(0, MOST_LISTED).map((earlier) => pageLink(workspace, earlier)),
  ];
}
