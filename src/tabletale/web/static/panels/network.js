/** Letting other devices in: the switch for the home network, and a code to scan or type. */

import { hostKey, request } from "../lib/api.js";
import { el } from "../lib/dom.js";

/** @typedef {{lan: {on: boolean, urls: string[], problem?: string}, paired: number}} Host */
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
 * @param {Host} host
 * @param {(on: boolean) => void} onflip
 */
export function networkSwitch({ lan }, onflip) {
  return [
    el(
      "button",
      {
        class: "flip",
        role: "switch",
        "aria-checked": lan.on,
        onclick: () => onflip(!lan.on),
      },
      el("span", { class: "flip-track", "aria-hidden": true }, lan.on ? "On" : "Off"),
      "Home network",
    ),
    lan.problem && el("p", { class: "problem" }, lan.problem),
  ];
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
 * @param {() => Promise<void>} glance
 */
export function keepWatch(dialog, glance) {
  const watching = setInterval(() => glance().catch(() => {}), GLANCE_MS);
  dialog.addEventListener("close", () => clearInterval(watching));
}
