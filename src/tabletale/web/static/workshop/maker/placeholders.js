/** A name in braces, such as {hero}, is shown as a pill that says who will stand there. */

import { el, icon } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";

/** @import { FieldEvent } from "../../lib/dom.js" */
/** @import { Draft } from "./draft.js" */

/** A text box holds only letters, so a pill is its words between narrow spaces, with none that can break. */
const PILL = /(\u202f[^\u202f]+\u202f)/g;

/** @param {Draft} draft @returns {Map<string, string>} By name, its words. */
function placeholders(draft) {
  const own = Object.fromEntries(ownNames(draft).map((key) => [key, key]));
  return new Map(Object.entries({ ...draft.maker.placeholders, ...own }));
}

/** @param {Draft} draft */
function ownNames(draft) {
  return draft.maker.filled_from ? draft.keys([draft.maker.filled_from]).map(String) : [];
}

/** @param {string} words */
function pill(words) {
  return `\u202f${words.replaceAll(" ", "\u00a0")}\u202f`;
}

/** One that nothing fills in keeps its braces, as players would see it. @param {Draft} draft @param {string} text */
export function withPills(draft, text, dress = pill) {
  if (!text.includes("{")) return text;
  const known = placeholders(draft);
  return text.replace(/\{([^{}]+)\}/g, (written, name) =>
    known.has(name) ? dress(`${known.get(name)}`) : written,
  );
}

/** For a name, a message or a voice. @param {Draft} draft @param {string} text */
export function withWords(draft, text) {
  return withPills(draft, text, String);
}

/** @param {Draft} draft @param {string} typed */
export function withBraces(draft, typed) {
  return typed.replace(PILL, (shown) => {
    const [name] = [...placeholders(draft)].find(([, words]) => pill(words) === shown) ?? [];
    return name ? `{${name}}` : shown;
  });
}

/** An unseen copy of a box's words, which makes the box grow with them and tints its pills. @param {string} shown */
export function tintedCopy(shown) {
  const parts = `${shown} `.split(PILL).map((part, n) => el(n % 2 ? "mark" : "span", { "data-text": part }));
  return el("div", { class: "typed-copy", "aria-hidden": true }, parts);
}

/** A pill is deleted whole, and nothing is typed into it. @param {InputEvent & {currentTarget: HTMLTextAreaElement}} event */
export function keepPillsWhole({ currentTarget: box, inputType }) {
  let [from, to] = [box.selectionStart, box.selectionEnd];
  const isCaret = from === to;
  const reach = isCaret && inputType.startsWith("delete") ? (inputType.endsWith("Forward") ? 0.5 : -0.5) : 0;
  for (const { index: start, 0: shown } of box.value.matchAll(PILL)) {
    const end = start + shown.length;
    const isInside = (/** @type {number} */ at) => start < at + reach && at + reach < end;
    if (isInside(from)) from = isCaret && !reach ? end : start;
    if (isInside(to)) to = end;
  }
  if (from !== box.selectionStart || to !== box.selectionEnd) box.setSelectionRange(from, to);
}

/** @param {Draft} draft @param {string[]} names */
export function placeholderButtons(draft, names) {
  const known = placeholders(draft);
  const button = (/** @type {string} */ name) => {
    const onclick = (/** @type {FieldEvent} */ { currentTarget }) => {
      const box = /** @type {HTMLTextAreaElement} */ (
        currentTarget.closest(".typed")?.querySelector("textarea")
      );
      const begins = /(^|[.!?\n]\W*)$/.test(box.value.slice(0, box.selectionStart).trimEnd());
      const words = (begins && known.get(capitalize(name))) || `${known.get(name)}`;
      box.setRangeText(pill(words), box.selectionStart, box.selectionEnd, "end");
      box.focus();
      box.dispatchEvent(new Event("input"));
    };
    const onpointerdown = (/** @type {Event} */ event) => event.preventDefault();
    return el("button", { class: "tag", onclick, onpointerdown }, icon("plus"), known.get(name));
  };
  return el("div", { class: "fills" }, [...names, ...ownNames(draft)].slice(0, 8).map(button));
}
