/** From this table to the next: on with the campaign, once more, or from the start of an unfinished game. */

import { request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { adventureChoices, ownSettings } from "../lobby/adventures.js";
import { fieldControl } from "../panels/form.js";
import { inPlaceOf } from "../panels/giving-up.js";
import { workshopUrl } from "../workshop/routes.js";
import { carryPass, chosenSeat, keepChosenSeat } from "./pass.js";
import { tile } from "./verbs.js";

/** @import { Outcome, Update } from "../lib/types.js" */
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
  const { adventure, campaign, host, next, playtest } = table.update.table;
  const { adventure_title: unit, adventures, keepsake } = table.box;
  const heading = el("h3", null, "Where next?");
  if (!host) return [heading, el("p", null, "The host will choose, and this screen will go along.")];
  const lobby = playtest
    ? el("a", { class: "btn", href: workshopUrl(adventure) }, icon("pencil"), "Workshop")
    : el("a", { class: "btn", href: "/" }, icon("home"), "Lobby");
  if (next) {
    const follow = el(
      "button",
      { class: "go", onclick: () => goTo(table, next) },
      "Where we went",
      icon("arrow"),
    );
    return [heading, lobby, follow];
  }
  const choose = () => chooseAdventure(table);
  const again = keepsake ? choose : () => start(table, { campaign, adventure });
  const onward = () => start(table, { campaign });
  return [
    heading,
    lobby,
    !keepsake &&
      adventures.length > 1 &&
      el("button", { class: "btn", onclick: choose }, icon("book"), `Another ${unit}`),
    el("button", { class: outcome.next ? "btn" : "go", onclick: again }, icon("undo"), "Play again"),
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
      "Everyone goes back to the beginning, with their names and pictures and all that they had then. This try stays in All tables, to read.",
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
 * Any adventure, in the same campaign, so that the heroes and the guests' devices go along.
 * @param {Table} table
 */
function chooseAdventure(table) {
  const { id: game, adventure_title: unit, keepsake } = table.box;
  const { campaign } = table.update.table;
  const settings = { ...table.update.table.settings };
  const choices = adventureChoices(table.box).map(
    ({ id, name, art: picture, blurb, adventure, settings: own }) => {
      const button = tile({ key: id, picture: picture || `box:${game}/cover`, word: name }, () => {
        dialog.close();
        start(table, { game, campaign, adventure, settings: { ...settings, ...own } });
      });
      button.append(el("small", null, blurb));
      return button;
    },
  );
  const dialog = openDialog(
    `Which ${unit} now?`,
    el("p", { class: "story" }, keepsake ? `Your ${keepsake} comes with you.` : "Your heroes come with you."),
    keptSettings(table, settings),
    el("div", { class: "tools adventures" }, choices),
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
  const kept = ownSettings(box).filter((field) => settings[field.key] !== field.default);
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
