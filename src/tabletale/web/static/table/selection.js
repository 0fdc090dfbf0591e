/** The way of one move: pick a verb, tap a thing, see what would happen, confirm. */

import { askFields, rebase } from "../panels/form.js";
import { answer, pickOf, renewed, startOf } from "./choice.js";
import { attemptOn, isSquare, moves, offerFor, offersOn, ownOffers, targetsOf, withTwist } from "./offers.js";
import { Previews } from "./previews.js";
import { GM, mayStepInto } from "./seats.js";
import { newId } from "./socket.js";
import { confirmWarning } from "./warning.js";

/** @import { Action, Field, Offer, Place, Update } from "../lib/types.js" */
/** @import { Choice, Pending } from "./choice.js" */
/** @import { Table } from "./table.js" */

export class Selection {
  /** @type {Choice | null} */
  choice = null;
  /** @type {string | undefined} */
  #chosenVerbId;
  /** @type {{offered: Action, filled: Action} | null} A form's answer, kept until accepted so that a refusal loses nothing. */
  draft = null;
  #table;
  #dialogs;
  #previews;

  /**
   * @param {Table} table
   * @param dialogs Tests have no page to open them on.
   */
  constructor(table, dialogs = { askFields, confirmWarning }) {
    this.#dialogs = dialogs;
    this.#table = table;
    this.#previews = new Previews(table);
  }

  get #menu() {
    return this.#table.update;
  }

  /** The verb that somebody chose, if they did. */
  get chosenVerb() {
    return this.#menu.verbs.find((verb) => verb.id === this.#chosenVerbId);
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

  /** The names of the parts that have been picked, and are not built yet. */
  get stubs() {
    const fields = this.choice?.offer?.fields ?? [];
    const points = fields.flatMap((field) => (field.type === "point" && field.stub) || []);
    return this.chosenVerb?.stub ? [this.chosenVerb.id, ...points] : points;
  }

  get needsMap() {
    return Boolean(this.asking || this.choice?.at);
  }

  /** The move that a tap on bare ground means: the verb in hand's, if there is no doubt whose it is. */
  get groundMove() {
    const verb = this.verb?.id;
    const all = moves(this.#menu, verb);
    const inHand = all.filter(({ offer }) => verb && offer.verb === verb);
    const meant = inHand.length > 0 ? inHand : all.filter(({ offer }) => !offer.verb);
    return meant.every(({ piece }) => piece === meant[0]?.piece) ? meant[0]?.offer : undefined;
  }

  /** How squares and pieces are marked just now, by id. */
  get marks() {
    const { field } = this;
    if (field) {
      const places = field.region.filter((part) => typeof part === "string");
      return new Map(places.map((id) => [id, field.shape === "square" ? "far" : "step"]));
    }
    const { ids: [card] = [], at, offer } = this.choice ?? {};
    const targets = offer && !at ? [...targetsOf(this.#menu, card).keys()] : [];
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
    const [card = "", uses = []] = this.#pairing(ids[0], at);
    if (uses[0]) return this.#openOffer(uses[0], [card], uses);
    const meaning = this.meaningOf(ids, at);
    if (meaning.offer?.at_once) return void this.take(meaning.offer);
    if (!meaning.offer) {
      const verb = this.#menu.verbs.find(({ on }) => on?.some((id) => ids.includes(id)));
      if (verb) return this.pickVerb(verb.id);
      const seat = ids.find((id) => mayStepInto(this.#menu.table, id));
      if (seat) return this.#table.chooseSeat(seat);
    }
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
    const answered = answer(choice, choice.action, field, at);
    if (this.asking || how === "tap") {
      return this.#open({ ...choice, ...answered, blanks: choice.blanks.slice(1) });
    }
    Object.assign(choice, answered);
    this.#previews.track();
    if (how === "drop") this.#table.changed();
  }

  /**
   * A verb marks its squares, or opens its cards, or picks its only offer.
   * @param {string} id
   */
  pickVerb(id) {
    const [before, ids, at] = [this.#chosenVerbId, this.choice?.ids ?? [], this.choice?.at];
    this.#chosenVerbId = id;
    const offers = ownOffers(this.#menu, id);
    if (this.chosenVerb?.cards) {
      this.#chosenVerbId = before === id ? undefined : id;
      this.#close();
    } else if (offers[0]) this.#openOffer(offers[0], [], offers);
    else if (this.meaningOf(ids, at).offer?.verb === id) this.tap(ids, at);
    else this.#close();
  }

  /**
   * Pick an offer from a tile: one of those on the thing that was tapped, or else as if its own had been.
   * @param {Offer} offer
   * @param {Pending} [among]
   */
  pickOffer(offer, among) {
    const ids = among?.ids ?? offer.on?.slice(0, 1) ?? [];
    // A list may have stood open while the table moved on.
    const current = offerFor(this.#menu, offer.action);
    const offers = among && current === offer ? among.offers : offersOn(this.#menu, ids, this.verb?.id);
    if (current) this.#openOffer(current, ids, offers, among?.at);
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
    const pick = pickOf(this.#menu, action);
    this.#chosenVerbId = pick.offer?.verb;
    this.#open(pick);
  }

  /**
   * Pick an action that is on no offer, such as a move suggested for an idea.
   * @param {Action} action
   * @param {string[]} ids What it is done to.
   */
  consider(action, ids) {
    this.#open({ ids, offers: [], action, blanks: [] });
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
    this.#chosenVerbId = undefined;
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
    // An open tray would hide what comes next, and the bar's words about it.
    const movedOn = this.chosenVerb?.cards && !this.chosenVerb.drawer && gist(now) !== gist(before);
    if (!sameSeat || lent || movedOn || !this.chosenVerb) this.#chosenVerbId = undefined;
    if (!choice) return;
    const kept = renewed(choice, now);
    if (now.revision === before.revision && sameSeat) {
      // Only stubs can have changed, so the preview stands.
      const { offer, offers, blanks, placed } = kept;
      if (offer && choice.offer?.fields?.some((field) => field.type === "point" && field.stub))
        Object.assign(choice, { offer, offers, blanks, placed });
      return;
    }
    // A card in an open tray that is no longer on offer stays picked, so that its preview says why not.
    const inTray = this.chosenVerb?.cards?.some(({ id }) => id === choice.ids[0]);
    const stands = sameSeat && (choice.offer ? kept.offer || inTray : now.asked === before.asked);
    this.choice = stands ? kept : null;
    this.#previews.fetch();
  }

  /**
   * A card and something on the map, tapped one after the other, mean that card's uses on that thing.
   * @param {string | undefined} tapped
   * @param {Place | undefined} at
   * @returns {[card?: string, uses?: Offer[]]}
   */
  #pairing(tapped, at) {
    const { choice } = this;
    if (!choice?.offer || Boolean(at) === Boolean(choice.at)) return [];
    const [card, target = ""] = at ? [choice.ids[0], tapped] : [tapped, choice.ids[0]];
    return [card, targetsOf(this.#menu, card).get(target)];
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
   * @param {Pending} choice
   * @returns {void}
   */
  #open(choice) {
    this.choice = { ...choice, id: newId(), preview: null };
    const start = this.asking && startOf(this.asking, choice.action);
    if (start) return this.place(start, "tap");
    this.#previews.fetch();
    this.#table.changed();
  }

  #close() {
    this.choice = null;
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
    const filled = fields.length > 0 ? await this.#askForm(choice, choice.action, fields) : choice.action;
    if (!filled) return;
    if (points.length > 0) return this.#open({ ...choice, action: filled, blanks: points });
    if (choice.offer?.warning && !(await this.#dialogs.confirmWarning(choice.offer))) return;
    // A tray stays open for the next card, unless this one acts on something that it would hide.
    const cards = this.chosenVerb?.cards;
    const reachesOut = choice.offer?.on?.some((id) => !cards?.some((card) => card.id === id));
    if (!cards || choice.at || reachesOut) this.#chosenVerbId = undefined;
    this.choice = null;
    const action = Object.keys(twist).length > 0 ? withTwist(filled, twist) : filled;
    // A tool's form has kept up with the game. Anything else answers the update in which it was picked.
    const keptUp = fields.length > 0 && choice.offer?.kind === "tool" && !filled.type.startsWith("table.");
    const answered = keptUp && this.#menu.table.seat === table.seat ? this.#menu.prompt : prompt;
    this.#table.submit({ id: choice.id, seat: table.seat, prompt: answered, action });
  }

  /**
   * @param {Choice} choice
   * @param {Action} offered
   * @param {Field[]} fields
   */
  async #askForm({ offer }, offered, fields) {
    const refused = this.draft && offerFor(this.#menu, this.draft.offered) === offer ? this.draft : null;
    if (refused) rebase(refused.filled, fields, refused.offered, offered);
    const source = { ...this.#table.pass, seat: this.#menu.table.seat };
    const form = { title: offer?.label ?? "", fields, action: refused?.filled ?? offered, offered, source };
    const filled = await this.#dialogs.askFields(form);
    if (filled) this.draft = { offered: offerFor(this.#menu, offered)?.action ?? offered, filled };
    return filled;
  }
}

/**
 * What changes when the story moves on: the question, the place or the latest page.
 * @param {Update} update
 */
function gist({ view, log }) {
  const page = log.findLast(({ event }) => event.style === "story");
  return JSON.stringify([view.prompt.title, view.subtitle, page?.n]);
}
