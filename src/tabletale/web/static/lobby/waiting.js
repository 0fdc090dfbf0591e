/** Waiting for a yes, after asking for a seat that has secrets. */

import { Refused, request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/** @import { Seated, Welcome } from "../lib/types.js" */

const POLL_MILLISECONDS = 1000;

/**
 * Resolves once the seat is this device's. A no, or closing the dialog, is a `Refused`.
 * @param {string} code
 * @param {Seated} asked
 */
export async function waitForYes(code, { seat, token }) {
  const body = { code, token };
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  try {
    while (dialog?.open !== false) {
      /** @type {Welcome} */
      const { holds, waiting, chairs } = await request("POST", "/api/join", { body });
      const name = chairs.find((chair) => chair.seat === seat)?.character.name;
      const sign = waiting.find((one) => one.seat === seat)?.sign;
      if (holds.includes(seat)) return;
      if (!sign) throw new Refused(403, `The answer was no. ${name} stays on the other device.`);
      dialog ??= openDialog(
        "Waiting for a yes",
        art(sign),
        el(
          "p",
          { class: "story" },
          `${name} has secrets. Show this picture to the host, or to whoever has ${name}’s device. They can say yes at the table.`,
        ),
        el("button", { class: "btn", onclick: () => dialog?.close() }, "Never mind"),
      );
      dialog.classList.add("is-waiting");
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
    await request("POST", "/api/join/withdraw", { body });
    throw new Refused(403, "You have stopped asking for that seat.");
  } finally {
    dialog?.close();
  }
}
