/** "Who are you?": the faces at a table, for a guest to tap one or, on a shared tablet, several. */

import { keepPass, passFor, Refused, request } from "../lib/api.js";
import { art, face } from "../lib/art.js";
import { el, icon, persistent } from "../lib/dom.js";
import { problemLine, tile } from "../panels/controls.js";
import { cover } from "./boxes.js";
import { leaveFor } from "./leave.js";
import { waitForYes } from "./waiting.js";

/** @import { Box, Character, Welcome } from "../lib/types.js" */

const LATECOMER = "new";
const SCREEN = "screen";

/**
 * The pass that this device already has for a table's campaign, if any.
 * @param {Welcome} welcome
 */
export function guestPass({ table, campaign }) {
  return passFor(table) ?? passFor(campaign);
}

/**
 * @param {Welcome & {code: string, box: Box}} welcome
 * @param {() => void} goBack
 */
export function seatChooser(welcome, goBack) {
  const { table, campaign, name, code, box, chairs, room } = welcome;
  const { line, attempt } = problemLine();
  /** @type {Map<string, string>} The name of each seat that is ticked. */
  const picked = new Map();
  const words = el("span", null, "Sit down");

  /** @type {(seat: string, who: Character, busy?: boolean, asks?: boolean) => HTMLElement} */
  const seatTile = (seat, who, busy = false, asks = false) => {
    const input = el("input", { type: "checkbox", disabled: busy && !asks });
    input.onchange = () => {
      if (input.checked) picked.set(seat, seat === LATECOMER ? "someone new" : who.name);
      else picked.delete(seat);
      words.textContent = picked.size
        ? `Play as ${new Intl.ListFormat("en-GB").format(picked.values())}`
        : "Sit down";
      line.textContent = "";
    };
    const elsewhere = asks ? "Has a device: we will ask first" : "Playing on another device";
    return tile(
      { label: who.name, note: busy || asks ? elsewhere : who.note, picture: face(who.face) },
      input,
    );
  };

  async function sit(/** @type {string[]} */ seats) {
    if (seats.length === 0) throw new Refused(422, "First tap the picture of who you are.");
    const taken = [];
    // A latecomer's chair is made last, so that trying again after a refusal never makes two.
    for (const seat of seats.toSorted((a, b) => Number(a === LATECOMER) - Number(b === LATECOMER))) {
      const pass = await request("POST", "/api/join/seat", {
        body: { code, seat, token: guestPass(welcome) },
      });
      // Under the campaign too, since a device may sleep through the start of its next table.
      for (const id of [pass.table, campaign]) keepPass(id, pass.token);
      if (pass.waiting) await waitForYes(code, pass);
      taken.push(pass);
    }
    await leaveFor(`/table/${taken[0].table}#seat=${taken[0].seat}`);
  }

  function backToMySeat() {
    keepPass(table, guestPass(welcome));
    leaveFor(`/table/${table}`);
  }

  const newcomer = { name: "I’m new here", face: { art: "✨" }, note: "Join in with a new face" };
  const chooser = el(
    "section",
    { class: "paper centred-card is-wide" },
    el(
      "div",
      { class: "centred-card-table" },
      cover(box),
      el("p", null, el("span", { class: "label" }, box.name), el("b", null, name)),
    ),
    el("h2", { tabindex: -1 }, "Who are you?"),
    el("p", null, "Tap your picture. Sharing this screen? Tap everyone who is."),
    el(
      "div",
      { class: "picks is-cards", role: "group", "aria-label": "Seats" },
      chairs.map((chair) => seatTile(chair.seat, chair.character, chair.busy, chair.needs_yes)),
      room && seatTile(LATECOMER, newcomer),
    ),
    chairs.some((chair) => chair.busy && !chair.needs_yes) &&
      el("small", null, "Is your picture grey? Ask the host to take that seat back, then scan again."),
    line,
    el(
      "button",
      { class: "go", onclick: () => attempt(() => sit([...picked.keys()])) },
      words,
      icon("arrow"),
    ),
    el(
      "div",
      { class: "centred-card-others" },
      el("button", { class: "btn", onclick: () => attempt(() => sit([SCREEN])) }, art("📺"), "Just watch"),
      welcome.holds.length > 0 &&
        el("button", { class: "btn", onclick: backToMySeat }, icon("back"), "Back to my seat"),
      el("button", { class: "quiet", onclick: goBack }, "Use another code"),
    ),
  );
  return persistent(chooser);
}
