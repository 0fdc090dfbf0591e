/** The queue of animations. An update's new lines are acted out in order, and only then is its view shown. */

import { paced, pause, tempo } from "../lib/motion.js";
import { playSound } from "../panels/sounds.js";
import { SCREEN } from "./seats.js";
import { readingTime, timings } from "./timing.js";

/** @import { GameEvent, Line, Update } from "../lib/types.js" */
/** @import { Timing } from "./timing.js" */

/**
 * @typedef {object} Stage
 * @property {(update: Update) => void} show
 * @property {(event: GameEvent, skip: AbortSignal) => Promise<unknown>} act Has the widgets play their parts.
 * @property {(event: GameEvent) => void} announce Tells those who are listening rather than looking.
 * @property {(event: GameEvent, update: Update) => boolean} inSight Whether the view will show a story's words.
 * @property {() => void} changed
 */

/** With more lines than this to catch up on, nobody wants to watch. */
const LONGEST_REPLAY = 40;
const LINGER_MILLISECONDS = 2600;

export class Playback {
  /** @type {Line | null} The line in the caption. */
  line = null;
  /** @type {"roll" | "story" | null} What is held up over the table for that line. */
  showing = null;
  /** How long that roll is held up for, in milliseconds. */
  tumble = 0;
  /** Whether the caption would give away a roll that is still in the air. */
  suspense = false;
  /** @type {Update[]} */
  #queue = [];
  #stage;
  #seen;
  /** @type {string | undefined} */
  #seat;
  #skip = new AbortController();
  #page = new AbortController();
  #linger = 0;

  /**
   * @param {Stage} stage
   * @param {number} seen The last line that needs no acting out.
   */
  constructor(stage, seen) {
    this.#stage = stage;
    this.#seen = seen;
  }

  /** The newest update that is still waiting to be shown. */
  get ahead() {
    return this.#queue.at(-1);
  }

  /** @param {Update} update */
  async add(update) {
    if (this.#queue.push(update) > 1) return;
    for (let next = this.#queue.at(0); next; next = this.#queue.at(0)) {
      await this.#play(next);
      this.#queue.shift();
      this.#stage.show(next);
    }
    this.#skip = new AbortController();
    if (this.line) this.#linger = setTimeout(() => this.#caption(null, null), LINGER_MILLISECONDS);
  }

  /** Hurry to the end of what is queued, stopping only for story pages. */
  skip() {
    if (this.ahead && this.showing !== "story") this.#skip.abort();
  }

  turnPage() {
    this.#page.abort();
  }

  /** @param {Update} update */
  async #play(update) {
    const lines = update.log.filter((line) => line.n > this.#seen);
    this.#seen = lines.at(-1)?.n ?? this.#seen;
    clearTimeout(this.#linger);
    const switched = this.#seat !== undefined && this.#seat !== update.table.seat;
    this.#seat = update.table.seat;
    // What only the new seat may know is not acted out in front of whoever had the device.
    if (switched && update.view.private) {
      [this.line, this.showing] = [null, null];
      return;
    }
    const replayed = lines.slice(-LONGEST_REPLAY);
    const times = timings(replayed.map((line) => line.event));
    for (const [place, line] of replayed.entries()) {
      this.#stage.announce(line.event);
      if (!paced() || document.hidden || lines.length > LONGEST_REPLAY) continue;
      if (line.event.style === "story") await this.#tell(line, update);
      else if (line.event.style !== "heading") await this.#act(line, times[place]);
      else if (!opensWithRoll(replayed.slice(place + 1))) this.#stage.show(update);
    }
    this.showing = null;
  }

  /**
   * @param {Line} line
   * @param {Timing} [timing]
   */
  async #act(line, { tumble, hold, captioned } = { tumble: 0, hold: 0 }) {
    const { event } = line;
    const skip = this.#skip.signal;
    if (skip.aborted) return this.#stage.act(event, skip);
    if (event.roll) {
      playSound("roll");
      this.tumble = tumble * tempo();
      this.suspense = !captioned;
      this.#caption(line, "roll");
      await pause(this.tumble, skip);
    }
    this.#caption(line, null);
    if (event.sound) playSound(event.sound);
    await this.#stage.act(event, skip);
    if (hold) await pause(hold * tempo(), skip);
  }

  /**
   * A page waits to be turned, but not for ever: a shared screen has nobody to turn it.
   * @param {Line} line
   * @param {Update} update
   */
  async #tell(line, update) {
    if (line.event.sound) playSound(line.event.sound);
    if (line.event.roll) playSound("roll");
    if (!line.event.approach && this.#stage.inSight(line.event, update)) return;
    this.#page = new AbortController();
    const turned = this.#page.signal;
    this.#caption(line, "story");
    do await pause(readingTime(line.event) * 1.5 * tempo(), turned);
    while (!turned.aborted && update.table.seat !== SCREEN && this.ahead?.revision === update.revision);
    this.#skip = new AbortController();
    this.#caption(null, null);
  }

  /**
   * @param {Line | null} line
   * @param {"roll" | "story" | null} showing
   */
  #caption(line, showing) {
    this.line = line;
    this.showing = showing;
    this.#stage.changed();
  }
}

/**
 * A new place is shown as it is named, unless that would give away the roll that comes next.
 * @param {Line[]} lines
 */
function opensWithRoll(lines) {
  const first = lines.find(({ event }) => event.style !== "minor")?.event;
  return Boolean(first?.roll) && first?.style !== "story";
}
