/** The menu: the way out, the way in for others, and how this device sounds and how fast it plays. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { setSpeed, speed } from "../lib/motion.js";
import { patch } from "../lib/patch.js";
import { openCredits } from "../panels/credits.js";
import { openPrintHeroes } from "../panels/heroes.js";
import { openInvite } from "../panels/invite.js";
import { openOurBook } from "../panels/our-book.js";
import { openRules } from "../panels/rules.js";
import { muted, setMuted } from "../panels/sounds.js";
import { hasVoice, NO_VOICE } from "../panels/voice.js";
import { workshopUrl } from "../workshop/routes.js";
import { keepTile } from "./keeping.js";
import { openLeaflet } from "./leaflets.js";
import { readsAloud, setReadsAloud } from "./narrator.js";
import { AWAY, REAL_DICE } from "./offers.js";
import { confirmStartingAgain } from "./onward.js";
import { characterAt, GM } from "./seats.js";
import { openStory } from "./story.js";
import { drawers, shelf } from "./tools.js";
import { tile } from "./verbs.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function openMenu(table) {
  const { id, name, game, adventure, host, chairs, seat, playtest, next, archived } = table.update.table;
  const { outcome } = table.update;
  const close = () => dialog.close();
  const link = (
    /** @type {string} */ picture,
    /** @type {string} */ word,
    /** @type {() => unknown} */ open,
  ) =>
    tile({ key: word, picture, word }, () => {
      close();
      open();
    });
  const dialog = openDialog(
    name,
    el(
      "div",
      { class: "tools" },
      table.update.view.leaflets?.map((one) => link(one.art, one.title, () => openLeaflet(table, one))),
      link("📜", "The story so far", () => openStory(table)),
      link("📘", "Rules", () => openRules(game)),
      host && link("💌", "Invite", () => openInvite({ table: id, chairs })),
      link("📖", "Our book", () => openOurBook({ ...table.pass, seat: table.update.table.seat })),
      host && link("🖨️", "Print our heroes", () => openPrintHeroes({ id, name })),
      keepTile(table, close),
      host && playtest && link("✏️", "Workshop", () => location.assign(workshopUrl(adventure))),
      host && !(outcome || next || archived) && link("🔄", "Start again", () => confirmStartingAgain(table)),
      host
        ? link("🏠", "Lobby", () => location.assign("/"))
        : link("🪑", "Take a seat", () => location.assign("/join")),
      link("🎨", "Credits", openCredits),
    ),
    seatSwitches(table, "Real dice for", REAL_DICE, close),
    seatSwitches(table, "Away? Let a robot play", AWAY, close),
    deviceSettings(table),
    seat !== GM && drawers(table, close),
  );
  dialog.classList.add("is-wide");
}

/**
 * One switch for each seat that this one may speak for, as its face.
 * @param {Table} table
 * @param {string} title
 * @param {string} type
 * @param {() => void} close
 */
function seatSwitches({ update, selection }, title, type, close) {
  const tiles = update.offers
    .filter(({ action }) => action.type === type)
    .map((offer) => {
      const { name, face } = characterAt(update.table, String(offer.action.seat));
      const look = { key: offer.label, picture: face.art, word: name, label: offer.label };
      const button = tile({ ...look, picked: !offer.action.on }, () => {
        close();
        selection.take(offer);
      });
      // Its label already says which way it would switch.
      button.removeAttribute("aria-pressed");
      return button;
    });
  return tiles.length > 0 && shelf(title, tiles);
}

/** @param {Table} table */
function deviceSettings(table) {
  const section = el("section", { class: "drawer" });
  const toggle = (
    /** @type {string} */ picture,
    /** @type {string} */ word,
    /** @type {boolean} */ picked,
    /** @type {(on: boolean) => void} */ set,
  ) =>
    tile({ key: word, picture, word, picked }, () => {
      set(!picked);
      draw();
    });
  const draw = () =>
    patch(
      section,
      el("h3", { class: "label" }, "This device"),
      el(
        "div",
        { class: "tools" },
        toggle("🔇", "Mute", muted(), setMuted),
        hasVoice() && toggle("🗣️", "Read everything aloud", readsAloud(), (on) => setReadsAloud(table, on)),
      ),
      !hasVoice() && el("small", null, NO_VOICE),
      el("h3", { class: "label" }, "Speed on this device"),
      el(
        "div",
        { class: "tools" },
        toggle("🐢", "Slow", speed() === "slow", () => setSpeed("slow")),
        toggle("🚶", "Usual", speed() === "usual", () => setSpeed("usual")),
        toggle("🐇", "Quick", speed() === "quick", () => setSpeed("quick")),
      ),
    );
  draw();
  return section;
}
