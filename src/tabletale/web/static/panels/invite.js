/** The host's panel for who is at a table, and on which devices. */

import { hostKey } from "../lib/api.js";
import { art, face } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { confirmWarning } from "../table/warning.js";
import { problemLine } from "./controls.js";
import { openFarAway } from "./far-away.js";
import { asHost, keepWatch, networkSwitch, ticket } from "./network.js";

/** @import { Chair, Latecomer } from "../lib/types.js" */

/** @param {{table: string, chairs?: Chair[]}} at The table's id, and its chairs as far as they are known. */
export function openInvite({ table, chairs = [] }) {
  const path = `/api/tables/${table}`;
  const { line, attempt, report } = problemLine();
  /** @type {Latecomer[]} */
  let latecomers = [];
  const code = el("div", { class: "invite-code" });
  const seats = el("ul", { class: "invite-seats" });

  /** Ask the server for a change, and then show how things stand. */
  const change = (/** @type {Parameters<typeof asHost>} */ ...call) =>
    attempt(async () => {
      await asHost(...call);
      await Promise.all([showCode(), glance()]);
    });

  async function showCode() {
    const [host, invitation] = await Promise.all([
      asHost("GET", "/api/host"),
      asHost("GET", `${path}/invite`),
    ]);
    const renew = () => change("POST", `${path}/invite`);
    patch(
      code,
      networkSwitch(host, (on) => change("PUT", "/api/host/lan", { on })),
      invitation.lan
        ? [ticket(invitation), el("button", { class: "btn", onclick: renew }, "Make a new code")]
        : [
            art("📱"),
            el(
              "p",
              null,
              "Switch this on, and phones and tablets on your Wi-Fi can join by scanning a code.",
            ),
          ],
    );
  }
  function showSeats() {
    const row = (/** @type {Chair} */ chair) => {
      const late = latecomers.find(({ seat }) => seat === chair.seat);
      return seatRow(
        chair,
        table,
        () => change("DELETE", `${path}/seats/${chair.seat}`),
        late && (() => remove(chair, late)),
      );
    };
    patch(seats, chairs.map(row));
  }
  async function remove(/** @type {Chair} */ { character }, /** @type {Latecomer} */ { seat, warning }) {
    if (await confirmWarning({ label: `Remove ${character.name}`, warning }))
      change("DELETE", `${path}/players/${seat}`);
  }
  async function glance() {
    ({ chairs, latecomers } = (await asHost("GET", `${path}?seat=screen`)).table);
    showSeats();
  }

  const more = el(
    "div",
    { class: "invite-more" },
    el(
      "button",
      { class: "btn", onclick: () => change("POST", `${path}/seats`) },
      icon("plus"),
      "Add a player",
    ),
    el(
      "a",
      { class: "btn", href: `/table/${table}#seat=screen`, target: "_blank" },
      icon("screen"),
      "Shared screen",
    ),
    el("button", { class: "btn", onclick: () => openFarAway(table) }, icon("wifi"), "Someone far away"),
  );
  const side = el("div", { class: "stack" }, el("h3", null, "At the table"), seats, more, line);
  const dialog = openDialog("Pull up a chair", el("div", { class: "invite" }, code, side));
  dialog.classList.add("is-invite");
  showSeats();
  report(() => Promise.all([showCode(), glance()]));
  keepWatch(dialog, glance);
}

/**
 * @param {Chair} chair
 * @param {string} table
 * @param {() => void} takeBack
 * @param {(() => void) | undefined} remove For a latecomer, who may have joined by mistake.
 */
function seatRow({ seat, character, taken, away }, table, takeBack, remove) {
  const where = taken ? "On a guest’s device" : "Played from here";
  const label = `Take back ${character.name}’s seat`;
  return el(
    "li",
    { class: "row", "data-key": seat },
    face(character.face, { table, token: hostKey(), seat: "screen" }),
    el(
      "span",
      { class: "grow" },
      el("b", null, character.name),
      el("small", null, away ? "Away: a bot stands in" : where),
    ),
    taken && el("button", { class: "btn", "aria-label": label, onclick: takeBack }, "Take back"),
    remove &&
      el(
        "button",
        { class: "btn", "data-key": "remove", "aria-label": `Remove ${character.name}`, onclick: remove },
        "Remove",
      ),
  );
}
