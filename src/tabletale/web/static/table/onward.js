/** From this table to the next: on with the campaign, once more, or from the start of an unfinished game. */

import { request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { fieldControl } from "../panels/form.js";
import { inPlaceOf } from "../panels/giving-up.js";
import { workshopUrl } from "../workshop/routes.js";
import { carryPass, chosenSeat, keepChosenSeat } from "./pass.js";
import { GM } from "./seats.js";
import { tile } from "./verbs.js";

/** @import { Adventure, Outcome, Update } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

let starting = false;

/**
 * When the host starts the next adventure, everyone goes along.
 * @param {Table} table
 * @param {Update} before
 */
export function followCampaign(table, before) {
  const { next, host } = table.update.table;
  // Arriving at a table that has moved on, the host may be here to look back; a guest is here to play.
  if (next && (!before.table.next || !host)) goTo(table, next);
}

/**
 * @param {Table} table
 * @param {Outcome} outcome
 */
export function waysOn(table, outcome) {
  const { game, adventure, campaign, chairs, settings, host, next } = table.update.table;
  const unit = table.box.adventure_title;
  if (!host) return outcome.next && el("p", null, `The next ${unit} will open here when the host starts it.`);
  const humanGm = chairs.some((chair) => chair.seat === GM);
  const players = chairs.length - Number(humanGm);
  const afresh = () => start(table, { game, adventure, settings, players, gm: humanGm ? "human" : "auto" });
  const withKeepsake = () => (next ? goTo(table, next) : chooseAdventure(table));
  const onward = () => (next ? goTo(table, next) : start(table, { game, campaign }));
  return [
    table.update.table.playtest
      ? el("a", { class: "btn", href: workshopUrl(adventure) }, icon("pencil"), "Workshop")
      : el("a", { class: "btn", href: "/" }, icon("home"), "Lobby"),
    el(
      "button",
      { class: outcome.next ? "btn" : "go", onclick: table.box.keepsake ? withKeepsake : afresh },
      icon("undo"),
      "Play again",
    ),
    outcome.next && el("button", { class: "go", onclick: onward }, `Next ${unit}`, icon("arrow")),
  ];
}

/** @param {Table} table */
export function confirmStartingAgain(table) {
  const { game, campaign } = table.update.table;
  const unit = table.box.adventure_title;
  const again = () => {
    dialog.close();
    start(table, { game, campaign });
  };
  const dialog = openDialog(
    `Start this ${unit} again?`,
    el(
      "p",
      { class: "story" },
      "You keep all that you had when it began, and lose what came since. This try stays in All tables, to read.",
    ),
    el(
      "div",
      { class: "row" },
      el("button", { class: "btn", onclick: again }, icon("undo"), "Start again"),
      el("button", { class: "go grow", autofocus: true, onclick: () => dialog.close() }, "Keep playing"),
    ),
  );
}

/**
 * Another game in the same campaign, so that what the box keeps is kept.
 * @param {Table} table
 */
function chooseAdventure(table) {
  const { id: game, adventures, adventure_title: unit, keepsake } = table.box;
  const { campaign } = table.update.table;
  const settings = { ...table.update.table.settings };
  const choice = (/** @type {Adventure} */ { id, name, art: picture, blurb }) => {
    const button = tile({ key: id, picture: picture || `box:${game}/cover`, word: name }, () => {
      dialog.close();
      start(table, { game, campaign, adventure: id, settings });
    });
    button.append(el("small", null, blurb));
    return button;
  };
  const dialog = openDialog(
    `Which ${unit} now?`,
    el("p", { class: "story" }, `Your ${keepsake} comes with you.`),
    keptSettings(table, settings),
    el("div", { class: "tools adventures" }, adventures.map(choice)),
    el("a", { class: "btn", href: `/#start=${game}` }, icon("tools"), "Change the set-up"),
  );
  dialog.classList.add("is-wide");
}

/**
 * The choices that were changed at set-up. They stay as they were unless they are changed again here.
 * @param {Table} table
 * @param {Record<string, unknown>} settings
 */
function keptSettings({ box }, settings) {
  const kept = (box.settings ?? []).filter((field) => settings[field.key] !== field.default);
  const controls = kept.map((field) => fieldControl(field, settings));
  return kept.length > 0 && el("div", { class: "blanks setup" }, controls);
}

/**
 * @param {Table} table
 * @param {object} body
 */
async function start(table, body) {
  if (starting) return;
  starting = true;
  await table.attempt(async () => {
    const lay = () => request("POST", "/api/tables", { token: table.pass.token, body });
    const { id } = await (table.update.outcome ? lay() : inPlaceOf(table.update.table.id, lay));
    goTo(table, id);
    // Stay busy until the page has gone, or a second tap would lay a second table.
    await new Promise((resolve) => addEventListener("pagehide", resolve));
  });
  starting = false;
}

/**
 * @param {Table} table
 * @param {string} next
 */
function goTo({ pass, update }, next) {
  if (!update.table.host) carryPass(next, pass.token);
  keepChosenSeat(next, chosenSeat(pass.table));
  location.replace(`/table/${next}`);
}
