/** Real dice: who rolls what and why, and one tap for each face. */

import { art, face } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { die } from "../widgets/parts/dice.js";
import { guardTaps } from "./guard.js";
import { CANCEL_ROLL, FACES, offerOfType, ROLL_FOR_ME } from "./offers.js";
import { characterAt } from "./seats.js";

/** @import { DiceAsk } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

/** @type {{ask: string, faces: number[]}} The faces tapped so far, when there are several dice. */
let entered = { ask: "", faces: [] };

/** @param {Table} table */
export function realDice(table) {
  const { update } = table;
  const ask = update.table.dice;
  if (!ask || table.busy) return null;
  const key = JSON.stringify([update.revision, ask]);
  if (entered.ask !== key) entered = { ask: key, faces: [] };
  const mayAnswer = offerOfType(update, FACES);
  const others = [CANCEL_ROLL, ROLL_FOR_ME].flatMap((type) => offerOfType(update, type) ?? []);
  return el(
    "section",
    { class: "real-dice", "aria-label": "Real dice", "data-key": "dice" },
    el(
      "header",
      null,
      face(characterAt(update.table, ask.seat).face),
      el(
        "div",
        null,
        el("h2", null, `${ask.name}, roll ${diceInWords(ask.dice)}`),
        el("p", { class: "story" }, ask.why),
      ),
    ),
    mayAnswer
      ? faces(table, ask, mayAnswer.label)
      : el(
          "p",
          { class: "dice" },
          ask.dice.map((sides) => die({ sides, face: sides })),
        ),
    el(
      "footer",
      null,
      others.map((offer) =>
        el(
          "button",
          { class: "btn", onclick: () => table.send(offer.action) },
          art(offer.art ?? ""),
          offer.label,
        ),
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {DiceAsk} ask
 * @param {string} label
 */
function faces(table, { dice }, label) {
  const sides = dice[entered.faces.length] ?? 0;
  const enter = (/** @type {number} */ shown) => {
    const all = [...entered.faces, shown];
    entered.faces = all.length < dice.length ? all : [];
    guardTaps();
    if (all.length === dice.length) table.send({ type: FACES, faces: all });
    else table.changed();
  };
  const button = (/** @type {number} */ shown) =>
    el("button", { "aria-label": shown, onclick: () => enter(shown) }, die({ sides, face: shown }));
  const which = dice.length > 1 ? `Die ${entered.faces.length + 1} of ${dice.length}: tap` : "Tap";
  return [
    el("p", { class: "label" }, `${which} the number that it shows`),
    el(
      "div",
      { class: ["faces", sides <= 6 && "is-few"], role: "group", "aria-label": label },
      Array.from({ length: sides }, (_, place) => button(place + 1)),
    ),
  ];
}

/**
 * "a d20", or "2 d6 and a d4".
 * @param {number[]} dice
 */
function diceInWords(dice) {
  const kinds = [...new Set(dice)].map((sides) => {
    const count = dice.filter((other) => other === sides).length;
    return `${count === 1 ? "a" : count} d${sides}`;
  });
  return new Intl.ListFormat("en").format(kinds);
}
