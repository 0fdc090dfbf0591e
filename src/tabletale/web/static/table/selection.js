/** The way of one move: pick a verb, tap a thing, see what would happen, confirm. */

import { askFields } from "../panels/form.js";
import { attemptOn, isSquare, offerFor, offersOn, ownOffers, withTwist, withValue } from "./offers.js";
import { GM } from "./seats.js";
import { newId } from "./socket.js";

/** @import { Action, Field, Offer, Preview, Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Choice
 * @property {string} id What it is submitted under, however often it is confirmed.
 * @property {string[]} ids What was tapped.
 * @property {Offer[]} offers Everything on offer there.
 * @property {Offer} [offer] The one that is picked. An attempt has none.
 * @property {Action} [action] With none, the thing is only being looked at.
 * @property {Field[]} blanks The fields still to fill in.
 * @property {Preview | null} preview Null until it arrives.
 */

export class Selection {
  /** @type {Choice | null} */
  choice = null;
  /** @type {string | undefined} */
  #byHand;
  /** @type {{title: string, action: Action} | null} A form's answer, kept until accepted so that a refusal loses nothing. */
  draft = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get #menu() {
    return this.#table.update;
  }

  /** The verb that somebody chose, if they did. */
  get chosenVerb() {
    return this.#menu.verbs.find((verb) => verb.id === this.#byHand);
  }

  /** The verb in hand: the one chosen, or else the first. */
  get verb() {
    return this.chosenVerb ?? this.#menu.verbs.find((verb) => !verb.drawer);
  }

  /** The point field that the next tap on the board answers. Other fields come first. */
  get asking() {
    const blanks = this.choice?.blanks ?? [];
    const points = blanks.filter((field) => field.type === "point");
    return points.length === blanks.length ? points[0] : undefined;
  }

  /** How squares and pieces are marked just now, by id. */
  get marks() {
    if (this.asking) return new Map(this.asking.region.map((square) => [square, "far"]));
    const verb = this.verb?.id;
    const marked = this.#menu.offers.filter((offer) => offer.mark && (!offer.verb || offer.verb === verb));
    return new Map(marked.flatMap(({ on = [], mark = "" }) => on.map((id) => [id, mark])));
  }

  /**
   * What a tap means: an offer of the verb in hand, or the reason why the chosen verb cannot be used there,
   * or any other offer, or any other reason.
   * @param {string[]} ids
   * @returns {{offers: Offer[], offer?: Offer, action?: Action}}
   */
  meaningOf(ids) {
    const verb = this.verb?.id;
    const offers = offersOn(this.#menu, ids, verb);
    const [offer] = offers;
    const insisted = this.chosenVerb && offer?.verb !== verb && attemptOn(this.#menu, ids, verb, true);
    if (insisted) return { offers, action: insisted };
    return { offers, offer, action: offer?.action ?? attemptOn(this.#menu, ids, verb, false) };
  }

  /** @param {string[]} ids */
  tap(ids) {
    const [choice, asking, square] = [this.choice, this.asking, ids.find(isSquare)];
    if (choice?.action && asking && square) {
      const action = withValue(choice.action, asking.key, square);
      this.#open({ ...choice, ids: [square], action, blanks: choice.blanks.slice(1) });
    } else {
      const meaning = this.meaningOf(ids);
      this.#open({ ...meaning, ids, blanks: meaning.offer?.fields ?? [] });
    }
  }

  /**
   * A verb marks its squares, or opens its cards, or picks its only offer.
   * @param {string} id
   */
  pickVerb(id) {
    const [before, ids] = [this.#byHand, this.choice?.ids ?? []];
    this.#byHand = id;
    const offers = ownOffers(this.#menu, id);
    if (this.chosenVerb?.cards) {
      this.#byHand = before === id ? undefined : id;
      this.#close();
    } else if (offers[0]) this.#openOffer(offers[0], [], offers);
    else if (this.meaningOf(ids).offer?.verb === id) this.tap(ids);
    else this.#close();
  }

  /**
   * Pick another of the offers on the same thing.
   * @param {Offer} offer
   */
  prefer(offer) {
    this.#openOffer(offer, this.choice?.ids ?? [], this.choice?.offers ?? []);
  }

  /**
   * Take an offer that is a button of its own, and so needs no confirming.
   * @param {Offer} offer
   */
  take(offer) {
    const { action, fields: blanks = [] } = offer;
    return this.#finish({ id: newId(), ids: [], offers: [], offer, action, blanks, preview: null }, {});
  }

  /**
   * Pick an action as if it had been tapped.
   * @param {Action} action
   */
  suggest(action) {
    const offer = offerFor(this.#menu, action);
    this.#byHand = offer?.verb;
    this.#open({ ids: offer?.on?.slice(0, 1) ?? [], offers: [], offer, action, blanks: [] });
  }

  /** @param {{waive?: boolean, real_dice?: boolean}} [twist] */
  async confirm(twist = {}) {
    if (this.choice) await this.#finish(this.choice, twist);
  }

  /** Say no. A tray stays open for the next card, until this is said again. */
  cancel() {
    if (this.choice?.action && this.choice.ids.length > 0) this.#close();
    else this.putDown();
  }

  /** Put the chosen verb down, and whatever was picked with it. */
  putDown() {
    this.#byHand = undefined;
    this.#close();
  }

  /**
   * Keep through other people's moves whatever still makes sense.
   * @param {Update} before
   */
  carryOver(before) {
    const { choice } = this;
    const now = this.#menu;
    const sameSeat = now.table.seat === before.table.seat;
    // A game master holds the verbs of whoever is acting, and those go with the turn.
    const lent = now.table.seat === GM && !this.chosenVerb?.drawer && now.view.acting !== before.view.acting;
    if (!sameSeat || lent || !this.chosenVerb) this.#byHand = undefined;
    if (!choice || (now.revision === before.revision && sameSeat)) return;
    const offer = choice.offer && offerFor(now, choice.offer.action);
    const stands = sameSeat && (choice.offer ? offer : now.prompt === before.prompt);
    const offers = choice.offers.flatMap((other) => offerFor(now, other.action) ?? []);
    this.choice = stands ? { ...choice, offer, offers } : null;
    this.#fetchPreview();
  }

  /**
   * @param {Offer} offer
   * @param {string[]} ids
   * @param {Offer[]} offers
   */
  #openOffer(offer, ids, offers) {
    this.#open({ ids, offers, offer, action: offer.action, blanks: offer.fields ?? [] });
  }

  /** @param {Omit<Choice, "id" | "preview">} choice */
  #open(choice) {
    this.choice = { ...choice, id: newId(), preview: null };
    this.#fetchPreview();
    this.#table.changed();
  }

  #close() {
    this.choice = null;
    this.#table.changed();
  }

  async #fetchPreview() {
    const { choice } = this;
    if (!choice?.action || this.asking) return;
    // Until its blanks are filled in, what an offer would do is not yet known.
    const preview = choice.blanks.length > 0 ? { confirm: "Next" } : await this.#table.preview(choice.action);
    if (this.choice !== choice) return;
    choice.preview = preview;
    this.#table.changed();
  }

  /**
   * Fill in the form, if there is one; then ask for a point, if one is needed; and otherwise submit.
   * @param {Choice} choice
   * @param {{waive?: boolean, real_dice?: boolean}} twist
   */
  async #finish(choice, twist) {
    if (!choice.action || this.#table.busy) return;
    const { prompt, table } = this.#menu;
    const points = choice.blanks.filter((field) => field.type === "point");
    const fields = choice.blanks.filter((field) => field.type !== "point");
    const title = choice.offer?.label ?? "";
    const start =
      this.draft?.title === title && offerFor(this.#menu, this.draft.action) === choice.offer
        ? this.draft.action
        : choice.action;
    const source = { ...this.#table.pass, seat: table.seat };
    const filled =
      fields.length > 0 ? await askFields({ title, fields, action: start, source }) : choice.action;
    if (!filled) return;
    if (fields.length > 0) this.draft = { title, action: filled };
    if (points.length > 0) return this.#open({ ...choice, action: filled, blanks: points });
    // A tray stays open for the next card, unless this one went on the board, which it would hide.
    if (!this.chosenVerb?.cards || choice.ids.some(isSquare)) this.#byHand = undefined;
    this.choice = null;
    const action = Object.keys(twist).length > 0 ? withTwist(filled, twist) : filled;
    this.#table.submit({ id: choice.id, seat: table.seat, prompt, action });
  }
}
