/** A book's pages as a graph that scrolls and zooms, with a minimap. It keeps its place when they change. */

import { el, icon, persistent, setStyle, svg } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { layOut } from "./layout.js";

/** @import { GraphNode } from "./layout.js" */
/** @import { Page, Start } from "./types.js" */

const [NODE_WIDTH, NODE_HEIGHT, COLUMN_WIDTH, ROW_HEIGHT, MARGIN] = [132, 46, 180, 58, 24];
/** Links that go back are a tangle in a longer book, so only the chosen page's are drawn. */
const MOST_WITH_BACK_LINKS = 150;
const ZOOMS = [0.3, 0.5, 0.75, 1];
const ICONS = /** @type {const} */ ({ lost: "warning", start: "play", ending: "flag", page: null });

export class Graph {
  /** @type {GraphNode[]} */
  nodes = [];

  #onpick;
  /** @type {Page[] | undefined} */
  #pages;
  /** @type {string | undefined} */
  #chosenId;
  /** @type {string | undefined} The page that was last scrolled to. */
  #revealedId;
  #width = 0;
  #height = 0;
  #zoom = 1;
  #chosenLinks = persistent(svg("g"));
  #window = persistent(svg("rect"));
  #sheet = el("div", { class: "graph-sheet" });
  #tools = el("div", { class: "row" });
  #view = el(
    "div",
    { class: "graph-view", onscroll: () => this.#moveWindow(), onpointermove: dragToScroll },
    this.#sheet,
  );
  element = persistent(el("div", { class: "graph" }, this.#view, this.#tools));

  /** @param {(node: GraphNode) => void} onpick */
  constructor(onpick) {
    this.#onpick = onpick;
    new ResizeObserver(() => this.#moveWindow()).observe(this.#view);
  }

  get chosen() {
    return this.nodes.find(({ page }) => page.id === this.#chosenId) ?? this.nodes[0];
  }

  /**
   * A long book is laid out and patched only when it is another list of pages.
   * @param {Page[]} pages
   * @param {Start[]} starts They have the pages' names.
   * @param {string | undefined} chosenId
   */
  show(pages, starts, chosenId) {
    // Off the page, it has lost its scrolling.
    if (!this.element.isConnected) this.#revealedId = undefined;
    this.#chosenId = chosenId;
    if (pages !== this.#pages) this.#drawPages(pages, starts);
    const { chosen } = this;
    for (const button of this.#sheet.querySelectorAll('[tabindex="0"]')) setChosen(button, false);
    setChosen(this.#sheet.querySelectorAll("button")[this.nodes.indexOf(chosen)], true);
    const [into, outOf] = [chosen.from.map((from) => [from, chosen]), chosen.to.map((to) => [chosen, to])];
    patch(this.#chosenLinks, linkPath("is-into", into), linkPath("is-out", outOf));
  }

  /** Scroll to the chosen page, once for each choice, so that a reader may scroll away. */
  reveal() {
    const { chosen } = this;
    if (chosen.page.id === this.#revealedId) return;
    const [[x, y], seen] = [positionOf(chosen), this.#visibleArea()];
    // Where it leads should be in sight too, if there is room.
    const width =
      NODE_WIDTH + (chosen.to.length && seen.width > NODE_WIDTH + COLUMN_WIDTH ? COLUMN_WIDTH : 0);
    const visible =
      x >= seen.x &&
      x + width <= seen.x + seen.width &&
      y >= seen.y &&
      y + NODE_HEIGHT <= seen.y + seen.height;
    if (!visible || this.#revealedId === undefined) this.#centreOn(x + width / 2, y + NODE_HEIGHT / 2);
    this.#revealedId = chosen.page.id;
  }

  /**
   * @param {Page[]} pages
   * @param {Start[]} starts
   */
  #drawPages(pages, starts) {
    const { nodes, columns, rows } = layOut(pages, new Map(starts.map(({ id, name }) => [id, name])));
    const width = (columns - 1) * COLUMN_WIDTH + NODE_WIDTH + 2 * MARGIN;
    const height = (rows - 1) * ROW_HEIGHT + NODE_HEIGHT + 2 * MARGIN;
    [this.#pages, this.nodes, this.#width, this.#height] = [pages, nodes, width, height];
    const links = nodes.flatMap((node) => node.to.map((next) => [node, next]));
    const onward = links.filter(([from, to]) => to.column > from.column);
    const back = links.filter(([from, to]) => to.column <= from.column);
    setStyle(this.#sheet, { width: `${width}px`, height: `${height}px` });
    patch(
      this.#sheet,
      svg(
        "svg",
        { width, height, "aria-hidden": true },
        nodes.length <= MOST_WITH_BACK_LINKS && linkPath("is-back", back),
        linkPath("is-onward", onward),
        this.#chosenLinks,
      ),
      nodes.map((node) => nodeButton(node, () => this.#onpick(node))),
    );
    patch(
      this.#tools,
      this.#minimap(),
      el(
        "button",
        { class: "btn", "aria-label": "Zoom out", onclick: () => this.#zoomBy(-1) },
        icon("minus"),
      ),
      el("button", { class: "btn", "aria-label": "Zoom in", onclick: () => this.#zoomBy(1) }, icon("plus")),
    );
  }

  #minimap() {
    const dots = (/** @type {string} */ kind) => {
      const positions = this.nodes.filter((node) => kindOf(node) === kind).map(positionOf);
      const d = positions.map(([x, y]) => `M${x + NODE_WIDTH / 2} ${y + NODE_HEIGHT / 2}h1`).join("");
      return svg("path", { class: `is-${kind}`, d });
    };
    const follow = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
      if (!event.buttons) return;
      const box = event.currentTarget.getBoundingClientRect();
      this.#centreOn(
        ((event.clientX - box.left) / box.width) * this.#width,
        ((event.clientY - box.top) / box.height) * this.#height,
      );
    };
    return svg(
      "svg",
      {
        class: "graph-overview",
        viewBox: `0 0 ${this.#width} ${this.#height}`,
        preserveAspectRatio: "none",
        "aria-hidden": true,
        onpointerdown: follow,
        onpointermove: follow,
      },
      ["page", "ending", "lost", "start"].map(dots),
      this.#window,
    );
  }

  /** In the sheet's own units. A sheet smaller than the view lies in its middle. */
  #visibleArea() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#view;
    const [width, height] = [clientWidth / this.#zoom, clientHeight / this.#zoom];
    const x = scrollLeft / this.#zoom - Math.max(0, width - this.#width) / 2;
    const y = scrollTop / this.#zoom - Math.max(0, height - this.#height) / 2;
    return { x, y, width, height };
  }

  #moveWindow() {
    for (const [name, value] of Object.entries(this.#visibleArea()))
      this.#window.setAttribute(name, `${value}`);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #centreOn(x, y) {
    const view = this.#view;
    view.scrollTo(x * this.#zoom - view.clientWidth / 2, y * this.#zoom - view.clientHeight / 2);
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    const seen = this.#visibleArea();
    this.#zoom = ZOOMS[ZOOMS.indexOf(this.#zoom) + steps] ?? this.#zoom;
    setStyle(this.#sheet, { zoom: this.#zoom });
    this.#centreOn(seen.x + seen.width / 2, seen.y + seen.height / 2);
    this.#moveWindow();
  }
}

/** @param {GraphNode} node */
function positionOf({ column, row }) {
  return [MARGIN + column * COLUMN_WIDTH, Math.round(MARGIN + row * ROW_HEIGHT)];
}

/** @param {GraphNode} node */
function kindOf({ unreachable, column, page }) {
  if (unreachable) return "lost";
  if (column === 0) return "start";
  return page.links?.length ? "page" : "ending";
}

/**
 * @param {GraphNode} node
 * @param {() => void} onclick
 */
function nodeButton(node, onclick) {
  const [x, y] = positionOf(node);
  const kind = kindOf(node);
  const style = { left: `${x}px`, top: `${y}px`, width: `${NODE_WIDTH}px`, height: `${NODE_HEIGHT}px` };
  return el(
    "button",
    {
      class: `stop is-${kind}`,
      "data-key": node.page.id,
      style,
      tabindex: -1,
      "aria-pressed": false,
      onclick,
    },
    ICONS[kind] && icon(ICONS[kind]),
    el("span", null, node.name),
  );
}

/**
 * @param {Element} button
 * @param {boolean} chosen
 */
function setChosen(button, chosen) {
  Object.assign(button, { tabIndex: chosen ? 0 : -1, ariaPressed: `${chosen}` });
}

/**
 * @param {string} look
 * @param {GraphNode[][]} links
 */
function linkPath(look, links) {
  return svg("path", { class: look, d: links.map(curve).join("") });
}

/** @param {GraphNode[]} link */
function curve([from, to]) {
  const [[x1, y1], [x2, y2]] = [positionOf(from), positionOf(to)];
  const bend = to.column > from.column ? (COLUMN_WIDTH - NODE_WIDTH) / 2 : 70;
  const [startX, startY, endY] = [x1 + NODE_WIDTH, y1 + NODE_HEIGHT / 2, y2 + NODE_HEIGHT / 2];
  return `M${startX} ${startY}C${startX + bend} ${startY} ${x2 - bend} ${endY} ${x2} ${endY}`;
}

/**
 * For a mouse. A finger scrolls by itself.
 * @param {PointerEvent & {currentTarget: Element}} event
 */
function dragToScroll({ currentTarget, pointerType, buttons, movementX, movementY }) {
  if (pointerType === "mouse" && buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
}
