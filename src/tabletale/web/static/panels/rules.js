/** A game's rules, to read or to search. */

import { request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine } from "./controls.js";

const RULE_ID = /^[A-Z]+-\d+[a-z]?\.?$/;

/** @param {string} gameId */
export function openRules(gameId) {
  const { line, attempt } = problemLine();
  const search = el("input", {
    class: "writing",
    type: "search",
    placeholder: "Search the rules",
    "aria-label": "Search the rules",
  });
  const tally = el("small", { role: "status" });
  const pages = el("div", { class: "rules story" });
  const dialog = openDialog("Rules", line, pages);
  dialog.classList.add("is-rules");
  dialog.firstElementChild?.after(el("div", { class: "rules-search" }, icon("search"), search, tally));

  attempt(async () => {
    /** @type {{sections: {title: string, html: string}[]}} */
    const { sections } = await request("GET", `/api/games/${encodeURIComponent(gameId)}/rules`);
    const show = () => {
      const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
      const found = sections.map(page).filter((one) => mentions(one, words));
      if (words.length) for (const one of found) highlight(one, words);
      patch(pages, found);
      pages.querySelector("mark")?.scrollIntoView({ block: "nearest" });
      tally.textContent = words.length ? tallyOf(found.length) : "";
    };
    search.oninput = show;
    show();
  });
}

/** @param {number} count */
function tallyOf(count) {
  if (count === 0) return "The rules do not mention that. Try another word.";
  return count === 1 ? "Found in 1 part." : `Found in ${count} parts.`;
}

/** @param {{title: string, html: string}} section */
function page({ title, html }) {
  const section = el("section", null, title && el("h3", null, title));
  // The server made this from the game's own Markdown, with any HTML in it escaped.
  section.insertAdjacentHTML("beforeend", html);
  for (const bold of section.querySelectorAll("strong"))
    bold.classList.toggle("rule-id", RULE_ID.test(bold.textContent));
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {string[]} words
 */
function mentions(section, words) {
  const text = section.textContent.toLowerCase();
  return words.every((word) => text.includes(word));
}

/**
 * @param {Node} node
 * @param {string[]} words
 */
function highlight(node, words) {
  if (!(node instanceof Text)) {
    for (const child of [...node.childNodes]) highlight(child, words);
    return;
  }
  const anyWord = new RegExp(`(${words.map((word) => word.replace(/[^\w]/g, "\\$&")).join("|")})`, "i");
  node.replaceWith(
    ...node.data.split(anyWord).map((part, index) => (index % 2 ? el("mark", null, part) : part)),
  );
}
