/** The way of one move: pick a verb, tap a thing, see what would happen, confirm. */

import { pause } from "../lib/motion.js";
import { isInside } from "../lib/plane.js";
import { askFields } from "../panels/form.js";
import {
  attemptOn,
  isSquare,
  moves,
  offerFor,
  offersOn,
  outlinesOf,
  ownOffers,
  valueAt,
  withTwist,
  withValue,
} from "./offers.js";
import { GM } from "./seats.js";
import { newId } from "./socket.js";

/** @import { Action, Field, Offer, Place, PointField, Preview, Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Choice
 * @property {string} id What it is submitted under, however often it is confirmed.
 * @property {string[]} ids What was tapped.
 * @property {Place} [at] Where on the map, if it is there.
 * @property {Offer[]} offers Everything on offer there.
 * @property {Offer} [offer] The one that is picked. An attempt has none.
 * @property {Action} [action] With none, the thing is only being looked at.
 * @property {Field[]} blanks The fields still to fill in.
 * @property {PointField} [placed] The point field that was filled in last.
 * @property {Preview | null} preview Null until it arrives.
 */

/** The least time between two previews of something that is being dragged. */
const TRACKING_MILLISECONDS = 100;

export class Selection {
  /** @type {Choice | null} */
  choice = null;
  /** @type {string | undefined} */
  #byHand;
  /** @type {{title: string, action: Action} | null} A form's answer, kept until accepted so that a refusal loses nothing. */
  draft = null;
  #table;
  #previews = 0;
  #tracking = false;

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

  /** The point field that the map answers. On a chart, an answer can be changed until it is confirmed. */
  get field() {
    const placed = this.choice?.placed;
    return this.asking ?? (placed?.shape === "square" ? undefined : placed);
  }

  get needsMap() {
    return Boolean(this.asking || this.choice?.at);
  }

  /** The move that a tap on bare ground means: the verb in hand's, if there is no doubt whose it is. */
  get groundMove() {
    const verb = this.verb?.id;
    const inHand = moves(this.#menu, verb).filter(({ offer }) => !offer.verb || offer.verb === verb);
    return inHand.every(({ piece }) => piece === inHand[0]?.piece) ? inHand[0]?.offer : undefined;
  }

  /** Offers on what is picked that differ in what else they are on, such as a card's targets. */
  get #narrowings() {
    const first = this.choice?.ids[0];
    const pairs = this.#menu.offers.filter(
      ({ on = [] }) => on.length === 2 && on[0] === first && !on.some(isSquare),
    );
    return new Set(pairs.map(({ on }) => on?.[1])).size > 1 ? pairs : [];
  }

  /** How squares and pieces are marked just now, by id. */
  get marks() {
    const { field } = this;
    if (field) {
      const places = field.region.filter((part) => typeof part === "string");
      return new Map(places.map((id) => [id, field.shape === "square" ? "far" : "step"]));
    }
    const targets = this.#narrowings.flatMap(({ on = [] }) => on.slice(1));
    if (targets.length > 0) return new Map(targets.map((id) => [id, "aim"]));
    const verb = this.verb?.id;
    const marked = this.#menu.offers.filter((offer) => offer.mark && (!offer.verb || offer.verb === verb));
    return new Map(marked.flatMap(({ on = [], mark = "" }) => on.map((id) => [id, mark])));
  }

  /**
   * What a tap means: an offer of the verb in hand, or the reason why the chosen verb cannot be used there,
   * or any other offer, or any other reason.
   * @param {string[]} ids
   * @param {Place} [at]
   * @returns {{offers: Offer[], offer?: Offer, action?: Action}}
   */
  meaningOf(ids, at = ids.find(isSquare)) {
    const verb = this.verb?.id;
    const named = offersOn(this.#menu, ids, verb);
    const offers = named.length > 0 ? named : this.movesOf(ids[0]);
    const [offer] = offers;
    const insisted = this.chosenVerb && offer?.verb !== verb && attemptOn(this.#menu, ids, at, verb, true);
    if (insisted) return { offers, action: insisted };
    return { offers, offer, action: offer?.action ?? attemptOn(this.#menu, ids, at, verb, false) };
  }

  /**
   * @param {string[]} ids
   * @param {Place} [at] The square, the area or the point under them.
   */
  tap(ids, at = ids.find(isSquare)) {
    if (this.asking?.shape === "square" && at) return this.place(at, "tap");
    const [first = "", second = ""] = [this.choice?.ids[0], ids[0]];
    const both = this.#narrowings.find((offer) => second !== first && offer.on?.includes(second));
    if (both) return this.#openOffer(both, [first, second], this.choice?.offers ?? []);
    const meaning = this.meaningOf(ids, at);
    this.#open({ ...meaning, ids, at, blanks: meaning.offer?.fields ?? [] });
  }

  /** @param {string | undefined} piece */
  movesOf(piece) {
    return moves(this.#menu, this.verb?.id).flatMap((move) => (move.piece === piece ? move.offer : []));
  }

  /**
   * Start a piece's move, as it begins to be dragged.
   * @param {string} piece
   */
  lift(piece) {
    const offers = this.movesOf(piece);
    if (offers[0]) this.#openOffer(offers[0], [piece], offers);
  }

  /**
   * Answer the point field, or change its answer.
   * @param {Place} at
   * @param {"tap" | "drag" | "drop"} how
   */
  place(at, how) {
    if (!this.field && this.groundMove) this.#openOffer(this.groundMove, [], []);
    const { choice, field } = this;
    // The next field would take over in the middle of the drag.
    if (!choice?.action || !field || (how === "drag" && choice.blanks.length > 1)) return;
    const ids = withPlace(
      choice.ids.filter((id) => id !== choice.at),
      at,
    );
    const answer = { ids, at, action: withValue(choice.action, field.key, at), placed: field };
    if (this.asking || how === "tap")
      return this.#open({ ...choice, ...answer, blanks: choice.blanks.slice(1) });
    Object.assign(choice, answer);
    this.#trackPreview();
    if (how === "drop") this.#table.changed();
  }

  /**
   * A verb marks its squares, or opens its cards, or picks its only offer.
   * @param {string} id
   */
  pickVerb(id) {
    const [before, ids, at] = [this.#byHand, this.choice?.ids ?? [], this.choice?.at];
    this.#byHand = id;
    const offers = ownOffers(this.#menu, id);
    if (this.chosenVerb?.cards) {
      this.#byHand = before === id ? undefined : id;
      this.#close();
    } else if (offers[0]) this.#openOffer(offers[0], [], offers);
    else if (this.meaningOf(ids, at).offer?.verb === id) this.tap(ids, at);
    else this.#close();
  }

  /**
   * Pick another of the offers on the same thing.
   * @param {Offer} offer
   */
  prefer(offer) {
    this.#openOffer(offer, this.choice?.ids ?? [], this.choice?.offers ?? [], this.choice?.at);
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
    const placed = offer?.fields?.findLast((field) => field.type === "point");
    const ids = offer?.on?.slice(0, 1) ?? [];
    const at = placed ? valueAt(action, placed.key) : ids.find(isSquare);
    this.#open({ ids: placed ? withPlace(ids, at) : ids, at, offers: [], offer, action, blanks: [], placed });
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
    const renewed = (/** @type {Field | undefined} */ field) =>
      offer?.fields?.filter((one) => one.type === "point").find((one) => one.key === field?.key);
    const blanks = choice.blanks.map((field) => renewed(field) ?? field);
    this.choice = stands ? { ...choice, offer, offers, blanks, placed: renewed(choice.placed) } : null;
    this.#fetchPreview();
  }

  /**
   * @param {Offer} offer
   * @param {string[]} ids
   * @param {Offer[]} offers
   * @param {Place} [at]
   */
  #openOffer(offer, ids, offers, at) {
    this.#open({ ids, at, offers, offer, action: offer.action, blanks: offer.fields ?? [] });
  }

  /**
   * @param {Omit<Choice, "id" | "preview">} choice
   * @returns {void}
   */
  #open(choice) {
    this.choice = { ...choice, id: newId(), preview: null };
    const start = this.asking && startOf(this.asking, choice.action);
    if (start) return this.place(start, "tap");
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
    const asked = ++this.#previews;
    // Until its blanks are filled in, what an offer would do is not yet known.
    const preview = choice.blanks.length > 0 ? { confirm: "Next" } : await this.#table.preview(choice.action);
    if (this.choice !== choice || asked !== this.#previews) return;
    choice.preview = preview;
    this.#table.changed();
  }

  /** Keep the preview up with a moving point, one request at a time. The last stays up meanwhile. */
  async #trackPreview() {
    if (this.#tracking) return;
    this.#tracking = true;
    let previewed;
    while (previewed !== this.choice?.action) {
      previewed = this.choice?.action;
      await Promise.allSettled([
        this.#fetchPreview(),
        pause(TRACKING_MILLISECONDS, new AbortController().signal),
      ]);
    }
    this.#tracking = false;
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
    if (!this.chosenVerb?.cards || choice.at) this.#byHand = undefined;
    this.choice = null;
    const action = Object.keys(twist).length > 0 ? withTwist(filled, twist) : filled;
    this.#table.submit({ id: choice.id, seat: table.seat, prompt, action });
  }
}

/**
 * @param {string[]} ids
 * @param {Place} at
 */
function withPlace(ids, at) {
  return typeof at === "string" ? [at, ...ids] : ids;
}

/**
 * A circle starts out where its offer suggests, if it may be there.
 * @param {PointField} field
 * @param {Action | undefined} action
 * @returns {Place | undefined}
 */
function startOf(field, action) {
  const start = valueAt(action, field.key);
  return field.shape === "circle" && Array.isArray(start) && isInside([start[0], start[1]], outlinesOf(field))
    ? [start[0], start[1]]
    : undefined;
}
