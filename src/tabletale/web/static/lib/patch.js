/** Redrawing in place, so that focus, scrolling, loaded pictures and running animations all survive. */

import { nodes } from "./dom.js";

/** @import { Child } from "./dom.js" */

const HANDLERS = /** @type {const} */ (["onclick", "onkeydown", "onfocus"]);

/**
 * Make an element's children look like freshly built ones. An old child is kept for the new one of the same
 * tag and `data-key`; a picture is known by its art.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, Node[]>} */
  const old = new Map();
  for (const node of parent.childNodes) {
    const alike = old.get(identity(node)) ?? [];
    old.set(identity(node), [...alike, node]);
  }
  const wanted = nodes(children).map((fresh) => {
    const kept = old.get(identity(fresh))?.shift();
    return kept ? update(kept, fresh) : fresh;
  });
  arrange(parent, wanted);
}

/**
 * Give an element exactly these children, moving as few as it can: a moved element loses focus.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function arrange(parent, wanted) {
  const staying = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  const key = node instanceof Element && (node.getAttribute("data-key") ?? node.getAttribute("data-art"));
  return `${node.nodeName} ${key}`;
}

/**
 * @param {Node} kept
 * @param {Node} fresh
 */
function update(kept, fresh) {
  if (!isElement(kept) || !isElement(fresh)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
  } else if (!kept.hasAttribute("data-art")) {
    copyAttributes(kept, fresh);
    for (const name of HANDLERS) Object.assign(kept, { [name]: fresh[name] });
    patch(kept, [...fresh.childNodes]);
  }
  return kept;
}

/**
 * @param {HTMLElement | SVGElement} kept
 * @param {HTMLElement | SVGElement} fresh
 */
function copyAttributes(kept, fresh) {
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (kept.getAttribute(name) === value) continue;
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
}

/** @param {Node} node */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}
