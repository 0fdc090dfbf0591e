/** An open book: a picture and a page to read aloud, facing what the page leads to. */

import { art } from "../lib/art.js";
import { el, find, icon } from "../lib/dom.js";
import { mayMove } from "../lib/motion.js";
import { block } from "./parts/blocks.js";
import { Widget } from "./widget.js";

/** @import { Book as BookData } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */

/** With more letters than this, the picture gives way to the words. */
const LONG_PAGE = 260;

/** @extends {Widget<BookData>} */
export default class Book extends Widget {
  /**
   * @param {BookData} book
   * @param {Scene} scene
   */
  show(book, scene) {
    super.show(book, scene);
    this.keepVisible(".is-picked", '[data-lead="hand"] .line.is-now');
  }

  /**
   * Its key makes each page a new element, which starts at its top and turns into view.
   * @param {BookData} book
   * @param {Scene} scene
   */
  draw(book, scene) {
    const key = `${book.number} ${book.title}`;
    return el(
      "article",
      { class: "book", "aria-label": book.name, "data-key": key, tabindex: 0 },
      page(
        book.number,
        el("div", { class: ["plate", book.text.length > LONG_PAGE && "is-slim"] }, art(book.picture)),
        book.title && el("h2", null, book.title),
        book.text.split(/\n+/).map((paragraph) => el("p", { class: "story" }, paragraph)),
      ),
      el(
        "button",
        { class: ["onward", book.blocks.length === 0 && "is-idle"], onclick: () => this.#scrollOnward() },
        book.label,
        icon("down"),
      ),
      page(
        book.name,
        el("p", { class: "label" }, book.label),
        book.blocks.map((part) => block(part, scene)),
      ),
    );
  }

  /** On a narrow screen the pages are stacked. Scroll towards the second, but never past unread text. */
  #scrollOnward() {
    const [book, button] = [find(".book", this), find(".onward", this)];
    const behavior = mayMove() ? "smooth" : "auto";
    const unread = find(".leaf", this).getBoundingClientRect().bottom > button.getBoundingClientRect().top;
    if (unread) book.scrollBy({ top: book.clientHeight - 2 * button.offsetHeight, behavior });
    else find(".onward + .page", this).scrollIntoView({ behavior, block: "nearest" });
  }
}

/**
 * @param {string} foot
 * @param {...import("../lib/dom.js").Child} content
 */
function page(foot, ...content) {
  return el(
    "div",
    { class: "page" },
    el("div", { class: "leaf scrolls", tabindex: 0 }, content),
    el("p", { class: "foot" }, foot),
  );
}
