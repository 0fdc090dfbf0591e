/** What is picked but not yet confirmed, and the ways in which it changes. */

import { rebase } from "../panels/form.js";
import { isSquare, offerFor, valueAt, withValue } from "./offers.js";

/** @import { Action, Field, Offer, Place, PointField, Preview } from "../lib/types.js" */
/** @import { Menu } from "./offers.js" */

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

/** @typedef {Omit<Choice, "id" | "preview">} Pending */

/**
 * The choice that leads to an action, as if it had been tapped.
 * @param {Menu} menu
 * @param {Action} action
 * @returns {Pending}
 */
export function pickOf(menu, action) {
  const offer = offerFor(menu, action);
  const placed = offer?.fields?.findLast((field) => field.type === "point");
  const ids = offer?.on?.slice(0, 1) ?? [];
  const pick = { ids, at: ids.find(isSquare), offers: [], offer, action, blanks: [] };
  return placed ? { ...pick, ...answer(pick, action, placed, valueAt(action, placed.key)) } : pick;
}

/**
 * What changes in a choice when a point field is answered.
 * @param {Pending} choice
 * @param {Action} action
 * @param {PointField} field
 * @param {Place} at
 */
export function answer(choice, action, field, at) {
  const others = choice.ids.filter((id) => id !== choice.at);
  const ids = typeof at === "string" ? [at, ...others] : others;
  return { ids, at, action: withValue(action, field.key, at), placed: field };
}

/**
 * A circle starts out where its offer suggests, which is always allowed.
 * @param {PointField} field
 * @param {Action | undefined} action
 * @returns {Place | undefined}
 */
export function startOf(field, action) {
  const start = valueAt(action, field.key);
  return field.shape === "circle" && Array.isArray(start) ? [start[0], start[1]] : undefined;
}

/**
 * The same choice among a newer menu's offers, whose regions and values may have changed.
 * @param {Choice} choice
 * @param {Menu} menu
 * @returns {Choice}
 */
export function renewed(choice, menu) {
  const offer = choice.offer && offerFor(menu, choice.offer.action);
  const points = offer?.fields?.filter((field) => field.type === "point");
  const action = structuredClone(choice.action);
  if (action && choice.offer && offer) rebase(action, offer.fields ?? [], choice.offer.action, offer.action);
  return {
    ...choice,
    action,
    offer,
    offers: choice.offers.flatMap((other) => offerFor(menu, other.action) ?? []),
    blanks: choice.blanks.map((blank) => points?.find(({ key }) => key === blank.key) ?? blank),
    placed: points?.find(({ key }) => key === choice.placed?.key),
  };
}
