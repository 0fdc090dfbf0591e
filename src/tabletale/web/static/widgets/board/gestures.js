/** Dragging, pinching, the wheel and the long press. A finger pans by the browser's own scrolling. */

const HOLD_MILLISECONDS = 550;
const WOBBLE_PIXELS = 8;

/** @typedef {(factor: number, clientX: number, clientY: number) => void} OnZoom */

/**
 * @param {HTMLElement} frame
 * @param {OnZoom} onZoom
 * @param {(target: EventTarget | null) => void} onHold
 */
export function watchGestures(frame, onZoom, onHold) {
  watchPresses(frame, onHold);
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
 * @param {(target: EventTarget | null) => void} onHold
 */
function watchPresses(frame, onHold) {
  /** @type {{x: number, y: number, left: number, top: number} | null} */
  let start = null;
  let tap = true;
  let timer = 0;
  const release = () => {
    clearTimeout(timer);
    start = null;
  };
  frame.addEventListener("pointerdown", (event) => {
    release();
    if (!event.isPrimary || event.button !== 0) return;
    start = { x: event.clientX, y: event.clientY, left: frame.scrollLeft, top: frame.scrollTop };
    tap = true;
    timer = setTimeout(() => {
      tap = false;
      onHold(event.target);
    }, HOLD_MILLISECONDS);
  });
  frame.addEventListener("pointermove", (event) => {
    if (!start) return;
    const [x, y] = [event.clientX - start.x, event.clientY - start.y];
    if (tap && Math.hypot(x, y) < WOBBLE_PIXELS) return;
    clearTimeout(timer);
    if (event.pointerType !== "mouse") return;
    tap = false;
    frame.scrollTo(start.left - x, start.top - y);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) frame.addEventListener(end, release);
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click from the keyboard has no press before it, and a `detail` of 0.
  frame.addEventListener("click", (event) => !tap && event.detail > 0 && event.stopPropagation(), true);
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
