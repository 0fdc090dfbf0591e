/** Dragging, pinching, the wheel and the long press. A finger pans by the browser's own scrolling. */

const HOLD_MILLISECONDS = 550;
const DRAG_THRESHOLD_PIXELS = 8;
const EDGE_PIXELS = 36;
const EDGE_SCROLL_PIXELS = 5;

/** @typedef {(factor: number, clientX: number, clientY: number) => void} OnZoom */
/** @typedef {{begin: () => unknown, move: (event: PointerEvent) => void, end: () => void}} Drag */
/** @typedef {{hold: (press: PointerEvent) => void, grab: (press: PointerEvent) => Drag | undefined}} Presses */

/**
 * @param {HTMLElement} frame
 * @param {OnZoom} onZoom
 * @param {Presses} presses
 */
export function watchGestures(frame, onZoom, presses) {
  watchPresses(frame, presses);
  watchPinches(frame, onZoom);
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    onZoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 600)), event.clientX, event.clientY);
  };
  frame.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * A press that turns into a drag or a hold is no longer a tap.
 * @param {HTMLElement} frame
 * @param {Presses} presses
 */
function watchPresses(frame, { hold, grab }) {
  /** @type {{event: PointerEvent, drag: Drag | undefined, moving: boolean} | null} */
  let press = null;
  let tap = true;
  let timer = 0;
  const release = () => {
    clearTimeout(timer);
    if (press?.moving) press.drag?.end();
    press = null;
  };
  frame.addEventListener("pointerdown", (event) => {
    release();
    if (!event.isPrimary || event.button !== 0) return;
    const grabbed = grab(event);
    const pan = event.pointerType === "mouse" ? panning(frame, event) : undefined;
    press = { event, drag: grabbed ? withEdgeScrolling(frame, grabbed) : pan, moving: false };
    tap = true;
    timer = setTimeout(() => {
      // A long press on something draggable may still become a drag.
      if (grabbed) return;
      tap = false;
      hold(event);
    }, HOLD_MILLISECONDS);
  });
  frame.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!press.moving) {
      const { clientX, clientY } = press.event;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_THRESHOLD_PIXELS) return;
      clearTimeout(timer);
      if (!press.drag) return;
      [press.moving, tap] = [true, false];
      frame.setPointerCapture(event.pointerId);
      press.drag.begin();
    }
    press.drag?.move(event);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) frame.addEventListener(end, release);
  // Otherwise a quick drag counts as a fling, and the tap after it as stopping the fling.
  const onTouchMove = (/** @type {TouchEvent} */ event) =>
    press?.drag && event.cancelable && event.preventDefault();
  frame.addEventListener("touchmove", onTouchMove, { passive: false });
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click from the keyboard has no press before it, and a `detail` of 0.
  frame.addEventListener("click", (event) => !tap && event.detail > 0 && event.stopPropagation(), true);
}

/**
 * @param {HTMLElement} frame
 * @param {PointerEvent} press
 * @returns {Drag}
 */
function panning(frame, press) {
  const [left, top] = [frame.scrollLeft + press.clientX, frame.scrollTop + press.clientY];
  return { begin() {}, move: (event) => frame.scrollTo(left - event.clientX, top - event.clientY), end() {} };
}

/**
 * The same drag, with the map scrolling while it is held near an edge.
 * @param {HTMLElement} frame
 * @param {Drag} drag
 * @returns {Drag}
 */
function withEdgeScrolling(frame, drag) {
  let next = 0;
  const speed = (/** @type {number} */ before, /** @type {number} */ after) =>
    EDGE_SCROLL_PIXELS * (Number(after < EDGE_PIXELS) - Number(before < EDGE_PIXELS));
  const move = (/** @type {PointerEvent} */ event) => {
    cancelAnimationFrame(next);
    const [{ clientX: x, clientY: y }, { scrollLeft, scrollTop }] = [event, frame];
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    frame.scrollBy(speed(x - left, right - x), speed(y - top, bottom - y));
    drag.move(event);
    if (frame.scrollLeft !== scrollLeft || frame.scrollTop !== scrollTop) {
      next = requestAnimationFrame(() => move(event));
    }
  };
  const end = () => {
    cancelAnimationFrame(next);
    drag.end();
  };
  return { begin: drag.begin, move, end };
}

/**
 * @param {HTMLElement} frame
 * @param {OnZoom} onZoom
 */
function watchPinches(frame, onZoom) {
  let spread = 0;
  const onTouch = (/** @type {TouchEvent} */ event) => {
    const [one, other] = event.touches;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.type === "touchmove" && spread > 0) {
      onZoom(now / spread, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    }
    spread = now;
  };
  frame.addEventListener("touchstart", onTouch, { passive: false });
  frame.addEventListener("touchmove", onTouch, { passive: false });
}
