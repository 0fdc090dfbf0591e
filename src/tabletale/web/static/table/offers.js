/** Finding one's way among a seat's offers, verbs and attempts. There are no rules here, only look-ups. */

/** @import { Action, Attempt, Field, Offer, Place, Point, PointField, Update } from "../lib/types.js" */
/** @typedef {Pick<Update, "offers" | "verbs" | "attempts" | "view">} Menu */

const ANY_SQUARE = "*";
export const PLAY = "table.play";

/** The table's own offers that have a control of their own. */
export const UNDO = "table.undo";
export const FACES = "table.faces";
export const ROLL_FOR_ME = "table.roll_for_me";
export const CANCEL_ROLL = "table.cancel_roll";
export const REAL_DICE = "table.real_dice";
export const AWAY = "table.away";
export const SHOW = "table.show";

/**
 * @param {Menu} menu
 * @param {string} type
 */
export function offerOfType(menu, type) {
  return menu.offers.find((offer) => offer.action.type === type);
}

/**
 * The offers that are plain buttons in the prompt bar.
 * @param {Menu} menu
 */
export function buttons(menu) {
  const elsewhere = [UNDO, FACES, ROLL_FOR_ME, CANCEL_ROLL];
  const hasVerb = (/** @type {Offer} */ offer) => menu.verbs.some((verb) => verb.id === offer.verb);
  return menu.offers.filter(
    (offer) =>
      !offer.on?.length &&
      !offer.drawer &&
      !offer.handy &&
      (offer.main || !hasVerb(offer)) &&
      !elsewhere.includes(offer.action.type),
  );
}

/**
 * A verb's offers that need nothing else tapped: those on nothing, or on the thing that it is named after.
 * @param {Menu} menu
 * @param {string} verb
 */
export function ownOffers(menu, verb) {
  return menu.offers.filter((offer) => offer.verb === verb && (offer.on ?? []).every((id) => id === verb));
}

/**
 * The offers on what was tapped, those of the verb in hand first. Another verb's offer on a bare square is
 * left out, or every step could be a fireball.
 * @param {Menu} menu
 * @param {string[]} ids
 * @param {string | undefined} verb
 */
export function offersOn(menu, ids, verb) {
  const things = ids.filter((id) => !isSquare(id));
  const on = (/** @type {Offer} */ offer, /** @type {string[]} */ these) =>
    offer.on?.some((id) => these.includes(id));
  const inHand = menu.offers.filter((offer) => verb && offer.verb === verb && on(offer, ids));
  const others = menu.offers.filter(
    (offer) => !inHand.includes(offer) && on(offer, offer.verb ? things : ids),
  );
  // Two offers that would read alike, such as two aims of one spell, are no choice: the first is the better.
  const wording = (/** @type {Offer} */ offer) => `${offer.verb} ${offer.art} ${offer.short || offer.label}`;
  return [...inHand, ...others].filter(
    (offer, place, all) => all.findIndex((one) => wording(one) === wording(offer)) === place,
  );
}

/**
 * What a tap that no offer answers would try: with this verb if it can, and with `strictly` no other.
 * @param {Menu} menu
 * @param {string[]} ids
 * @param {Place | undefined} at
 * @param {string | undefined} verb
 * @param {boolean} strictly
 * @returns {Action | undefined}
 */
export function attemptOn(menu, ids, at, verb, strictly) {
  const named = menu.attempts.filter((attempt) => ids.includes(attempt.on));
  const anywhere = menu.attempts.filter((attempt) => at && attempt.on === ANY_SQUARE);
  const ofVerb = (/** @type {Attempt} */ attempt) => attempt.verb === verb;
  const attempt = strictly
    ? (named.find(ofVerb) ?? anywhere.find(ofVerb))
    : (named.find(ofVerb) ?? named[0] ?? anywhere.find(ofVerb) ?? anywhere.find((one) => !one.verb));
  if (attempt?.on !== ANY_SQUARE) return attempt?.action;
  return withValue(attempt.action, attempt.action.type === PLAY ? "action.at" : "at", at);
}

/**
 * The other things through which a card's actions are offered, each with the card's offers on it.
 * @param {Menu} menu
 * @param {string | undefined} card
 * @returns {Map<string, Offer[]>}
 */
export function targetsOf({ offers }, card) {
  const uses = offers.filter((offer) => card && offer.on?.includes(card));
  const targets = (/** @type {Offer} */ use) =>
    offers.flatMap(({ action, on = [] }) =>
      action.type === use.action.type && same(action, use.action) ? on : [],
    );
  const ids = uses.map(targets);
  const things = ids.flat().filter((id) => id !== card && !isSquare(id));
  return new Map(things.map((id) => [id, uses.filter((_, place) => ids[place]?.includes(id))]));
}

/**
 * The offers that dragging a piece could take, those of the verb in hand first. A tool in a drawer must be
 * in hand to count.
 * @param {Menu} menu
 * @param {string | undefined} verb
 * @returns {{offer: Offer, piece: string}[]}
 */
export function moves(menu, verb) {
  const stowed = (/** @type {Offer} */ offer) =>
    offer.drawer || menu.verbs.some(({ id, drawer, cards }) => id === offer.verb && (drawer || cards));
  const inHand = menu.offers.filter((offer) => verb && offer.verb === verb);
  const others = menu.offers.filter((offer) => !inHand.includes(offer) && !stowed(offer));
  return [...inHand, ...others].flatMap((offer) => {
    const [field, ...more] = offer.fields ?? [];
    const piece = field?.type === "point" && more.length === 0 && moverOf(field, offer);
    // One that is on something else, such as a card, waits for that to be tapped.
    return piece && (!offer.on?.length || offer.on.includes(piece)) ? { offer, piece } : [];
  });
}

/**
 * @param {PointField} field
 * @param {Offer | undefined} offer
 */
export function moverOf(field, offer) {
  return field.shape === "piece" ? field.piece || offer?.on?.[0] : undefined;
}

/**
 * Whether a field's answer is a point, and not the id of a square or an area.
 * @param {PointField} field
 */
export function takesPoint({ shape, region }) {
  return (shape === "piece" || shape === "circle") && !region.some((part) => typeof part === "string");
}

/**
 * @param {PointField} field
 * @returns {Point[][]}
 */
export function outlinesOf({ region }) {
  return region.filter((part) => typeof part !== "string");
}

/**
 * The offer that an action answers, whatever its fields are filled in with.
 * @param {Menu} menu
 * @param {Action} action
 */
export function offerFor(menu, action) {
  const blank = (/** @type {Action} */ filled, /** @type {Field[]} */ fields = []) =>
    fields.reduce((rest, field) => withValue(rest, field.key, undefined), filled);
  const alike = menu.offers.filter((offer) => offer.action.type === action.type);
  return (
    alike.find((offer) => same(offer.action, action)) ??
    alike.find((offer) => same(blank(offer.action, offer.fields), blank(action, offer.fields)))
  );
}

/**
 * @param {Action | undefined} action
 * @param {string} key It may be a dotted path.
 */
export function valueAt(action, key) {
  return key.split(".").reduce((/** @type {any} */ inner, step) => inner?.[step], action);
}

/**
 * A copy of an action with one value set. The key may be a dotted path.
 * @param {Action} action
 * @param {string} key
 * @param {unknown} value
 */
export function withValue(action, key, value) {
  const copy = structuredClone(action);
  const path = key.split(".");
  const last = path.pop() ?? key;
  const holder = path.reduce((/** @type {any} */ inner, step) => inner?.[step], copy);
  if (holder) holder[last] = value;
  return copy;
}

/**
 * @param {Action} action
 * @param {{waive?: boolean, real_dice?: boolean}} twist
 * @returns {Action}
 */
export function withTwist(action, twist) {
  return action.type === PLAY ? { ...action, ...twist } : { type: PLAY, action, ...twist };
}

/**
 * An action as a game master is offered it.
 * @param {string} seat
 * @param {Action} action
 * @returns {Action}
 */
export function playedFor(seat, action) {
  return { type: PLAY, action, seat, waive: false, real_dice: false };
}

/** @param {string} id */
export function isSquare(id) {
  return /^[A-Z]{1,2}\d+$/.test(id);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  /** @type {(key: string, value: any) => unknown} */
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
