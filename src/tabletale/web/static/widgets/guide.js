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
    return el(
      "article",
      { class: "guide", tabindex: 0, "aria-label": guide.title, "data-key": guide.title },
      el("header", null, el("p", { class: "label" }, guide.label), el("h2", null, guide.title)),
      guide.blocks.map((block) => drawBlock(block, scene)),
    );
  }

  /**
   * A new page starts at its top; a passage added to an old one is brought into sight.
   * @param {GuideData} guide
   */
  #turnToNews(guide) {
    const passages = [...this.querySelectorAll(".aloud")];
    const news = passages.find((passage) => !this.#read.has(passage.textContent));
    if (guide.title === this.#title) news?.scrollIntoView({ block: "nearest" });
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
        el("p", { class: "label" }, icon("speaker"), block.speaker || "Read aloud"),
        el("p", { class: "story" }, block.text),
      );
  }
}
