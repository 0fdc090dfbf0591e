/** The rail along the top: where you are, whether you are connected, and the tools. */

import { el, icon } from "../lib/dom.js";
import { openInvite } from "../panels/invite.js";
import { openRules } from "../panels/rules.js";
import { leafletButtons } from "./leaflets.js";
import { openMenu } from "./menu.js";
import { readAloud } from "./narrator.js";
import { GM, SCREEN } from "./seats.js";
import { switcher } from "./switcher.js";
import { openTools, toolsTitle } from "./tools.js";

/** @import { Table } from "./table.js" */

/**
 * A game need not change its prompt when it ends.
 * @param {Table} table
 */
export function headline({ update }) {
  return (update.outcome ?? update.view.prompt).title;
}

/** @param {Table} table */
export function rail(table) {
  const { view, outcome, table: info } = table.update;
  const playing = info.seat !== SCREEN;
  // Once every player has a device, it waits in the menu.
  const unseated = info.chairs.some(({ seat, taken }) => seat !== GM && !taken);
  const inviting = playing && info.host && info.chairs.length > 1 && unseated && !outcome;
  return [
    button("menu", "Menu", () => openMenu(table), { class: "btn is-wordless" }),
    el(
      "h1",
      null,
      el("span", { class: "game" }, table.box.name),
      el("span", { class: "turn" }, headline(table)),
    ),
    el("p", null, view.subtitle),
    connection(table),
    inviting &&
      button("phone", "Invite", () => openInvite({ table: info.id, chairs: info.chairs }), {
        class: "btn is-spare",
      }),
    switcher(table),
    playing && [
      button("speaker", "Read it to me", () => readAloud(table), {
        class: ["btn is-wordless", info.seat === GM && "is-spare"],
      }),
      button("bulb", "Hint", () => table.hint(), { disabled: table.busy || Boolean(outcome) }),
      button("undo", "Undo", () => table.undo(), { disabled: !table.mayUndo || table.busy }),
      button("book", "Rules", () => openRules(info.game), { class: "btn is-spare" }),
    ],
    playing && leafletButtons(table),
    info.seat === GM && button("tools", toolsTitle(table), () => openTools(table)),
  ];
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [props]
 */
function button(picture, label, onclick, props) {
  const usual = { class: "btn", "data-key": picture, "aria-label": label, title: label, onclick };
  return el("button", { ...usual, ...props }, icon(picture), el("span", null, label));
}

/** @param {Table} table */
function connection({ socket, screens }) {
  if (!socket.connected) return el("span", { class: "live is-lost" }, icon("warning"), "Reconnecting");
  const words = screens > 1 ? `${screens} screens connected` : "Connected";
  return el("span", { class: "live", title: words }, icon("wifi"), el("span", null, words));
}
