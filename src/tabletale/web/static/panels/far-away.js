/** The host's steps for someone far away: open the door, point a tunnel at it, send the link, let them in. */

import { art } from "../lib/art.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon, persistent } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { problemLine } from "./controls.js";
import { asHost, flip, keepWatch } from "./network.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{id: string, name: string, status: "waiting" | "allowed"}} Guest */
/** @typedef {{on: boolean, port: number, address: string | null, guests: Guest[]}} Door */

const DOOR = "/api/host/remote";
const SERVICES = [
  {
    name: "Cloudflare",
    note: "Install its free program, cloudflared. You need no account. Cloudflare carries the game, and could read it.",
    command: (/** @type {number} */ port) => `cloudflared tunnel --url http://127.0.0.1:${port}`,
  },
  {
    name: "Tailscale",
    note: "For a computer that is on Tailscale already. Tailscale carries the game, encrypted all the way here.",
    command: (/** @type {number} */ port) => `tailscale funnel ${port}`,
  },
];

/** @param {string} table */
export function openFarAway(table) {
  if (document.querySelector(".far-away")) return;
  const { line, attempt, report } = problemLine();
  const body = el("div", { class: "far-away stack" });
  const printed = persistent(
    el("input", { class: "writing", "aria-label": "The tunnel’s address", placeholder: "https://…" }),
  );
  let [service, code] = [0, ""];
  /** @type {Door} */
  let door;

  const ask = async (/** @type {string} */ method, path = DOOR, /** @type {unknown} */ sent = undefined) => {
    door = await asHost(method, path, sent);
    draw();
  };
  const change = (/** @type {Parameters<typeof ask>} */ ...call) => attempt(() => ask(...call));

  function draw() {
    const guests = door.guests.map((guest) =>
      guestRow(guest, (allow) => change("POST", `${DOOR}/guests/${guest.id}`, { allow })),
    );
    patch(
      body,
      guests.length > 0 && el("ul", { class: "invite-seats", "aria-live": "polite" }, guests),
      flip("A door for guests far away", door.on, (on) => change("PUT", DOOR, { on })),
      door.on
        ? steps()
        : el(
            "p",
            null,
            "They play over the internet, through a tunnel that you run. The game then passes through Cloudflare or Tailscale. You let each guest in yourself, and the door closes when Tabletale stops.",
          ),
      line,
    );
  }

  function steps() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      change("PUT", DOOR, { on: true, address: printed.value || "?" });
    };
    const choose = (/** @type {number} */ place) => () => {
      service = place;
      draw();
    };
    const chosen = SERVICES[service];
    return [
      step(
        "1. Run this in a terminal",
        el(
          "div",
          { class: "row" },
          SERVICES.map(({ name }, place) =>
            el(
              "button",
              {
                class: ["btn", place === service && "is-picked"],
                "aria-pressed": place === service,
                onclick: choose(place),
              },
              name,
            ),
          ),
        ),
        el("p", null, chosen?.note),
        copyable(chosen?.command(door.port) ?? "", "command"),
      ),
      step(
        "2. Paste the address that it prints",
        el(
          "form",
          { class: "row", onsubmit },
          printed,
          el("button", { class: "btn", type: "submit" }, icon("check"), "Use it"),
        ),
      ),
      door.address && step("3. Send them this link", copyable(`${door.address}/#code=${code}`, "link")),
    ];
  }

  const dialog = openDialog("Someone far away", body);
  report(async () => {
    ({ code } = await asHost("GET", `/api/tables/${table}/invite`));
    await ask("GET");
  });
  keepWatch(dialog, () => ask("GET"));
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function step(title, ...content) {
  return el("section", { class: "stack", "data-key": title }, el("h3", null, title), content);
}

/**
 * A page on plain HTTP has no clipboard, so there a tap selects the words.
 * @param {string} words
 * @param {string} key
 */
function copyable(words, key) {
  const copy = () => navigator.clipboard.writeText(words);
  return el(
    "p",
    { class: "row copyable", "data-key": key },
    el("code", { class: "grow" }, words),
    navigator.clipboard && el("button", { class: "btn", onclick: copy }, "Copy"),
  );
}

/**
 * @param {Guest} guest
 * @param {(allow: boolean) => void} answer
 */
function guestRow({ id, name, status }, answer) {
  const waiting = status === "waiting";
  return el(
    "li",
    { class: "row", "data-key": id },
    el("span", { class: "face" }, art(waiting ? "🚪" : "👋")),
    el(
      "span",
      { class: "grow" },
      el("b", null, name),
      el("small", null, waiting ? "Is at the door" : "Has been let in"),
    ),
    el("button", { class: "btn", onclick: () => answer(false) }, waiting ? "No" : "Send away"),
    waiting && el("button", { class: "go", onclick: () => answer(true) }, "Let in"),
  );
}
