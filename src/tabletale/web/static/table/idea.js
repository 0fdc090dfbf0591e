/** My idea, from the first word or picture until one of the suggested moves is confirmed. */

/** @import { Approach, Suggestion, Understood, Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

export class Idea {
  open = false;
  words = "";
  /** @type {Approach | undefined} */
  approach;
  /** The thing that was tapped, if one was. */
  target = "";
  /** @type {Understood | undefined} The latest answer. Even one to no words has the pictures and the things. */
  answer;
  /** Whether the answer's moves are shown, in place of the box and the pictures. */
  choosing = false;
  /** @type {Suggestion | undefined} */
  picked;
  /** Why the last try gave no move. */
  reply = "";
  canInsist = false;
  /** @type {string | undefined} The id under which the picked move is submitted. */
  sent;
  /** Whether the player has said that words which sounded like chatter belong in the story. */
  #insist = false;
  #table;
  #asked = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get thing() {
    return this.answer?.things.find(({ id }) => id === this.target);
  }

  /** The thing in hand that an idea could be about, before this is opened. */
  get tapped() {
    const { update, selection } = this.#table;
    return selection.choice?.ids.find((id) => update.idea?.on?.includes(id)) ?? "";
  }

  begin() {
    Object.assign(this, { open: true, target: this.tapped, approach: undefined, choosing: false, reply: "" });
    this.canInsist = false;
    this.#table.selection.putDown();
    return this.#ask(false);
  }

  /** The words are kept for next time, unless they have been played. */
  close({ played = false } = {}) {
    this.#asked++;
    if (played && !this.picked?.is_first_step) this.words = "";
    Object.assign(this, { open: false, choosing: false, picked: undefined });
    if (!played) this.#table.selection.putDown();
  }

  /** @param {Approach} [approach] A picture, if one was tapped. */
  tryIt(approach) {
    this.approach = approach;
    this.#insist = false;
    return this.#ask(true);
  }

  insist() {
    this.#insist = true;
    return this.#ask(true);
  }

  /**
   * While this is open, a tap on the map says what the idea is about.
   * @param {string[]} ids
   */
  aim(ids) {
    const id = ids.find((one) => this.answer?.things.some((thing) => thing.id === one)) ?? "";
    this.target = id === this.target ? "" : id;
    return this.choosing ? this.#ask(true) : this.#table.changed();
  }

  rethink() {
    this.#asked++;
    Object.assign(this, { choosing: false, picked: undefined, approach: undefined });
    this.#table.selection.putDown();
  }

  /** @param {Suggestion} move */
  pick(move) {
    this.picked = move;
    this.#table.selection.consider(move.action, [move.target ?? [], this.answer?.lit ?? []].flat());
  }

  /** @param {{real_dice?: boolean}} twist */
  confirm(twist) {
    const { selection } = this.#table;
    if (this.picked && !selection.choice) this.pick(this.picked);
    this.sent = selection.choice?.id;
    return selection.confirm(twist);
  }

  /**
   * Other people's moves leave the words alone, but may change what they lead to.
   * @param {Update} before
   */
  carryOver(before) {
    const { idea, table, revision } = this.#table.update;
    if (table.seat !== before.table.seat) this.close({ played: true });
    else if (this.open && !idea) this.close();
    else if (this.open && revision !== before.revision && !this.#table.socket.waiting)
      this.#ask(this.choosing);
  }

  /** @param {boolean} forMoves */
  #ask(forMoves) {
    const asked = ++this.#asked;
    const { words: text, approach, target } = this;
    const wish = forMoves ? { text, approach, target, insist: this.#insist } : {};
    return this.#table.attempt(async () => {
      /** @type {Understood} */
      const answer = await this.#table.call("POST", "understand", wish);
      if (asked !== this.#asked) return;
      const moves = forMoves ? answer.suggestions : [];
      const move = moves.find(({ label }) => label === this.picked?.label) ?? moves[0];
      this.answer = answer;
      if (forMoves) this.canInsist = answer.can_insist;
      this.choosing = move !== undefined;
      if (forMoves) this.reply = answer.reply;
      if (move) this.pick(move);
      else this.#table.selection.putDown();
    });
  }
}
