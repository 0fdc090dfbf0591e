/** The table for ears: a screen reader's live region, and the device's own voice. */

import { el, find } from "../lib/dom.js";
import { hasVoice, hush, NO_VOICE, speak } from "../panels/voice.js";
import { sumInWords } from "../widgets/parts/dice.js";

/** @import { GameEvent, Widget } from "../lib/types.js" */
/** @import { Table } from "./table.js" */

const AUTOMATIC = "tabletale.read-aloud";
const ANNOUNCEMENTS_KEPT = 20;

export function readsAloud() {
  return localStorage.getItem(AUTOMATIC) === "1";
}

/** @param {boolean} on */
export function setReadsAloud(on) {
  localStorage.setItem(AUTOMATIC, on ? "1" : "0");
  if (!on) hush();
}

/** @param {GameEvent} event */
export function announce(event) {
  const region = find("#announcements");
  region.append(el("p", null, event.text, event.roll && ` ${sumInWords(event.roll)}`));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.firstChild?.remove();
  if (readsAloud() && event.style !== "minor") speak(event.text);
}

/**
 * Read what the prompt bar asks, after the story and its choices if those are what matters now.
 * @param {Table} table
 */
export function readAloud(table) {
  if (!hasVoice()) return table.say(NO_VOICE);
  const { view } = table.update;
  const page = table.playback.showing === "story" && table.playback.line?.event.text;
  const story = table.selection.choice ? [] : storyWords(view[view.lead ?? "stage"]);
  const asked = [...document.querySelectorAll("#asked > *, #bar .tip.is-fresh")].map(
    (part) => part.textContent,
  );
  hush();
  for (const words of page ? [page] : [...story, ...asked]) speak(words);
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
