/** For those who play by keyboard: focus goes to the confirmation when one opens, and back when it closes. */

/** @import { Table } from "./table.js" */

export class Focus {
  #byKeyboard = false;
  /** @type {Element | null} */
  #held = null;
  /** @type {Element | null} Where the open choice was made. */
  #origin = null;
  /** @type {string | undefined} */
  #led;

  constructor() {
    // A screen reader's click has no pointer, like a keyboard's.
    addEventListener("click", (event) => this.#noteKeyboard(event.detail === 0), true);
    addEventListener("keydown", () => this.#noteKeyboard(true), true);
  }

  /** Call before drawing. */
  before() {
    this.#held = document.activeElement;
    // A finger has no use for the focus, and taking a focused button off the page lays it out once more.
    if (!this.#byKeyboard && this.#held instanceof HTMLButtonElement && this.#held.closest("#bar .answers")) {
      this.#held.blur();
    }
  }

  /**
   * Call after drawing.
   * @param {Table} table
   */
  after({ selection: { choice }, busy, playback }) {
    if (!this.#byKeyboard || document.querySelector("dialog")) return;
    const lost = document.activeElement === document.body;
    if (playback.showing === "story") {
      focusFirst("#held-up .go");
    } else if (choice?.preview && choice.id !== this.#led) {
      this.#led = choice.id;
      if (!this.#held?.closest(".answers, .others")) this.#origin = this.#held;
      focusFirst("#bar .answers .go", "#bar .answers button");
    } else if (lost && !busy) {
      const origin = this.#origin?.isConnected && this.#origin !== document.body ? this.#origin : null;
      if (origin instanceof HTMLElement) origin.focus();
      if (document.activeElement !== document.body) return;
      focusFirst(
        "#cover button",
        "#bar .go",
        "#stage [data-id]:is(button)",
        "#side [data-id]",
        "#hand [data-id]",
        '#stage [tabindex="0"]',
        "#bar button",
      );
    }
  }

  /** @param {boolean} used */
  #noteKeyboard(used) {
    this.#byKeyboard = used;
  }
}

/** @param {...string} selectors */
function focusFirst(...selectors) {
  for (const selector of selectors) {
    const found = document.querySelector(selector);
    if (found instanceof HTMLElement) found.focus();
    if (found === document.activeElement) return;
  }
}
