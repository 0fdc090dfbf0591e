/** Asks the table what the current choice would do, and drops the answers that come too late. */

/** @import { Table } from "./table.js" */

/** The least time between two previews of something that is being dragged. */
const TRACKING_MILLISECONDS = 100;

export class Previews {
  #table;
  #asked = 0;
  #tracking = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  async fetch() {
    const { selection } = this.#table;
    const { choice } = selection;
    if (!choice?.action || selection.asking) return;
    const asked = ++this.#asked;
    // Until its blanks are filled in, what an offer would do is not yet known.
    const preview = choice.blanks.length > 0 ? { confirm: "Next" } : await this.#table.preview(choice.action);
    if (selection.choice !== choice || asked !== this.#asked) return;
    choice.preview = preview;
    this.#table.changed();
  }

  /** Keep up with a moving point, one request at a time. The last preview stays up meanwhile. */
  async track() {
    if (this.#tracking) return;
    const { selection } = this.#table;
    this.#tracking = true;
    let previewed;
    while (previewed !== selection.choice?.action) {
      previewed = selection.choice?.action;
      const rest = new Promise((resolve) => setTimeout(resolve, TRACKING_MILLISECONDS));
      await Promise.allSettled([this.fetch(), rest]);
    }
    this.#tracking = false;
  }
}
