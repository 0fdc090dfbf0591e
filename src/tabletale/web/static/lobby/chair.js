/** "Pull up a chair": the home network, the latest table's code, and pairing the host's own phone. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine } from "../panels/controls.js";
import { asHost, keepWatch, networkSwitch, ticket } from "../panels/network.js";

/** @import { Host, Invitation } from "../panels/network.js" */
/** @import { Table } from "./tables.js" */

/** @param {{host: Host, latest?: Table, invitation: Invitation | null, refresh: () => Promise<void>}} lobby */
export function chairCard({ host, latest, invitation, refresh }) {
  const { line, attempt } = problemLine();
  const flip = (/** @type {boolean} */ on) =>
    attempt(() => asHost("PUT", "/api/host/lan", { on }).then(refresh));
  const pair = () => openPairing().addEventListener("close", () => refresh());
  const waiting = host.lan.on
    ? "Start a game, and its code will appear here."
    : "Switch this on to let phones and tablets on your Wi-Fi join in.";
  return el(
    "section",
    { class: "paper chair" },
    el("h2", null, "Pull up a chair"),
    invitation
      ? [ticket(invitation), el("span", { class: "unseen" }, `This code is for ${latest?.name}.`)]
      : el("div", { class: "chair-empty" }, art("🪑"), el("p", null, waiting)),
    el(
      "div",
      { class: "chair-tools" },
      networkSwitch(host, flip),
      host.lan.on && el("button", { class: "btn", onclick: pair }, "Pair my phone"),
      line,
    ),
  );
}

function openPairing() {
  const { line, attempt } = problemLine();
  const code = el("div", { class: "invite-code pairing" });
  const forget = el("button", { class: "btn", hidden: true, onclick: () => attempt(forgetAll) });

  async function showCode() {
    const invitation = await asHost("POST", "/api/host/pairing");
    const typing = "Typing it? Tap “Pair the host’s phone” first. It works once, within ten minutes.";
    patch(code, ticket(invitation), el("small", null, typing));
    await countPhones();
  }
  async function countPhones() {
    const { paired } = await asHost("GET", "/api/host");
    forget.hidden = paired === 0;
    forget.textContent = paired === 1 ? "Forget the paired phone" : `Forget the ${paired} paired phones`;
  }
  async function forgetAll() {
    await asHost("DELETE", "/api/host/pairing");
    await showCode();
  }

  const why = "A paired phone can do all that this screen can, so you can run games from the sofa.";
  const dialog = openDialog(
    "Pair my phone",
    el("p", { class: "story" }, why, " Keep this code for yourself."),
    code,
    forget,
    line,
  );
  attempt(showCode);
  keepWatch(dialog, countPhones);
  return dialog;
}
