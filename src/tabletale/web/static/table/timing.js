/** How long each line of an update is acted out for, in milliseconds at the usual speed. */

/** @import { GameEvent } from "../lib/types.js" */

/**
 * @typedef {object} Timing
 * @property {number} tumble How long its dice are held up.
 * @property {number} hold How long its caption then stays before the next line.
 * @property {boolean} [captioned] Whether the caption is up while the dice are, and does not wait for them.
 */

export const FULL_TUMBLE = 1200;
const POP = 650;
/** A run of rolls or of captions that one tap made goes by quickly, for the view that follows has the results. */
const HURRIED = 0.5;
const MOST_UNHURRIED_CAPTIONS = 2;

/**
 * The last caption lingers by itself, so it holds nothing up.
 * @param {GameEvent[]} events
 * @returns {Timing[]}
 */
export function timings(events) {
  const run = events.filter((event) => event.roll).length > 1;
  const full = events.map((event, place) => {
    if (event.style === "heading" || event.style === "story") return { tumble: 0, hold: 0 };
    const tumble = event.roll ? FULL_TUMBLE * (run ? HURRIED : 1) : 0;
    if (event.pops?.length) return { tumble, hold: POP };
    if (event.roll && run) return { tumble, hold: 0, captioned: true };
    const read = place < events.length - 1 && !event.slide && event.style !== "minor";
    return { tumble, hold: read ? readingTime(event) / 3.5 : 0 };
  });
  const hurried = run || full.filter(({ hold }) => hold).length > MOST_UNHURRIED_CAPTIONS;
  return hurried ? full.map((timing) => ({ ...timing, hold: HURRIED * timing.hold })) : full;
}

/** @param {GameEvent} event */
export function readingTime(event) {
  return 1200 + 45 * event.text.length;
}
