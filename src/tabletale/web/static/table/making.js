/** Asking a new party to make its heroes. Each device asks for the seats that it plays, and remembers a no. */

import { Refused, request } from "../lib/api.js";
import { face } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { addFoot } from "../panels/controls.js";
import { askFields } from "../panels/form.js";
import { characterAt, GM, ourChairs } from "./seats.js";
import { newId } from "./socket.js";

/** @import { Action, Offer, Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{seat: string, offer: Offer}} Hero One character, as the offer that makes it. */

/**
 * The seats to ask about just now: all of this device's, so long as the one on screen has not answered.
 * @param {Table} table
 */
export function seatsToMake({ update: { table: info } }) {
  const skipped = info.newcomers.length > 0 ? skippedSeats(info.campaign) : [];
  const seats = ourChairs(info)
    .map((chair) => chair.seat)
    .filter((seat) => info.newcomers.includes(seat) && !skipped.includes(seat));
  return info.seat === GM || seats.includes(info.seat) ? seats : [];
}

/**
 * @param {Table} table
 * @param {string[]} seats
 */
export function skipMaking(table, seats) {
  const { campaign } = table.update.table;
  localStorage.setItem(`tabletale.skipped.${campaign}`, [...skippedSeats(campaign), ...seats].join(" "));
  table.changed();
}

/** @param {string} campaign */
function skippedSeats(campaign) {
  return localStorage.getItem(`tabletale.skipped.${campaign}`)?.split(" ") ?? [];
}

/**
 * @param {Table} table
 * @param {string[]} seats
 */
export function openMaking(table, seats) {
  return table.attempt(async () => {
    const heroes = await heroesOf(table, seats);
    if (document.querySelector(".is-making, .is-maker")) return;
    if (heroes.length === 1) await make(table, heroes[0]);
    else openParty(table, seats, heroes);
  });
}

/**
 * @param {Table} table
 * @param {string[]} seats
 * @param {Hero[]} heroes
 */
function openParty(table, seats, heroes) {
  const party = el("div", { class: "tools seats" });
  const tile = (/** @type {Hero} */ hero) => {
    const { name, art } = hero.offer.action;
    const { colour } = characterAt(table.update.table, hero.seat).face;
    const onclick = () =>
      table.attempt(async () => {
        await make(table, hero);
        patch(party, (await heroesOf(table, seats)).map(tile));
      });
    return el(
      "button",
      { class: "action", onclick },
      face({ art: String(art), colour }),
      el("span", null, String(name)),
    );
  };
  patch(party, heroes.map(tile));
  const done = () => {
    dialog.close();
    skipMaking(table, seats);
  };
  const dialog = openDialog(
    "Our heroes",
    el("p", { class: "story" }, "Tap a hero to make them your own."),
    party,
  );
  dialog.classList.add("is-making");
  addFoot(dialog, el("button", { class: "go", onclick: done }, "Let’s play", icon("arrow")));
}

/**
 * @param {Table} table
 * @param {string[]} seats
 * @returns {Promise<Hero[]>}
 */
async function heroesOf({ pass }, seats) {
  /** @type {Update[]} */
  const updates = await Promise.all(
    seats.map((seat) => request("GET", `/api/tables/${pass.table}?seat=${seat}`, { token: pass.token })),
  );
  return updates.flatMap(({ offers, table: { seat } }) => {
    const making = offers.filter((offer) => offer.makes_character);
    const distinct = new Map(making.map((offer) => [offer.action.name, offer]));
    return [...distinct.values()].map((offer) => ({ seat, offer }));
  });
}

/**
 * A refusal, such as a name that is taken, opens the form again as it was.
 * @param {Table} table
 * @param {Hero} hero
 */
async function make(table, { seat, offer }) {
  const form = { title: offer.label, fields: offer.fields ?? [], source: { ...table.pass, seat } };
  /** @type {Action | null} */
  let action = await askFields({ ...form, action: offer.action });
  while (action) {
    try {
      return await table.call("POST", "actions", { id: newId(), action }, seat);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      action = await askFields({ ...form, action, problem: error.message });
    }
  }
}
