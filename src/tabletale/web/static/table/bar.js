/** The bar at the bottom: whose move it is, what would happen, and one gold button for the next step. */

import { art, face } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { die, odds, percent } from "../widgets/parts/dice.js";
import { pips } from "../widgets/parts/small.js";
import { howToPlace } from "./aiming.js";
import { ideaSheet } from "./idea-sheet.js";
import { buttons } from "./offers.js";
import { GM } from "./seats.js";
import { verbs, words } from "./verbs.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Odds, Offer, Preview } from "../lib/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Table } from "./table.js" */
/** @import { Flip } from "./verbs.js" */
/** @typedef {{picture: Child, title: string, more?: Child, ways?: Odds[], answers?: Child}} Moment */

/**
 * @param {Table} table
 * @param {Flip} flip
 */
export function bar(table, flip) {
  const { idea } = table.update;
  if (idea && table.idea.open && !(table.busy && table.idea.choosing)) return ideaSheet(table, idea);
  const { picture, title, more, ways = [], answers } = moment(table);
  const { lesson } = table.update.view.prompt;
  const resting = !table.busy && !table.selection.choice?.action;
  return [
    lesson && el("p", { class: ["tip", resting && "is-fresh"] }, icon("bulb"), el("span", null, lesson)),
    el(
      "div",
      { class: "say", "data-key": "say" },
      picture,
      el(
        "div",
        { class: "words", id: "asked", "aria-live": table.busy ? "off" : "polite" },
        el("h2", null, title),
        more,
      ),
    ),
    ways.length > 0 && el("div", { class: "forecast", id: "forecast" }, ways.map(odds)),
    verbs(table, flip),
    el("div", { class: "answers", "data-key": "answers" }, answers),
  ];
}

/**
 * @param {Table} table
 * @returns {Moment}
 */
function moment(table) {
  const { choice, asking } = table.selection;
  if (table.busy) return meanwhile(table);
  if (!choice?.action) return atRest(table);
  if (asking) {
    const more = el("p", null, asking.label, " ", howToPlace(asking));
    return {
      picture: deed([choice.offer?.art ?? ""]),
      title: choice.offer?.label ?? "",
      more,
      answers: cancelButton(table, "No"),
    };
  }
  return choice.preview?.refusal ? refused(table, choice.preview) : proposed(table, choice);
}

/**
 * @param {Table} table
 * @returns {Moment}
 */
function meanwhile({ playback, socket, update }) {
  const { prompt } = update.view;
  const portrait = prompt.face && face(prompt.face);
  if (socket.waiting && !socket.connected) {
    const more = el("p", null, "It will be sent as soon as the table is back.");
    return { picture: portrait, title: "Your move is safe", more };
  }
  const event = playback.ahead && playback.showing !== "story" && playback.line?.event;
  if (!event) return { picture: portrait, title: prompt.title };
  return {
    picture: event.art ? face({ art: event.art }) : portrait,
    title: playback.showing === "roll" && playback.suspense ? "Rolling…" : event.text,
    answers: el(
      "button",
      { class: "btn", "data-key": "skip", onclick: () => playback.skip() },
      "Skip",
      icon("arrow"),
    ),
  };
}

/**
 * @param {Table} table
 * @returns {Moment}
 */
function atRest(table) {
  if (table.update.table.next && !table.update.outcome) {
    const lobby = el("a", { class: "go", href: "/" }, icon("home"), "Lobby");
    return { picture: deed(["📦"]), title: "This game was left unfinished", answers: lobby };
  }
  const { prompt } = table.update.view;
  const verb = table.selection.chosenVerb;
  const text = verb?.help || prompt.text;
  const more = text && el("p", null, text);
  if (verb?.drawer)
    return { picture: deed([verb.art]), title: verb.label, more, answers: cancelButton(table, "Close") };
  const offers = buttons(table.update);
  const main = offers.find((offer) => offer.main);
  const button = (/** @type {Offer} */ offer) =>
    el(
      "button",
      {
        class: offer === main ? "go" : "btn",
        "data-key": offer.label,
        "aria-label": offer.label,
        onclick: () => table.selection.take(offer),
      },
      offer.art && art(offer.art),
      words(offer.short || offer.label),
    );
  const answers = [offers.filter((offer) => offer !== main).map(button), main && button(main)];
  return { picture: prompt.face && face(prompt.face), title: prompt.title, more, answers };
}

/**
 * @param {Table} table
 * @param {Choice} choice
 * @returns {Moment}
 */
function proposed(table, { offer, preview }) {
  const { selection } = table;
  const {
    title,
    text,
    confirm = "Yes",
    wiser,
    pictures = [offer?.art ?? ""],
    die: sides,
    chance,
    needs,
  } = preview ?? {};
  const realDie = el(
    "button",
    { class: "btn real-die", "data-key": "real", onclick: () => selection.confirm({ real_dice: true }) },
    sides === 2 ? "Toss a real coin" : "Use a real die",
  );
  const go = el(
    "button",
    {
      class: wiser ? "btn" : "go",
      "data-key": "confirm",
      "aria-describedby": preview?.odds ? "asked forecast" : "asked",
      disabled: !preview,
      onclick: () => selection.confirm(),
    },
    !wiser && icon("check"),
    el("span", null, confirm),
    sides ? el("span", { "aria-hidden": true }, die({ sides, face: sides })) : null,
  );
  const desist = () => selection.cancel();
  const answers = wiser
    ? [go, el("button", { class: "go", "data-key": "wiser", onclick: desist }, el("span", null, wiser))]
    : [cancelButton(table, "No"), sides ? realDie : null, go];
  return {
    picture: deed(pictures),
    title: title || offer?.label || (preview ? "Do this?" : "…"),
    more: [
      text && el("p", { class: chance !== undefined && "aside" }, text),
      chance !== undefined && likelihood(chance, needs),
    ],
    ways: preview?.odds,
    answers,
  };
}

/**
 * @param {Table} table
 * @param {Preview} preview
 * @returns {Moment}
 */
function refused(table, { refusal, waivable }) {
  const allow = () => table.selection.confirm({ waive: true });
  const mayWaive = waivable && table.update.table.seat === GM;
  return {
    picture: deed(["🤔"]),
    title: "Not that one",
    more: el("p", { class: "refusal" }, refusal),
    answers: [
      mayWaive ? cancelButton(table, "No") : cancelButton(table, "OK", "check"),
      table.idea.tapped &&
        !mayWaive &&
        el(
          "button",
          { class: "go", "data-key": "idea", onclick: () => table.idea.begin() },
          art("💡"),
          "My idea",
        ),
      mayWaive &&
        el(
          "button",
          { class: "go", "data-key": "waive", onclick: allow },
          el("span", null, "Allow it anyway"),
        ),
    ],
  };
}

/**
 * @param {Table} table
 * @param {string} label
 * @param {"close" | "check"} [sign]
 */
function cancelButton(table, label, sign = "close") {
  const cancel = () => table.selection.cancel();
  return el("button", { class: "btn no", "data-key": "no", onclick: cancel }, icon(sign), label);
}

/**
 * The deed in pictures, for those who cannot read.
 * @param {string[]} pictures
 */
function deed(pictures) {
  const steps = pictures.filter(Boolean).map((picture, place) => [place > 0 && icon("arrow"), art(picture)]);
  return steps.length > 0 && el("div", { class: "deed", "data-key": "deed" }, steps);
}

/**
 * @param {number} chance
 * @param {string | undefined} needs
 */
function likelihood(chance, needs) {
  const tenths = pips(
    { label: "Chance", value: Math.round(chance * 10), of: 10, shape: "round", tone: "good" },
    percent(chance),
  );
  return el("div", { class: "likelihood" }, needs && el("b", null, needs), tenths);
}
