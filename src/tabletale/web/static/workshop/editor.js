/** A plain text box over a coloured copy of its text, with line numbers and the problems marked. */

import { el, persistent } from "../lib/dom.js";

/** @import { Problem } from "./types.js" */

const LINE = /^(\s*(?:- )*)(?:(#.*)|([\w"'.-][^:#]{0,40}:)(?= |$))?(.*)$/s;

/**
 * @param {string} name
 * @param {string} text
 * @param {() => void} ontype
 */
export function textEditor(name, text, ontype) {
  const copy = el("div", { class: "editor-copy", "aria-hidden": true });
  const box = el("textarea", {
    "aria-label": name,
    spellcheck: "false",
    autocapitalize: "none",
    autocorrect: "off",
  });
  const element = persistent(el("div", { class: "editor" }, el("div", { class: "editor-page" }, copy, box)));
  /** @type {string[]} */
  let shown = [];

  /** Only the lines that differ are drawn again, so a long file stays quick to type in. */
  function recolour() {
    const lines = box.value.split("\n");
    const shorter = Math.min(lines.length, shown.length);
    let [head, tail] = [0, 0];
    while (head < shorter && lines[head] === shown[head]) head++;
    while (tail < shorter - head && lines.at(-1 - tail) === shown.at(-1 - tail)) tail++;
    const fresh = new DocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) fresh.append(coloured(line));
    const old = [...copy.children];
    copy.insertBefore(fresh, old[shown.length - tail] ?? null);
    for (const line of old.slice(head, shown.length - tail)) line.remove();
    shown = lines;
  }

  box.value = text;
  box.setSelectionRange(0, 0);
  recolour();
  box.oninput = () => {
    recolour();
    ontype();
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = box.value.slice(0, box.selectionStart);
    const indent = before.slice(before.lastIndexOf("\n") + 1).match(/^ */)?.[0];
    // Setting the value would empty the browser's own undo.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  };

  return {
    element,
    box,
    /** @param {string} changed Its text as another program has left it. The caret stays where it is. */
    replace(changed) {
      const { selectionStart, selectionEnd } = box;
      box.value = changed;
      box.setSelectionRange(selectionStart, selectionEnd);
      recolour();
    },
    /** @param {Problem[]} problems */
    mark(problems) {
      for (const line of copy.querySelectorAll("[class]")) line.removeAttribute("class");
      for (const { line, severity } of problems) copy.children[line - 1]?.classList.add(`is-${severity}`);
    },
    /** @param {number} line */
    goTo(line) {
      const wanted = copy.children[line - 1];
      if (!(wanted instanceof HTMLElement)) return;
      const end = shown.slice(0, line).join("\n").length;
      box.setSelectionRange(end, end);
      box.focus({ preventScroll: true });
      copy.querySelector("[data-here]")?.removeAttribute("data-here");
      wanted.dataset.here = "";
      element.scrollTop = wanted.offsetTop - element.clientHeight / 4;
      element.scrollIntoView({ block: "nearest" });
    },
  };
}

/** @param {string} line */
function coloured(line) {
  const [, indent, comment, key, rest] = line.match(LINE) ?? [];
  return el("div", null, indent, comment && el("i", null, comment), key && el("b", null, key), rest);
}
