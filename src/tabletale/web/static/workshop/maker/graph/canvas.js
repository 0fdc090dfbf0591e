/** The graph on the mat. Only what is in sight is drawn, so a thousand pages cost no more than a dozen. */

import { art } from "../../../lib/art.js";
import { el, icon, persistent, svg } from "../../../lib/dom.js";
import { patch } from "../../../lib/patch.js";
import { layOut } from "./layout.js";
import { lookOfKey, neededKeys } from "./model.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Line, Spot } from "./layout.js" */
/** @import { Graph, GraphNode, Key } from "./types.js" */
/**
 * @typedef {object} Showing
 * @property {Graph} graph
 * @property {string} current
 * @property {(node: GraphNode) => void} open
 * @property {(node: GraphNode) => {name: string, picture: Child, isBlank?: boolean}} look
 */
/** @typedef {[number, number]} Point Across, then along, in pixels. */

/** In pixels, across the layers and along them. A book's graph runs down, and a strip to the right. */
const MEASURES = {
  down: { node: [104, 76], step: [118, 120], margin: [12, 22] },
  right: { node: [44, 178], step: [51, 226], margin: [3, 12] },
};
const BEYOND_SIGHT = 260;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class GraphCanvas {
  /** @type {Showing | undefined} */
  #showing;
  #layout = layOut(new Map(), "");
  #laidOut = "";
  #followed = "";
  #sight = { width: 0, height: 0 };
  /** The one node that Tab stops at. */
  #focused = "";

  /**
   * @param {Draft} draft
   * @param {keyof typeof MEASURES} direction
   * @param {string} label
   */
  constructor(draft, direction, label) {
    this.draft = draft;
    this.isDown = direction === "down";
    this.measures = MEASURES[direction];
    const handlers = {
      onscroll: () => this.#draw(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
    };
    this.element = persistent(
      el("div", { class: ["graph", `runs-${direction}`], role: "group", "aria-label": label, ...handlers }),
    );
    new ResizeObserver(([{ contentRect }]) => {
      [this.#sight, this.#followed] = [contentRect, ""];
      this.#follow();
    }).observe(this.element);
  }

  /** @param {Showing} showing */
  show(showing) {
    const nodes = [...showing.graph.values()];
    const ways = new Map(nodes.map(({ key, ways }) => [key, [...new Set(ways.map(({ to }) => to))]]));
    const start = nodes.find((node) => node.isStart)?.key ?? "";
    const shape = JSON.stringify([start, ...ways]);
    if (shape !== this.#laidOut)
      [this.#layout, this.#laidOut, this.#followed] = [layOut(ways, start), shape, ""];
    if (showing.current !== this.#showing?.current || !ways.has(this.#focused))
      this.#focused = showing.current;
    this.#showing = showing;
    this.#follow();
    return this.element;
  }

  /** Bring the open node into sight, once for each time that it or the graph has changed. */
  #follow() {
    this.#draw();
    const current = this.#showing?.current ?? "";
    if (this.#followed === current || !this.#sight.width) return;
    this.#followed = current;
    this.#scrollTo(current);
  }

  /** @param {string} key */
  #scrollTo(key) {
    const spot = this.#layout.spots.get(key);
    if (!spot) return;
    const [x, y] = this.#xy(this.#point(spot));
    const { width, height } = this.#sight;
    this.element.scrollTo(x - width / 2, y - height / 2);
    this.#draw();
  }

  /** Arrow keys move to the nearest node in that direction. @param {KeyboardEvent} event */
  #step(event) {
    const [arrow, from] = [
      ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)],
      this.#layout.spots.get(this.#focused),
    ];
    if (!arrow || !from) return;
    event.preventDefault();
    const [across, along] = this.#xy([arrow[0], arrow[1]]);
    let nearest = { key: this.#focused, distance: 1e9 };
    for (const [key, spot] of this.#layout.spots) {
      const [aside, onward] = [spot.across - from.across, spot.along - from.along];
      const isThatWay = along ? onward * along > 0 : onward === 0 && aside * across > 0;
      const distance = Math.abs(onward) * 1000 + Math.abs(aside);
      if (isThatWay && distance < nearest.distance) nearest = { key, distance };
    }
    this.#focused = nearest.key;
    this.#scrollTo(nearest.key);
    /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"))?.focus({
      preventScroll: true,
    });
  }

  /** It is its own inverse. @param {Point} point @returns {Point} */
  #xy([across, along]) {
    return this.isDown ? [across, along] : [along, across];
  }

  /** A small graph lies in the middle of its room. @returns {Point} */
  get #size() {
    const { node, step, margin } = this.measures;
    const [room] = this.#xy([this.#sight.width, this.#sight.height]);
    const across = Math.max(
      Math.floor(room),
      this.#layout.breadth * step[0] + 2 * margin[0] - (step[0] - node[0]),
    );
    return [across, (this.#layout.layers - 1) * step[1] + node[1] + 2 * margin[1]];
  }

  /** @param {Spot} spot @returns {Point} */
  #point({ across, along }) {
    const { node, step, margin } = this.measures;
    return [
      this.#size[0] / 2 + (across - this.#layout.breadth / 2) * step[0],
      margin[1] + node[1] / 2 + along * step[1],
    ];
  }

  #draw() {
    if (!this.#showing) return;
    const { graph, current } = this.#showing;
    const { scrollLeft, scrollTop } = this.element;
    const least = this.#xy([scrollLeft - BEYOND_SIGHT, scrollTop - BEYOND_SIGHT]);
    const most = this.#xy([
      scrollLeft + this.#sight.width + BEYOND_SIGHT,
      scrollTop + this.#sight.height + BEYOND_SIGHT,
    ]);
    const seen = new Map();
    for (const [key, spot] of this.#layout.spots) {
      const point = this.#point(spot);
      if (key === this.#focused || point.every((at, axis) => at > least[axis] && at < most[axis]))
        seen.set(key, point);
    }
    // A line that keeps no lane passes behind other nodes, so it is shown only for the open one.
    const isDrawn = (/** @type {Line} */ { from, to, isFree }) =>
      from !== to && (isFree ? from === current : seen.has(from) || seen.has(to));
    const lines = this.#layout.lines
      .filter(isDrawn)
      .map((line) => this.#line(line, graph, line.from === current));
    const needed = neededKeys(graph);
    const [width, height] = this.#xy(this.#size);
    patch(
      this.element,
      el(
        "div",
        { class: "graph-sheet", style: { width: `${width}px`, height: `${height}px` } },
        svg(
          "svg",
          { width, height, "aria-hidden": true },
          lines.map(({ path }) => path),
        ),
        [...seen].map(([key, point]) => this.#node(/** @type {GraphNode} */ (graph.get(key)), point, needed)),
        lines.map(({ badge }) => badge),
      ),
    );
  }

  /** @param {Line} line @param {Graph} graph @param {boolean} isLit */
  #line({ from, to, via }, graph, isLit) {
    const [breadth, length] = this.measures.node;
    const ends = [from, to].map((key) => /** @type {Spot} */ (this.#layout.spots.get(key)));
    const [[start, end], stops] = [ends, via].map((spots) => spots.map((spot) => this.#point(spot)));
    const onward = end[1] > start[1] ? 1 : -1;
    const half = (onward * length) / 2;
    const at = (/** @type {number} */ across, /** @type {number} */ along) =>
      this.#xy([across, along]).join(" ");
    // Ways that meet at a node do so side by side, and those that lead back keep to its edge.
    const lean = (/** @type {Point} */ node, /** @type {Point} */ other) => {
      const aside = Math.max(-1, Math.min(1, (other[0] - node[0]) / breadth));
      return node[0] + breadth * (onward > 0 ? aside * 0.2 : aside < 0 ? -0.36 : 0.36);
    };
    /** @type {Point} */
    const head = [lean(end, stops.at(-1) ?? start), end[1] - half - onward * 9];
    /** @type {Point[]} */
    const bends = stops.flatMap(([across, along]) => [
      [across, along - half],
      [across, along + half],
    ]);
    const points = [/** @type {Point} */ ([lean(start, stops[0] ?? end), start[1] + half]), ...bends, head];
    const curves = points.slice(1).map(([across, along], n) => {
      const middle = (points[n][1] + along) / 2;
      return `C${at(points[n][0], middle)} ${at(across, middle)} ${at(across, along)}`;
    });
    const tip = `M${at(head[0] - 6, head[1])}L${at(head[0] + 6, head[1])} ${at(head[0], head[1] + onward * 7)}z`;

    const ways = graph.get(from)?.ways.filter((way) => way.to === to) ?? [];
    const need = ways.every((way) => way.needs.length) && ways[0].needs[0];
    const [x, y] = this.#xy([(points[0][0] + points[1][0]) / 2, (points[0][1] + points[1][1]) / 2]);
    const key = { "data-key": `${from} ${to}` };
    return {
      path: svg(
        "g",
        { class: ["way", isLit && "is-lit", onward < 0 && "is-back"], ...key },
        svg("path", { d: `M${at(...points[0])}${curves.join("")}` }),
        svg("path", { class: "tip", d: tip }),
      ),
      badge:
        need &&
        el(
          "span",
          { class: "way-needs", style: { left: `${x}px`, top: `${y}px` }, ...key },
          this.#key(need, "Needs"),
        ),
    };
  }

  /** @param {Key} key @param {string} verb */
  #key(key, verb) {
    const { label, art: picture } = lookOfKey(this.draft, key);
    return el(
      "span",
      { role: "img", "aria-label": `${verb} ${label}`, title: `${verb} ${label}` },
      art(picture),
    );
  }

  /** @param {GraphNode} node @param {Point} point @param {Set<string>} needed */
  #node(node, point, needed) {
    const { current, open, look } = /** @type {Showing} */ (this.#showing);
    const { name, picture, isBlank } = look(node);
    const [[x, y], [width, height]] = [
      this.#xy(point),
      this.#xy([this.measures.node[0], this.measures.node[1]]),
    ];
    const found = node.found.find(
      ({ kind = "", name }) => needed.has(name) || (kind === "memory" && this.draft.get([kind, name, "art"])),
    );
    const pin = (/** @type {string} */ look, /** @type {Child} */ sign, /** @type {Child} */ words) =>
      el("span", { class: [look, "graph-pin"] }, sign, words && el("span", null, words));
    const hasProblem = this.draft.problems.some(
      ({ place }) => place[0] === node.place[0] && `${place[1]}` === node.key,
    );
    return el(
      "button",
      {
        class: ["graph-node", node.isLost && "is-lost", isBlank && "is-blank"],
        style: {
          left: `${x - width / 2}px`,
          top: `${y - height / 2}px`,
          width: `${width}px`,
          height: `${height}px`,
        },
        "data-key": node.key,
        "aria-current": node.key === current,
        tabindex: node.key === this.#focused ? 0 : -1,
        onclick: () => open(node),
      },
      el("span", { class: "graph-picture" }, picture),
      this.isDown && el("b", { class: "graph-number" }, node.number),
      el("span", { class: "graph-name" }, name),
      el(
        "span",
        { class: "graph-pins" },
        node.isStart && pin("is-start", icon("play"), "Start"),
        node.isLost && pin("is-lost", null, "No way in yet"),
        found &&
          pin(
            "is-key",
            this.#key(found, "Finds"),
            this.isDown && !node.isLost && !node.isStart && lookOfKey(this.draft, found).label,
          ),
        node.locks[0] && pin("is-lock", [icon("lock"), this.#key(node.locks[0], "Needs")], null),
        node.ends && !isBlank && !node.isLost && pin("is-end", icon("flag"), "End"),
        hasProblem &&
          !node.isLost &&
          el("i", { class: "warn", role: "img", "aria-label": "Needs fixing" }, "!"),
      ),
    );
  }
}
