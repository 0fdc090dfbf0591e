/** A row of cards: loose on the felt, in a sunken tray, or in the slots of a rack. */

import { el, find, icon } from "../lib/dom.js";
import { mayMove } from "../lib/motion.js";
import { afterDrawing } from "../lib/patch.js";
import { card } from "./parts/card.js";
import { tags } from "./parts/small.js";
import { briefSheet } from "./sheet.js";
import { Widget } from "./widget.js";

/** @import { Card, GameEvent, Hand as HandData } from "../lib/types.js" */
/** @import { Scene } from "./widget.js" */

/** @extends {Widget<HandData>} */
export default class Hand extends Widget {
  /** @type {{hand: HandData, scene: Scene} | undefined} */
  #shown;

  constructor() {
    super();
    this.addEventListener("scroll", () => this.#markOverflow(), true);
    new ResizeObserver(() => this.#markOverflow()).observe(this);
  }

  /**
   * @param {HandData} hand
   * @param {Scene} scene
   */
  show(hand, scene) {
    this.#shown = { hand, scene };
    super.show(hand, scene);
    this.keepVisible(".card:has(.is-picked)", ".card.is-now");
    afterDrawing(() => this.#markOverflow());
  }

  /**
   * A card that is hit shakes, and its first track follows its health.
   * @param {GameEvent} event
   */
  async act({ pops = [] }) {
    for (const { piece, health } of pops) {
      const track = this.#shown?.hand.cards.find(({ id }) => id === piece)?.tracks?.[0];
      if (!this.#shown || !track || health === undefined) continue;
      track.value = health;
      this.show(this.#shown.hand, this.#shown.scene);
      const struck = this.querySelector(`.card[data-key="${CSS.escape(piece)}"]`);
      if (mayMove()) struck?.animate({ rotate: ["0deg", "-7deg", "5deg", "-3deg", "0deg"] }, 300);
    }
  }

  /**
   * @param {HandData} hand
   * @param {Scene} scene
   */
  draw({ cards, title, note, look = "loose", slots = 0, sheet }, scene) {
    const spare = Array.from({ length: Math.max(0, slots - cards.length) }, emptySlot);
    return el(
      "div",
      { class: ["hand", `is-${look}`], role: "group", "aria-label": title || "Cards" },
      (title || note) && el("header", null, title && el("h2", null, title), el("p", null, note)),
      sheet && briefSheet(sheet, scene),
      el(
        "div",
        { class: "fan" },
        cards.map((one) => (look === "rack" ? slot(one, scene) : card(one, scene))),
        spare,
      ),
      this.#scrollButton("back", "Earlier cards", -1),
      this.#scrollButton("arrow", "More cards", 1),
    );
  }

  /**
   * Scrolls the row, for a mouse, which cannot swipe.
   * @param {"back" | "arrow"} picture
   * @param {string} label
   * @param {number} direction
   */
  #scrollButton(picture, label, direction) {
    const onclick = () => {
      const fan = find(".fan", this);
      fan.scrollBy({ left: direction * fan.clientWidth * 0.7, behavior: mayMove() ? "smooth" : "auto" });
    };
    const look = ["btn nudge", direction > 0 ? "is-later" : "is-earlier"];
    return el("button", { class: look, "aria-label": label, tabindex: -1, onclick }, icon(picture));
  }

  #markOverflow() {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = this.querySelector(".fan") ?? {};
    this.classList.toggle("has-earlier", scrollLeft > 16);
    this.classList.toggle("has-later", scrollWidth - clientWidth - scrollLeft > 16);
  }
}

/**
 * Its tags hang under the slot, so that they stay level when the card is turned.
 * @param {Card} held
 * @param {Scene} scene
 */
function slot(held, scene) {
  return el(
    "div",
    { class: "slot", "data-key": held.id },
    el("div", { class: "bay" }, card({ ...held, tags: [] }, scene)),
    tags(held.tags),
  );
}

function emptySlot() {
  return el(
    "div",
    { class: "slot is-empty" },
    el("div", { class: "bay" }, icon("plus"), el("span", null, "Empty slot")),
  );
}
