/** Real dice: who rolls what and why, a tap for each face, and one to say that they are right. */

import { art, face } from "../lib/art.js";
import { el, icon } from "../lib/dom.js";
import { die, namedDie } from "../widgets/parts/dice.js";
import { guardTaps } from "./guard.js";
import { CANCEL_ROLL, FACES, offerOfType, ROLL_FOR_ME } from "./offers.js";
import { characterAt } from "./seats.js";

/** @import { DiceAsk } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

const UNROLLED = { art: "❔", label: "A die still to be rolled" };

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
      el("div", null, el("h2", null, `${ask.name}, ${whatToDo(ask)}`), el("p", { class: "story" }, ask.why)),
    ),
    mayAnswer
      ? faces(table, ask, mayAnswer.label)
      : el(
          "p",
          { class: "dice" },
          ask.dice.map((sides) => die({ sides, face: sides, shows: UNROLLED })),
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
function faces(table, { dice, sides: pictures }, label) {
  const complete = entered.faces.length === dice.length;
  /** Once all are in, another tap corrects the last. */
  const next = Math.min(entered.faces.length, dice.length - 1);
  const sides = dice[next] ?? 0;
  const enter = (/** @type {number} */ shown) => {
    entered.faces[next] = shown;
    guardTaps();
    table.changed();
  };
  const send = () => table.send({ type: FACES, faces: entered.faces });
  const takeBack = () => {
    entered.faces.pop();
    table.changed();
  };
  const fallen = (/** @type {number} */ face, size = sides) => ({
    sides: size,
    face,
    shows: pictures[face - 1],
  });
  const name = (/** @type {number} */ face) => pictures[face - 1]?.label ?? face;
  const button = (/** @type {number} */ face) =>
    el("button", { "aria-label": name(face), onclick: () => enter(face) }, namedDie(fallen(face)));
  // A picture may be on several faces, and then any of them will do.
  const all = Array.from({ length: sides }, (_, place) => place + 1);
  const unlike = all.filter((face) => all.find((other) => name(other) === name(face)) === face);
  const which = dice.length > 1 ? `Die ${next + 1} of ${dice.length}: tap` : "Tap";
  return [
    el(
      "p",
      { class: "label", "aria-live": "polite" },
      `${which} the ${pictures.length > 0 ? "picture" : "number"} that it shows`,
    ),
    el(
      "div",
      { class: ["faces", unlike.length <= 6 && "is-few"], role: "group", "aria-label": label },
      unlike.map(button),
    ),
    el(
      "div",
      { class: "so-far", "data-key": "so-far" },
      dice.map((size, place) => {
        const face = entered.faces[place];
        return face ? die(fallen(face, size)) : el("i");
      }),
      el(
        "button",
        {
          class: "btn",
          "aria-label": "Take the last die back",
          disabled: entered.faces.length === 0,
          onclick: takeBack,
        },
        icon("undo"),
      ),
      el("button", { class: "go", disabled: !complete, onclick: send }, icon("check"), "That’s it"),
    ),
  ];
}

/**
 * "roll a d20", "roll 2 d6 and a d4", "roll 3 dice" or "toss a coin".
 * @param {DiceAsk} ask
 */
function whatToDo({ dice, sides: pictures }) {
  const several = dice.length > 1;
  if (dice.every((sides) => sides === 2)) return several ? `toss ${dice.length} coins` : "toss a coin";
  if (pictures.length > 0) return several ? `roll ${dice.length} dice` : "roll the die";
  const kinds = [...new Set(dice)].map((sides) => {
    const count = dice.filter((other) => other === sides).length;
    return `${count === 1 ? "a" : count} d${sides}`;
  });
  return `roll ${new Intl.ListFormat("en").format(kinds)}`;
}
