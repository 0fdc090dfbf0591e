/** The table for ears: a screen reader's live region, and reading aloud. */

import { el, find } from "../lib/dom.js";
import { HostVoice } from "../panels/host-voice.js";
import { muted } from "../panels/sounds.js";
import { hasVoice, hush, NO_VOICE, speak, useVoice } from "../panels/voice.js";
import { sumInWords } from "../widgets/parts/dice.js";
import { newId } from "./socket.js";

/** @import { GameEvent, Widget } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

const AUTOMATIC = "tabletale.read-aloud";
const ANNOUNCEMENTS_KEPT = 20;

const DEVICE = newId();
/** The device that reads everything to this room. */
let narrator = DEVICE;
let farAway = false;

export function readsAloud() {
  return localStorage.getItem(AUTOMATIC) === "1" && narrator === DEVICE;
}

/**
 * @param {Table} table
 * @param {boolean} on
 */
export function setReadsAloud(table, on) {
  localStorage.setItem(AUTOMATIC, on ? "1" : "0");
  if (on) offerToNarrate(table);
  else hush();
}

/**
 * Of the devices in a room that would read everything aloud, the last to offer does.
 * @param {Table} table
 */
export function offerToNarrate(table) {
  if (localStorage.getItem(AUTOMATIC) !== "1" || muted() || !hasVoice()) return;
  narrator = DEVICE;
  table.attempt(() => table.call("POST", "narrator", { device: DEVICE }));
}

/** @param {string} device */
export function noteNarrator(device) {
  if (farAway) return;
  if (readsAloud() && device !== DEVICE) hush();
  narrator = device;
}

/** @param {Table} table */
export function findVoice(table) {
  return table.attempt(async () => {
    const { language, available, far } = await table.call("GET", "speech");
    const path = () => `/api/tables/${table.pass.table}/speech?seat=${table.update.table.seat}`;
    useVoice(language, available ? new HostVoice(path, table.pass.token) : undefined);
    farAway = far;
    offerToNarrate(table);
  });
}

/** @param {GameEvent} event */
export function announce(event) {
  const region = find("#announcements");
  region.append(el("p", null, event.text, event.roll && ` ${sumInWords(event.roll)}`));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.firstChild?.remove();
  // The whole room hears this device, so a secret is read only when somebody asks.
  if (readsAloud() && event.style !== "minor" && !event.audience) speak(event.text, event.speaker);
}

/**
 * Read what the prompt bar asks, after the story and its choices if those are what matters now.
 * @param {Table} table
 */
export function readAloud(table) {
  if (!hasVoice()) return table.say(NO_VOICE);
  if (muted()) return table.say("This device is muted. Its menu has the switch.");
  const { view } = table.update;
  const page = table.playback.showing === "story" && table.playback.line?.event.text;
  const story = table.selection.choice ? [] : storyWords(view[view.lead ?? "stage"]);
  const asked = [...document.querySelectorAll("#asked > *, #bar .tip.is-fresh")].map(
    (part) => part.textContent,
  );
  hush();
  for (const words of page ? [page] : [...story, ...asked])
    speak(words, page ? table.playback.line?.event.speaker : "");
}

/**
 * The pages, passages and choices of some widgets, in order, and never their secrets.
 * @param {Widget[]} [widgets]
 */
export function storyWords(widgets = []) {
  /** @type {(part: any) => string[]} */
  const within = (part) => {
    if (part.type === "passage" || part.type === "heading") return [part.text];
    if (part.type === "row") return [part.title];
    const page = part.type === "book" ? [part.title, part.text] : [];
    return [...page, ...(part.blocks ?? []).flatMap(within)];
  };
  return widgets.flatMap(within).filter(Boolean);
}
