/** How long each line of an update is acted out for, in milliseconds at the usual speed. */

/** @import { GameEvent } from "../lib/types.js" */

/**
 * @typedef {object} Timing
 * @property {number} tumble How long its dice are held up.
 * @property {number} hold How long its caption then stays before the next line.
 */

export const FULL_TUMBLE = 1500;
const POP = 750;
/** Rolls that one tap made go by quickly, for the view that follows them has their results. */
const RUN_OF_ROLLS = 0.45;

/**
 * The last caption lingers by itself, so it holds nothing up.
 * @param {GameEvent[]} events
 * @returns {Timing[]}
 */
export function timings(events) {
  const share = events.filter((event) => event.roll).length > 1 ? RUN_OF_ROLLS : 1;
  return events.map((event, place) => {
    if (event.style === "heading" || event.style === "story") return { tumble: 0, hold: 0 };
    const read = place < events.length - 1 && !event.slide && event.style !== "minor";
    const hold = event.pops?.length ? POP : read ? readingTime(event) / 3 : 0;
    return { tumble: event.roll ? share * FULL_TUMBLE : 0, hold: share * hold };
  });
}

/** @param {GameEvent} event */
export function readingTime(event) {
  return 1200 + 45 * event.text.length;
}
