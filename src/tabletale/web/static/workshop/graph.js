/** A book as a graph that scrolls, over a small picture of the whole that shows and moves the view. */

import { el, icon, setStyle, svg } from "../lib/dom.js";

/** @import { layOut, Stop } from "./layout.js" */

const [WIDE, HIGH, ACROSS, DOWN, MARGIN] = [132, 46, 180, 58, 24];
/** Links that go back are a tangle in a longer book, so only the chosen page's are drawn. */
const MOST_WITH_WAYS_BACK = 150;
const ZOOMS = [0.3, 0.5, 0.75, 1];

/**
 * @param {ReturnType<typeof layOut>} layout
 * @param {(stop: Stop) => string} nameOf
 * @param {(stop: Stop) => void} onpick
 */
export function graph({ stops, columns, rows }, nameOf, onpick) {
  const all = [...stops.values()];
  const [width, height] = [(columns - 1) * ACROSS + WIDE + 2 * MARGIN, (rows - 1) * DOWN + HIGH + 2 * MARGIN];
  const links = all.flatMap((stop) => stop.to.map((next) => [stop, next]));
  const onward = ([from, to] = links[0]) => to.column > from.column;
  const drawn = (/** @type {string} */ look, /** @type {Stop[][]} */ some) =>
    svg("path", { class: look, d: some.map(curve).join("") });
  const [into, outOf] = [drawn("is-into", []), drawn("is-out", [])];
  const leaves = new Map(all.map((stop) => [stop, leaf(stop, nameOf(stop), () => onpick(stop))]));
  const sheet = el(
    "div",
    { class: "graph-sheet", style: { width: `${width}px`, height: `${height}px` } },
    svg(
      "svg",
      { width, height, "aria-hidden": true },
      all.length <= MOST_WITH_WAYS_BACK &&
        drawn(
          "is-back",
          links.filter((link) => !onward(link)),
        ),
      drawn("is-onward", links.filter(onward)),
      into,
      outOf,
    ),
    [...leaves.values()],
  );
  const view = el("div", { class: "graph-view" }, sheet);
  let [zoom, begun] = [1, false];

  /** Where the sheet's corner is, in what scrolls. A sheet smaller than the view lies in its middle. */
  const corner = () =>
    [view.clientWidth - width * zoom, view.clientHeight - height * zoom].map((spare) =>
      Math.max(0, spare / 2),
    );
  const lookAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    view.scrollTo(x * zoom - view.clientWidth / 2, y * zoom - view.clientHeight / 2);
  const inSight = () => {
    const [left, top] = corner();
    const [x, y] = [(view.scrollLeft - left) / zoom, (view.scrollTop - top) / zoom];
    return { x, y, width: view.clientWidth / zoom, height: view.clientHeight / zoom };
  };
  const whole = overview(all, width, height, lookAt);
  view.onscroll = () => whole.frame(inSight());
  new ResizeObserver(() => whole.frame(inSight())).observe(view);
  dragToScroll(view);

  const zoomBy = (/** @type {number} */ step) => () => {
    const seen = inSight();
    zoom = ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom;
    setStyle(sheet, { zoom });
    lookAt(seen.x + seen.width / 2, seen.y + seen.height / 2);
    whole.frame(inSight());
  };
  const tools = el(
    "div",
    { class: "row" },
    whole.element,
    el("button", { class: "btn", "aria-label": "Zoom out", onclick: zoomBy(-1) }, icon("minus")),
    el("button", { class: "btn", "aria-label": "Zoom in", onclick: zoomBy(1) }, icon("plus")),
  );

  /** @param {Stop} chosen */
  function mark(chosen) {
    for (const [stop, button] of leaves) {
      if (stop === chosen || button.tabIndex === 0) {
        Object.assign(button, { tabIndex: stop === chosen ? 0 : -1, ariaPressed: `${stop === chosen}` });
      }
    }
    into.setAttribute("d", chosen.from.map((from) => curve([from, chosen])).join(""));
    outOf.setAttribute("d", chosen.to.map((to) => curve([chosen, to])).join(""));
    const [[x, y], seen] = [placeOf(chosen), inSight()];
    // Where it leads should be in sight too, if there is room.
    const wide = WIDE + (chosen.to.length && seen.width > WIDE + ACROSS ? ACROSS : 0);
    const shows =
      x >= seen.x && x + wide <= seen.x + seen.width && y >= seen.y && y + HIGH <= seen.y + seen.height;
    if (!(shows && begun)) lookAt(x + wide / 2, y + HIGH / 2);
    begun = true;
  }

  return { element: el("div", { class: "graph" }, view, tools), mark };
}

/** @param {Stop} stop */
function placeOf({ column, row }) {
  return [MARGIN + column * ACROSS, Math.round(MARGIN + row * DOWN)];
}

/** @param {Stop} stop */
function kindOf({ lost, column, page }) {
  if (lost) return "lost";
  if (column === 0) return "start";
  return page.links?.length ? "page" : "ending";
}

/**
 * @param {Stop} stop
 * @param {string} name
 * @param {() => void} onclick
 */
function leaf(stop, name, onclick) {
  const [x, y] = placeOf(stop);
  const style = { left: `${x}px`, top: `${y}px`, width: `${WIDE}px`, height: `${HIGH}px` };
  const props = { class: `stop is-${kindOf(stop)}`, style, tabindex: -1, "aria-pressed": false, onclick };
  const sign = /** @type {const} */ ({ lost: "warning", start: "play", ending: "flag", page: null })[
    kindOf(stop)
  ];
  return el("button", props, sign && icon(sign), el("span", null, name));
}

/** @param {Stop[]} link */
function curve([from, to]) {
  const [[x1, y1], [x2, y2]] = [placeOf(from), placeOf(to)];
  const [start, end, bend] = [x1 + WIDE, x2, to.column > from.column ? (ACROSS - WIDE) / 2 : 70];
  const [high, low] = [y1 + HIGH / 2, y2 + HIGH / 2];
  return `M${start} ${high}C${start + bend} ${high} ${end - bend} ${low} ${end} ${low}`;
}

/**
 * @param {Stop[]} all
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => void} lookAt
 */
function overview(all, width, height, lookAt) {
  const dots = (/** @type {string} */ kind) => {
    const places = all.filter((stop) => kindOf(stop) === kind).map(placeOf);
    return svg("path", {
      class: `is-${kind}`,
      d: places.map(([x, y]) => `M${x + WIDE / 2} ${y + HIGH / 2}h1`).join(""),
    });
  };
  const window = svg("rect");
  const element = svg(
    "svg",
    {
      class: "graph-overview",
      viewBox: `0 0 ${width} ${height}`,
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    ["page", "ending", "lost", "start"].map(dots),
    window,
  );
  element.onpointerdown = element.onpointermove = (event) => {
    if (!event.buttons) return;
    const box = element.getBoundingClientRect();
    lookAt(
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * height,
    );
  };
  const frame = (/** @type {Record<string, number>} */ seen) => {
    for (const [name, value] of Object.entries(seen)) window.setAttribute(name, `${value}`);
  };
  return { element, frame };
}

/**
 * A finger does this by itself.
 * @param {HTMLElement} view
 */
function dragToScroll(view) {
  view.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType === "mouse" && buttons === 1) view.scrollBy(-movementX, -movementY);
  };
}
