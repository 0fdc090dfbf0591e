/** A page of the story, and the choices that it leads to. */

import { art } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { row } from "./parts/things.js";
import { Widget } from "./widget.js";

/** @import { Row } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */
/** @typedef {{type: "passage", text: string, art?: string, speaker?: string}} Passage */
/** @typedef {Passage | {type: "heading" | "secret", text: string} | Row} Block */
/** @typedef {{id: string, label: string, title: string, blocks: Block[]}} GuideData */

/** @extends {Widget<GuideData>} */
export default class Guide extends Widget {
  #title = "";
  /** @type {Set<string>} */
  #read = new Set();
  #picked = "";

  /**
   * @param {GuideData} guide
   * @param {Scene} scene
   */
  show(guide, scene) {
    super.show(guide, scene);
    this.#turnToNews(guide);
    if (this.#picked !== String(scene.picked))
      this.querySelector(".is-picked")?.scrollIntoView({ block: "nearest" });
    this.#picked = String(scene.picked);
  }

  /**
   * @param {GuideData} guide
   * @param {Scene} scene
   */
  draw(guide, scene) {
    // The choices keep a place of their own below the story, so that they are in sight however long it is.
    const isChoice = (/** @type {Block} */ block) => block.type === "row" || block.type === "heading";
    const draw = (/** @type {Block} */ block) => drawBlock(block, scene);
    return el(
      "article",
      { class: "guide", "aria-label": guide.title, "data-key": guide.title },
      el(
        "div",
        { class: "told", tabindex: 0 },
        el("header", null, el("p", { class: "label" }, guide.label), el("h2", null, guide.title)),
        guide.blocks.filter((block) => !isChoice(block)).map(draw),
      ),
      guide.blocks.some(isChoice) &&
        el("div", { class: "choices", tabindex: 0 }, guide.blocks.filter(isChoice).map(draw)),
    );
  }

  /**
   * A new page starts at its top; a passage added to an old one is brought into sight.
   * @param {GuideData} guide
   */
  #turnToNews(guide) {
    const passages = [...this.querySelectorAll(".aloud")];
    const news = passages.find((passage) => !this.#read.has(passage.textContent));
    if (guide.title === this.#title && news instanceof HTMLElement)
      news.parentElement?.scrollTo(0, news === passages[0] ? 0 : news.offsetTop - 8);
    this.#title = guide.title;
    this.#read = new Set(passages.map((passage) => passage.textContent));
  }
}

/**
 * @param {Block} block
 * @param {Scene} scene
 */
function drawBlock(block, scene) {
  switch (block.type) {
    case "row":
      return row(block, scene);
    case "heading":
      return el("h3", null, block.text);
    case "secret":
      return el(
        "div",
        { class: "secret" },
        el("p", { class: "label" }, icon("lock"), "Only you see this"),
        block.text,
      );
    case "passage":
      return el(
        "div",
        { class: "aloud" },
        block.art && art(block.art),
        el(
          "p",
          { class: ["label", !block.speaker && "is-usual"] },
          icon("speaker"),
          block.speaker || "Read aloud",
        ),
        el("p", { class: "story" }, block.text),
      );
  }
}
