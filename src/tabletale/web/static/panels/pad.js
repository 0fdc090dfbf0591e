/** A sheet to draw on with a finger, and a box of fat crayons. */

import { el, icon } from "../lib/dom.js";
import { tiles } from "./controls.js";

/** @typedef {{colour: string | null, width: number, points: [number, number][]}} Stroke No colour rubs out. */

const SIDE = 768;
const CRAYONS = {
  Black: "#2c2018",
  Red: "#dd3327",
  Orange: "#f58420",
  Yellow: "#ffd23a",
  Green: "#45a843",
  Blue: "#2a7ddb",
  Purple: "#8a4cc4",
  Pink: "#f78fbb",
  Peach: "#f8cba0",
  Brown: "#8b5329",
  Grey: "#9aa0a6",
};
const WIDTHS = { Thin: 14, Fat: 30, Huge: 76 };
/** @type {Stroke} Starting again is one vast rub, so that it can be undone like any other. */
const WIPE = { colour: null, width: SIDE * 3, points: [[SIDE / 2, SIDE / 2]] };

/** @param {{clear: boolean}} paper Whether what is not drawn on stays see-through. */
export function drawingPad({ clear }) {
  const canvas = el("canvas", { width: SIDE, height: SIDE, role: "img", "aria-label": "Drawing paper" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Stroke[]} */
  const strokes = [];
  /** @type {Map<number, Stroke>} By pointer, so that a resting palm does not steal the line. */
  const underway = new Map();
  /** @type {Omit<Stroke, "points">} */
  const crayon = { colour: CRAYONS.Black, width: WIDTHS.Fat };

  function repaint() {
    pen.clearRect(0, 0, SIDE, SIDE);
    for (const stroke of strokes) paint(pen, stroke, stroke.points);
  }
  function extend(/** @type {PointerEvent} */ event) {
    const stroke = underway.get(event.pointerId);
    if (!stroke) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    stroke.points.push([((event.clientX - left) * SIDE) / width, ((event.clientY - top) * SIDE) / height]);
    paint(pen, stroke, stroke.points.slice(-2));
  }
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const stroke = { ...crayon, points: [] };
    strokes.push(stroke);
    underway.set(event.pointerId, stroke);
    canvas.setPointerCapture(event.pointerId);
    extend(event);
  };
  canvas.onpointermove = extend;
  // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.onlostpointercapture = (event) => underway.delete(event.pointerId);

  const undo = () => strokes.pop() && repaint();
  const wipe = () => strokes.push(WIPE) && repaint();
  const tools = el(
    "div",
    { class: "pad-tools" },
    crayonBox(crayon),
    el(
      "div",
      { class: "row" },
      el("button", { class: "btn", onclick: undo }, icon("undo"), "Undo"),
      el("button", { class: "btn", onclick: wipe }, icon("close"), "Start again"),
    ),
  );
  return { element: el("div", { class: "pad" }, canvas, tools), picture: () => snapshot(canvas, clear) };
}

/** @param {Omit<Stroke, "points">} crayon The one in the hand, which these controls change. */
function crayonBox(crayon) {
  const colours = Object.entries(CRAYONS).map(([label, value]) => ({
    label,
    value,
    picture: el("i", { class: "crayon", style: { "--wax": value } }),
  }));
  const widths = Object.entries(WIDTHS).map(([label, value]) => ({
    label,
    value,
    picture: el("i", { class: "nib", style: { "--nib": `${value / 2.4}px` } }),
  }));
  return [
    tiles({
      label: "Crayon",
      options: [...colours, { label: "Eraser", value: null, picture: icon("eraser") }],
      value: crayon.colour,
      onchange: (colour) => Object.assign(crayon, { colour }),
      look: "crayons",
    }),
    tiles({
      label: "Thickness",
      options: widths,
      value: crayon.width,
      onchange: (width) => Object.assign(crayon, { width }),
      look: "crayons",
    }),
  ];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 * @param {Stroke["points"]} points
 */
function paint(pen, { colour, width }, points) {
  pen.globalCompositeOperation = colour ? "source-over" : "destination-out";
  pen.strokeStyle = colour ?? "#000";
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  // The nudge gives a single tap some length, which some browsers need before they draw its dot.
  pen.moveTo(points[0][0] - 0.01, points[0][1]);
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} clear
 * @returns {Promise<Blob>}
 */
function snapshot(canvas, clear) {
  // A clear margin tells the server that this is no photograph, even when every corner is coloured in.
  const margin = clear ? SIDE / 32 : 0;
  const copy = el("canvas", { width: SIDE + 2 * margin, height: SIDE + 2 * margin });
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
  pen.fillStyle = clear ? "transparent" : "white";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(canvas, margin, margin);
  return new Promise((resolve) => copy.toBlob((blob) => resolve(blob ?? new Blob())));
}
