/** The menu: the way out, the way in for others, and how this device sounds. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { openCredits } from "../panels/credits.js";
import { openPrintHeroes } from "../panels/heroes.js";
import { openInvite } from "../panels/invite.js";
import { openRules } from "../panels/rules.js";
import { muted, setMuted } from "../panels/sounds.js";
import { hasVoice, NO_VOICE } from "../panels/voice.js";
import { benchOf } from "../workshop/places.js";
import { openLeaflet } from "./leaflets.js";
import { readsAloud, setReadsAloud } from "./narrator.js";
import { GM } from "./seats.js";
import { openStory } from "./story.js";
import { drawer, drawerNames, TABLE_DRAWER } from "./tools.js";
import { tile } from "./verbs.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function openMenu(table) {
  const { id, name, game, adventure, host, chairs, seat, playtest } = table.update.table;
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
  const drawers = seat === GM ? drawerNames(table).filter((one) => one === TABLE_DRAWER) : drawerNames(table);
  const dialog = openDialog(
    name,
    el(
      "div",
      { class: "tools" },
      table.update.view.leaflets?.map((one) => link(one.art, one.title, () => openLeaflet(table, one))),
      link("📜", "The story so far", () => openStory(table)),
      link("📘", "Rules", () => openRules(game)),
      host && link("💌", "Invite", () => openInvite({ table: id, chairs })),
      host && link("🖨️", "Print our heroes", () => openPrintHeroes({ id, name })),
      host && playtest && link("✏️", "Workshop", () => location.assign(benchOf(adventure))),
      host
        ? link("🏠", "Lobby", () => location.assign("/"))
        : link("🪑", "Take a seat", () => location.assign("/join")),
      link("🎨", "Credits", openCredits),
    ),
    sounds(),
    drawers.map((one) => drawer(table, one, close)),
  );
  dialog.classList.add("is-wide");
}

function sounds() {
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
        hasVoice() && toggle("🗣️", "Read everything aloud", readsAloud(), setReadsAloud),
      ),
      !hasVoice() && el("small", null, NO_VOICE),
    );
  draw();
  return section;
}
