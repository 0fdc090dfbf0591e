/** "Pull up a chair": the home network, the latest table's code, and pairing the host's own phone. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { problemLine, redraw } from "../panels/controls.js";
import { asHost, networkSwitch, ticket } from "../panels/network.js";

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
      host.lan.on &&
        el("button", { class: "btn", "data-keep": "pair", onclick: pair }, icon("phone"), "Pair my phone"),
      line,
    ),
  );
}

function openPairing() {
  const { line, attempt } = problemLine();
  const body = el("div", { class: "invite-door pairing" });

  async function show() {
    /** @type {[Invitation, Host]} */
    const [invitation, { paired }] = await Promise.all([
      asHost("POST", "/api/host/pairing"),
      asHost("GET", "/api/host"),
    ]);
    const forget = () => attempt(() => asHost("DELETE", "/api/host/pairing").then(show));
    redraw(
      body,
      ticket(invitation),
      el("small", null, "Typing it? Tap “Pair the host’s phone” first. It works once, within ten minutes."),
      paired > 0 &&
        el(
          "button",
          { class: "btn", onclick: forget },
          paired === 1 ? "Forget the paired phone" : `Forget the ${paired} paired phones`,
        ),
    );
  }
  attempt(show);
  return openDialog(
    "Pair my phone",
    el(
      "p",
      { class: "story" },
      "A paired phone can do all that this screen can, so you can start and run games from the sofa. Keep this code for yourself.",
    ),
    body,
    line,
  );
}
