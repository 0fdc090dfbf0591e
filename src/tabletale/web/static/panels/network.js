/** Letting other devices in: the switch for the home network, and a code to scan or type. */

import { hostKey, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { problemLine, tiles } from "./controls.js";

/** @typedef {{lan: {on: boolean, urls: string[], adapters?: Record<string, string>, problem?: string}, paired: number}} Host */
/** @typedef {{code: string, url: string, qr: string}} Invitation */

const GLANCE_MS = 2000;

/**
 * Call a route as the host.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export function asHost(method, path, body) {
  return request(method, path, { token: hostKey(), body });
}

/**
 * A switch that acts at once.
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onflip
 */
export function flip(label, on, onflip) {
  return el(
    "button",
    { class: "flip", role: "switch", "aria-checked": on, onclick: () => onflip(!on) },
    el("span", { class: "flip-track", "aria-hidden": true }, on ? "On" : "Off"),
    label,
  );
}

/**
 * @param {Host} host
 * @param {(on: boolean) => void} onflip
 */
export function networkSwitch({ lan }, onflip) {
  return [
    flip("Home network", lan.on, onflip),
    lan.problem && el("p", { class: "problem" }, lan.problem),
    lan.on &&
      el(
        "button",
        { class: "btn", onclick: () => openNetworkHelp(lan, () => onflip(true)) },
        "Can’t connect?",
      ),
  ];
}

/**
 * @param {Host["lan"]} lan
 * @param {() => void} onchange Called once the codes lead to another address.
 */
function openNetworkHelp({ urls, adapters = {} }, onchange) {
  const { line, queue } = problemLine();
  const addresses = urls.map((url) => new URL(url).hostname);
  const tip = (/** @type {string} */ title, /** @type {string} */ text) =>
    el("div", null, el("h3", null, title), el("p", null, text));
  openDialog(
    "If a phone cannot connect",
    tip(
      "Is it on the same Wi-Fi?",
      "A guest network, mobile data or a VPN keeps it away from this computer.",
    ),
    addresses.length > 1 &&
      tiles({
        label: "This computer has several addresses. Which should the code lead to?",
        options: addresses.map((address) => ({ value: address, label: address, note: adapters[address] })),
        value: addresses[0],
        onchange: (address) =>
          queue(() => asHost("PUT", "/api/host/lan", { on: true, address }).then(onchange)),
        look: "rows",
      }),
    tip(
      "Is Windows’ firewall in the way?",
      "In Settings, under Network & internet, make your Wi-Fi a private network. Then search the Start menu for “Allow an app through Windows Firewall”, and tick Private beside every Python.",
    ),
    tip(
      "Or a Mac’s?",
      "In System Settings, open Network, then Firewall, then Options, and let Python accept incoming connections.",
    ),
    line,
  );
}

/**
 * The QR code, and the address and code for those who would rather type.
 * @param {Invitation} invitation
 */
export function ticket({ code, url, qr }) {
  const { host, pathname } = new URL(url);
  return el(
    "div",
    { class: "ticket" },
    el("img", { class: "ticket-qr", src: qr, alt: "QR code to scan" }),
    el(
      "p",
      null,
      el("small", null, "Scan it, or open ", el("b", null, host + pathname), " and type"),
      el("b", { class: "ticket-code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    ),
  );
}

/**
 * Look again and again while a dialog is open, so that devices appear in it as they arrive.
 * A glance that fails is simply followed by the next.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<unknown>} glance
 */
export function keepWatch(dialog, glance, milliseconds = GLANCE_MS) {
  const watching = setInterval(() => glance().catch(() => {}), milliseconds);
  dialog.addEventListener("close", () => clearInterval(watching));
}
