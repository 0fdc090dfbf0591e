/** Frames round the figures in a page's picture, by which each is moved, resized or taken out. */

import { art } from "../../../lib/art.js";
import { el, icon, setStyle } from "../../../lib/dom.js";
import { clamp } from "../map/shapes.js";

/** @import { Draft } from "../draft.js" */
/** @import { Place } from "../shapes.js" */
/** @typedef {{across: number, down: number, size: number}} Spot In hundredths of the picture. */
/** @typedef {string | ({figure: string} & Spot)} CastMember */

const [SMALLEST, LARGEST] = [10, 150];
/** @type {Record<string, [number, number, number]>} */
const NUDGES = {
  ArrowLeft: [-2, 0, 0],
  ArrowRight: [2, 0, 0],
  ArrowUp: [0, -5, 0],
  ArrowDown: [0, 5, 0],
  "+": [0, 0, 5],
  "=": [0, 0, 5],
  "-": [0, 0, -5],
};

/** Where the game stands a cast that has not been moved, by the scene's key. @type {Map<string, number[][]>} */
const lineUps = new Map();

/** @param {CastMember} member */
export function figureOf(member) {
  return typeof member === "string" ? member : member.figure;
}

/** @param {Draft} draft @param {string} key */
function lineUpOf(draft, key) {
  if (!lineUps.has(key)) {
    lineUps.set(key, []);
    const answered = (/** @type {number[][]} */ spots) => lineUps.set(key, spots) && draft.redraw();
    draft.ask(`spots/${encodeURIComponent(key)}`).then(answered, () => lineUps.delete(key));
  }
  return lineUps.get(key) ?? [];
}

/** @param {Spot} spot @param {number[]} change @returns {Spot} */
function shifted({ across, down, size }, [right, lower, larger]) {
  return {
    across: clamp(Math.round(across + right), 0, 100),
    down: clamp(Math.round(down + lower), 0, 100),
    size: clamp(Math.round(size + larger), SMALLEST, LARGEST),
  };
}

/** @param {Spot} spot */
function styleAt({ across, down, size }) {
  return { "--across": `${across}cqw`, "--down": `${down}cqh`, "--size": `${size}cqh` };
}

/**
 * @param {Draft} draft
 * @param {Place} place The page's cast, which may be unwritten while the card that it meets stands there.
 * @param {CastMember[]} cast
 * @param {string} key Of the scene with nobody moved.
 * @param {(member: CastMember) => string} pictureOf
 */
export function castFrames(draft, place, cast, key, pictureOf) {
  return cast.map((member, n) => {
    const [across, down, size] = typeof member === "string" ? (lineUpOf(draft, key)[n] ?? []) : [];
    const spot = typeof member === "string" ? { across, down, size } : member;
    if (spot.size === undefined) return null;
    const put = (/** @type {Spot} */ to) =>
      draft.together(() => {
        if (!draft.get(place)?.length) draft.set(place, cast);
        draft.set([...place, n], { figure: figureOf(member), ...to });
      });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!NUDGES[event.key] || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      put(shifted(spot, NUDGES[event.key]));
    };
    const handle = (
      /** @type {string} */ look,
      /** @type {string} */ label,
      /** @type {HTMLElement | SVGElement} */ sign,
    ) => {
      const onpointerdown = (/** @type {PointerEvent} */ press) =>
        drag(press, spot, look === "is-corner", put);
      return el("button", { class: look, "aria-label": label, onkeydown, onpointerdown }, sign);
    };
    const remove = () => draft.remove(cast.length > 1 ? [...place, n] : place);
    return el(
      "div",
      { class: "cast-frame", "data-key": n, style: styleAt(spot) },
      handle("is-figure", "Move this figure: drag it, or use the arrow keys", art(pictureOf(member))),
      handle("is-corner", "Resize this figure: drag here, or use plus and minus", icon("move")),
      draft.get(place)?.length > 0 &&
        el(
          "button",
          { class: "is-out", "aria-label": "Take out of the picture", onclick: remove },
          icon("close"),
        ),
    );
  });
}

/**
 * The frame follows the finger, and the picture is drawn again once it is let go.
 * @param {PointerEvent} press @param {Spot} from @param {boolean} resizes @param {(spot: Spot) => void} put
 */
function drag(press, from, resizes, put) {
  const handle = /** @type {HTMLElement} */ (press.currentTarget);
  const frame = /** @type {HTMLElement} */ (handle.parentElement);
  const { width, height } = /** @type {HTMLElement} */ (frame.parentElement).getBoundingClientRect();
  let spot = from;
  // Safari gives a button no focus when it is pressed, and the frame's other buttons show by it.
  handle.focus();
  handle.setPointerCapture(press.pointerId);
  handle.onpointermove = ({ clientX, clientY }) => {
    const [x, y] = [100 * (clientX - press.clientX), 100 * (clientY - press.clientY)];
    spot = shifted(from, resizes ? [0, 0, (x + y) / height] : [x / width, y / height, 0]);
    frame.classList.add("is-dragged");
    setStyle(frame, styleAt(spot));
  };
  handle.onlostpointercapture = () => {
    handle.onpointermove = null;
    frame.classList.remove("is-dragged");
    if (spot !== from) put(spot);
  };
}
