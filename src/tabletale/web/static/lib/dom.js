/** Building elements. Strings only ever become text nodes, so nobody's words can turn into markup. */

import { ICONS } from "./icons.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Child[]} Child */
/** @typedef {Record<string, any> | null} Props */
/** @typedef {Event & {currentTarget: HTMLInputElement}} FieldEvent */

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} By the type of event. */
const handlers = new WeakMap();
/** @type {WeakSet<Node>} */
const persistents = new WeakSet();
/** @type {WeakMap<Node, Node>} */
const placeholders = new WeakMap();

/**
 * An HTML element. Of its props, `onclick` and the like are handlers, `style` maps CSS properties to values,
 * `class` may be a list, whose falsy items are dropped, and the rest are attributes, left out when false or missing.
 *
 *     el("button", { class: ["btn", picked && "is-picked"], onclick: roll }, icon("check"), "Roll")
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, props, ...children) {
  const element = fill(document.createElement(tag), props, children);
  if (tag === "button" && !props?.type) element.setAttribute("type", "button");
  if (element instanceof HTMLTextAreaElement && props?.value) element.defaultValue = props.value;
  return element;
}

/**
 * Like `el`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const path = svg("path", { d: ICONS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/**
 * Like `querySelector`, for an element that must be there.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * Flatten children into nodes, leaving out false, null and undefined.
 * @param {Child} child
 * @returns {Node[]}
 */
export function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [document.createTextNode(String(child))] : [];
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | undefined} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on")) listen(element, name.slice(2), value);
    else if (name === "style") setStyle(element, value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const node of nodes(children)) {
    element.append(node.isConnected && isPersistent(node) ? placeholderFor(node) : node);
  }
  return element;
}

/**
 * Mark an element that its maker holds on to and updates: a canvas, an editor, a line for errors. Anywhere in
 * what is given to `patch`, this very element is put on the page, or left there untouched.
 * @template {Element} E
 * @param {E} element
 */
export function persistent(element) {
  persistents.add(element);
  return element;
}

/** @param {Node} node */
export function isPersistent(node) {
  return persistents.has(node);
}

/**
 * Putting a persistent element into a fresh parent would take it off the page, so this holds its place.
 * @param {Node} node
 */
function placeholderFor(node) {
  const placeholder = document.createElement("template");
  placeholders.set(placeholder, node);
  return placeholder;
}

/**
 * The persistent element whose place this holds, if any.
 * @param {Node} node
 */
export function standsFor(node) {
  return placeholders.get(node);
}

/**
 * Give an element the handlers of another, and no others.
 * @param {Element} to
 * @param {Element} from
 */
export function copyHandlers(to, from) {
  const wanted = handlers.get(from);
  handlers.delete(to);
  for (const type in wanted) listen(to, type, wanted[type]);
}

/**
 * @param {Element} element
 * @param {string} type
 * @param {(event: Event) => unknown} handler
 */
function listen(element, type, handler) {
  handlers.set(element, { ...handlers.get(element), [type]: handler });
  element.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * The content security policy forbids style attributes, but not this.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number | null | undefined>} properties
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value ?? ""));
  }
}
