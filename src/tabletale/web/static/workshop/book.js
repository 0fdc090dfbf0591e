/** A book as a graph, beside the page that is chosen in it. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { redraw, tiles } from "../panels/controls.js";
import { row } from "../widgets/parts/things.js";
import { graph } from "./graph.js";
import { layOut } from "./layout.js";
import { changeIt, finder } from "./parts.js";
import { playFromHere } from "./playtest.js";
import { counted, matches } from "./words.js";

/** @import { Bench } from "./bench.js" */
/** @import { Stop } from "./layout.js" */
/** @import { Book } from "./types.js" */

const MOST_LISTED = 30;

/** @param {Bench} bench */
export function bookTab(bench) {
  const { books } = bench.proofs;
  const shown = el("div");
  const open = (/** @type {number} */ place) => redraw(shown, spread(bench, books[place]));
  const options = books.map(({ title }, value) => ({ value, label: title }));
  open(0);
  const choice =
    books.length > 1 && tiles({ label: "Book", options, value: 0, onchange: open, look: "chips" });
  return el("div", { class: "stack" }, choice, shown);
}

/**
 * @param {Bench} bench
 * @param {Book} book
 */
function spread(bench, { pages }) {
  const layout = layOut(pages);
  const all = [...layout.stops.values()];
  const named = new Map(bench.proofs.starts.map(({ id, name }) => [id, name]));
  const nameOf = (/** @type {Stop} */ { page }) => named.get(page.id) ?? (page.title || page.id);
  const side = el("div", { class: "book-side", tabindex: -1 });
  const chart = graph(layout, nameOf, turnTo);

  /** @param {Stop} stop */
  function turnTo(stop) {
    const followed = side.matches(":focus-within");
    bench.memory.page = stop.page.id;
    chart.mark(stop);
    redraw(side, openPage(bench, stop, nameOf(stop), way));
    side.scrollTop = 0;
    if (followed) side.focus({ preventScroll: true });
  }

  /**
   * @param {Stop | undefined} stop
   * @param {string} [words]
   */
  function way(stop, words) {
    if (!stop) return el("p", { class: "way" }, words);
    const content = el(
      "span",
      { class: "grow" },
      words || nameOf(stop),
      words && el("small", null, nameOf(stop)),
    );
    return el("button", { class: "way", onclick: () => turnTo(stop) }, content, icon("arrow"));
  }

  const list = (/** @type {string} */ title, /** @type {Stop[]} */ some, most = MOST_LISTED) => {
    const more = { class: "btn", onclick: () => list(title, some, most * 4) };
    const ways = some.slice(0, most).map((stop) => way(stop));
    redraw(
      side,
      el("h3", { class: "blank-label" }, title),
      ways,
      some.length > most && el("button", more, "More"),
    );
  };
  const current = () => layout.stops.get(bench.memory.page) ?? all[0];
  const search = (/** @type {string} */ typed) => {
    if (!typed.trim()) return turnTo(current());
    const byName = all.filter((stop) => matches(typed, nameOf(stop), stop.page.id));
    const found = [...new Set([...byName, ...all.filter(({ page }) => matches(typed, page.text))])];
    list(`${counted(found.length, "page")} found`, found);
  };
  const group = (
    /** @type {"flag" | "warning"} */ sign,
    /** @type {string} */ title,
    /** @type {Stop[]} */ some,
  ) => some.length > 0 && el("button", { class: "btn", onclick: () => list(title, some) }, icon(sign), title);
  const endings = all.filter(({ page }) => !page.links?.length);
  const lost = all.filter((stop) => stop.lost);

  // It can scroll to the page only once it is on the screen.
  queueMicrotask(() => turnTo(current()));
  return el(
    "div",
    { class: "spread" },
    el(
      "div",
      { class: "tab-tools" },
      el("h3", { class: "blank-label grow" }, counted(all.length, "page")),
      group("flag", counted(endings.length, "ending"), endings),
      group("warning", `${lost.length} that nothing leads to`, lost),
    ),
    finder("Find a page", "", search),
    chart.element,
    side,
  );
}

/**
 * @param {Bench} bench
 * @param {Stop} stop
 * @param {string} name
 * @param {(stop: Stop | undefined, words?: string) => HTMLElement} way
 */
function openPage(bench, { page, from, to }, name, way) {
  const { picture, before = [], after = [], ask, links = [] } = page;
  return [
    el("h3", { class: "blank-label" }, name),
    el(
      "div",
      { class: "row" },
      playFromHere(bench, page.id),
      changeIt(bench, bench.spotOf(page.id, "pages")),
    ),
    picture && art(picture),
    before.map((line) => row(line, null)),
    page.text.split(/\n+/).map((paragraph) => el("p", { class: "story" }, paragraph)),
    after.map((line) => row(line, null)),
    el("h4", { class: "label" }, links.length ? ask || "Leads to" : "The end"),
    links.map((link) =>
      way(
        to.find((next) => next.page.id === link.to),
        link.text,
      ),
    ),
    from.length > 0 && el("h4", { class: "label" }, "Reached from"),
    from.slice(0, MOST_LISTED).map((earlier) => way(earlier)),
  ];
}
