/**
 * Edits on their way to the server. Each batch stays in this browser's storage until it is answered, and the
 * server makes a batch only once, so it is safe to send again after a reload, or from another tab.
 */

import { Refused } from "../../lib/api.js";
import { asHost } from "../../panels/network.js";

/** @import { Edit } from "./draft.js" */
/** @typedef {{id: string, edits: Edit[]}} Batch */

const PAUSE_MS = 400;
const RETRY_MS = 1500;
/** The server will never take a batch that it has refused with one of these. */
const FINAL = [400, 404, 409, 413, 422];

export class Outbox {
  /** Whether the last try failed. */
  offline = false;
  /** @type {Batch[]} */
  #waiting;
  /** The batch that has not been sent yet, and so can take more. @type {Batch | undefined} */
  #open;
  /** @type {Promise<void> | undefined} */
  #sending;
  #timer = 0;
  #path;
  #listener;

  /**
   * @param {string} path The pack's routes.
   * @param {{changed: () => void, tell: (sentence: string) => void}} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#waiting = Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#key("")))
      .sort()
      .map((key) => JSON.parse(localStorage[key]));
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /** @param {Edit[]} edits */
  add(edits) {
    if (edits.length === 0) return;
    const places = (/** @type {Edit[]} */ some) =>
      JSON.stringify(some.map(({ op, place }) => op === "set" && place));
    if (this.#open && edits.every(({ op }) => op === "set") && places(edits) === places(this.#open.edits)) {
      localStorage.removeItem(this.#key(this.#open.id));
      for (const [n, edit] of this.#open.edits.entries()) edit.value = edits[n].value;
      this.#open.id = freshId();
    } else {
      this.#open = { id: freshId(), edits };
      this.#waiting.push(this.#open);
    }
    localStorage.setItem(this.#key(this.#open.id), JSON.stringify(this.#open));
    this.#sendIn(PAUSE_MS);
  }

  /** Send all that waits. False if some of it still does. */
  async flush() {
    while (this.#sending) await this.#sending;
    this.#sending = this.#send();
    await this.#sending.finally(() => {
      this.#sending = undefined;
    });
    return this.isEmpty;
  }

  async #send() {
    if (this.isEmpty) return;
    for (let batch = this.#waiting[0]; batch; batch = this.#waiting[0]) {
      if (batch === this.#open) this.#open = undefined;
      try {
        const { notice } = await asHost("POST", `${this.#path}/edits`, batch);
        if (notice) this.#listener.tell(notice);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.offline = !FINAL.includes(error.status);
        if (this.offline) {
          this.#sendIn(RETRY_MS);
          return this.#listener.changed();
        }
        this.#listener.tell(error.message);
      }
      this.offline = false;
      this.#waiting.shift();
      localStorage.removeItem(this.#key(batch.id));
    }
    this.#listener.changed();
  }

  /** @param {number} milliseconds */
  #sendIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), milliseconds);
  }

  /** @param {string} id */
  #key(id) {
    return `tabletale.edits.${this.#path}/${id}`;
  }
}

let made = 0;

/** They sort in the order in which they were made. */
function freshId() {
  return `${Date.now()}-${`${made++}`.padStart(6, "0")}-${Math.random().toString(36).slice(2)}`;
}
