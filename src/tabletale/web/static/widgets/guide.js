/** A sheet of paper: a page of the story and the choices that it leads to, or a list, or a tally. */

import { el } from "../lib/dom.js";
import { block } from "./parts/blocks.js";
import { Widget } from "./widget.js";

/** @import { Block, Guide as GuideData } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */

/** @extends {Widget<GuideData>} */
export default class Guide extends Widget {
  #title = "";
  /** @type {Set<string>} */
  #seen = new Set();

  /**
   * @param {GuideData} guide
   * @param {Scene} scene
   */
  show(guide, scene) {
    super.show(guide, scene);
    this.#scrollToNewPassage(guide);
    this.keepVisible(".is-picked");
  }

  /**
   * @param {GuideData} guide
   * @param {Scene} scene
   */
  draw({ label, title, blocks, note }, scene) {
    const choices = choicesOf(blocks);
    const draw = (/** @type {Block} */ part) => block(part, scene);
    this.classList.toggle("is-story", blocks.some(isPassage));
    this.classList.toggle("is-throw", blocks.length === 1 && blocks[0]?.type === "sum");
    return el(
      "article",
      { class: "guide", "aria-label": title || label, "data-key": title },
      el(
        "div",
        { class: "told scrolls", tabindex: 0 },
        el(
          "header",
          null,
          label && el("p", { class: "label" }, label),
          note && el("small", null, note),
          title && el("h2", null, title),
        ),
        blocks.filter((part) => !choices.includes(part)).map(draw),
      ),
      choices.length > 0 && el("div", { class: "choices scrolls", tabindex: 0 }, choices.map(draw)),
    );
  }

  /**
   * A new page starts at its top, unless rows would hide its passage. One added to an old one is brought into sight.
   * @param {GuideData} guide
   */
  #scrollToNewPassage(guide) {
    const passages = [...this.querySelectorAll(".aloud")];
    const added = passages.find((passage) => !this.#seen.has(passage.textContent));
    if (guide.title === this.#title && added instanceof HTMLElement)
      added.parentElement?.scrollTo(0, added === passages[0] ? 0 : added.offsetTop - 8);
    else if (guide.title !== this.#title && guide.blocks[0]?.type === "row")
      passages[0]?.scrollIntoView({ block: "nearest" });
    this.#title = guide.title;
    this.#seen = new Set(passages.map((passage) => passage.textContent));
  }
}

/** @param {Block} part */
function isPassage(part) {
  return part.type === "passage";
}

/**
 * What follows a story keeps a place of its own below it, so that it is in sight however long the story is.
 * @param {Block[]} blocks
 * @returns {Block[]}
 */
function choicesOf(blocks) {
  const last = blocks.findLastIndex(isPassage);
  return last < 0 ? [] : blocks.slice(last + 1).filter((part) => part.type !== "secret");
}
