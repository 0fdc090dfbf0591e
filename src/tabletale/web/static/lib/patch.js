/**
 * The one way to draw: build the elements afresh from the state, and `patch` them in. What is on the page is
 * updated in place, so focus, typing, scrolling, loaded pictures and running animations survive.
 *
 * The fresh elements are mostly thrown away, so give handlers to `el` as props, and have them use
 * `event.currentTarget`. An element that code must hold on to is `persistent`.
 */

import { copyHandlers, isPersistent, nodes, persistent, standsFor } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {WeakMap<Field, string>} The value that each field was last patched with. */
const drawnValues = new WeakMap();
/** @type {WeakSet<EventTarget>} Only these are asked how far they are scrolled, since asking lays the page out. */
const everScrolled = new WeakSet();
globalThis.document?.addEventListener("scroll", ({ target }) => target && everScrolled.add(target), true);

/**
 * Make an element's children look like these. An old child is kept for the new one of the same tag and
 * `data-key`, or with no key, of the same tag and first class. Give keys to the items of a list that changes.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, Node[]>} Last first, so that they are popped in order. */
  const old = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    if (isPersistent(node)) continue;
    const key = identity(node);
    if (!old.get(key)?.push(node)) old.set(key, [node]);
  }
  const wanted = nodes(children).map((fresh) => {
    const held = isPersistent(fresh) ? fresh : standsFor(fresh);
    if (held) return held;
    const kept = old.get(identity(fresh))?.pop();
    return kept ? update(kept, fresh) : withoutPlaceholders(fresh);
  });
  arrange(parent, wanted);
}

/**
 * Drawing for one of many elements that seldom change: it is built and patched only when its inputs have.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => Element} build It must depend on nothing else, and they must be plain data.
 * @returns {(...inputs: Inputs) => Node}
 */
export function memoized(build) {
  /** @type {{key: string, element: Node} | undefined} */
  let last;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (key !== last?.key) {
      last = { key, element: last ? update(last.element, build(...inputs)) : persistent(build(...inputs)) };
    }
    return last.element;
  };
}

/**
 * Whatever measures the page waits until all of it is drawn, so that the browser lays it out only once.
 * @param {() => void} measure
 */
export function afterDrawing(measure) {
  queueMicrotask(measure);
}

/**
 * Give an element exactly these children. A browser blurs what is moved and scrolls it back to the top, so
 * the child with the focus stays put while the others move round it, and those get their scrolling back.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function arrange(parent, wanted) {
  const staying = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  const present = wanted.filter((node) => node.parentNode === parent);
  const reordered = present.some((node, index) => node.nextSibling !== (present[index + 1] ?? null));
  const scrolled = reordered ? scrollPositions(parent) : [];
  const focused = reordered && present.find((node) => node.contains(document.activeElement));
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next || node === focused) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  for (const { element, left, top } of scrolled) element.scrollTo({ left, top, behavior: "instant" });
}

/** @param {Element} parent */
function scrollPositions(parent) {
  return [...parent.querySelectorAll("*")]
    .filter((element) => everScrolled.has(element))
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }));
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-art");
  const type = node instanceof HTMLInputElement ? node.type : "";
  return `${node.nodeName} ${type} ${key ?? `.${node.getAttribute("class")?.split(" ", 1)[0] ?? ""}`}`;
}

/** @param {Node} fresh */
function withoutPlaceholders(fresh) {
  if (fresh instanceof Element) {
    for (const one of fresh.querySelectorAll("template")) one.replaceWith(standsFor(one) ?? one);
  }
  return fresh;
}

/**
 * @param {Node} kept
 * @param {Node} fresh
 */
function update(kept, fresh) {
  if (!isElement(kept) || !isElement(fresh)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
    return kept;
  }
  copyHandlers(kept, fresh);
  if (isField(kept) && isField(fresh)) updateField(kept, fresh);
  // A picture's address arrives after it is drawn, and this tells the fresh one that it needs none.
  else if (kept.hasAttribute("data-art")) fresh.removeAttribute("data-art");
  else copyMarkup(kept, fresh);
  return kept;
}

/**
 * A field takes a new value only when it is drawn with a different one from last time, and even then not
 * while a person is in it and has typed something else.
 * @param {Field} kept
 * @param {Field} fresh
 */
function updateField(kept, fresh) {
  const [shown, drawn] = [kept.value, fresh.value];
  const before = drawnValues.get(kept) ?? defaultValue(kept);
  const typing = kept === document.activeElement && shown !== before;
  const value = drawn === before || typing ? shown : drawn;
  const caret = "selectionStart" in kept && { from: kept.selectionStart, to: kept.selectionEnd };
  drawnValues.set(kept, drawn);
  copyMarkup(kept, fresh);
  if (kept instanceof HTMLInputElement && fresh instanceof HTMLInputElement) kept.checked = fresh.checked;
  // Setting even the same value would lose the browser's own undo, and a half-typed number such as "-".
  if (kept.value !== value) kept.value = value;
  if (!caret || caret.from === null || caret.to === null || kept.value === shown) return;
  // Where only the words before the caret have changed, it stays with those after it.
  const isBehind = !value?.startsWith(shown.slice(0, caret.from)) && value?.endsWith(shown.slice(caret.from));
  const shift = isBehind ? kept.value.length - shown.length : 0;
  kept.setSelectionRange(caret.from + shift, caret.to + shift);
}

/** @param {Field} field */
function defaultValue(field) {
  if (!(field instanceof HTMLSelectElement)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

/**
 * @param {HTMLElement | SVGElement} kept
 * @param {HTMLElement | SVGElement} fresh
 */
function copyMarkup(kept, fresh) {
  // It is a person who opens and closes a <details>.
  if (kept instanceof HTMLDetailsElement) fresh.toggleAttribute("open", kept.open);
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (kept.getAttribute(name) === value) continue;
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  if (!linesUp(kept, fresh)) return patch(kept, [...fresh.childNodes]);
  for (let old = kept.firstChild, next = fresh.firstChild; old && next; old = old.nextSibling) {
    update(old, next);
    next = next.nextSibling;
  }
}

/**
 * Whether each child is kept for the one in the same place, as nearly all are. Then nothing need be looked up.
 * @param {Element} kept
 * @param {Element} fresh
 */
function linesUp(kept, fresh) {
  let [old, next] = [kept.firstChild, fresh.firstChild];
  for (; old && next; [old, next] = [old.nextSibling, next.nextSibling]) {
    if (isPersistent(old) || isPersistent(next) || identity(old) !== identity(next)) return false;
  }
  return old === next;
}

/** @param {Node} node */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/** @param {Node} node */
function isField(node) {
  return (
    node instanceof HTMLInputElement ||
    node instanceof HTMLTextAreaElement ||
    node instanceof HTMLSelectElement
  );
}
